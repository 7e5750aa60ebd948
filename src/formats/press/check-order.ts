import type { Place } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { counted } from '../../diagnostics/suggest.js';
import { bindingsFor, inches, type Order, otherTrim, sizeInInches, usualSpine } from './order.js';
import { type Binding, SERVICES, type Service } from './printers.js';

/** No choice of paper puts a spine further than this share from the usual, beyond what a fold may shift. */
const PAPERS_DIFFER = 0.25;

const VERBS = { stapled: 'staple', glued: 'glue' };

/** Warns of a book that its printer cannot make, and names the nearest thing that would work. */
export function checkOrder(
  order: Order,
  pages: number,
  placeOf: (keys: string[]) => Place,
  report: Report,
): void {
  const { service, binding, trim, press } = order;
  const { name } = service;
  const bindingAt = (one: Service): Binding | undefined =>
    bindingsFor(one, trim).find(({ least, most, multiple }) => {
      const padded = Math.ceil(pages / multiple) * multiple;
      return padded >= least && padded <= most;
    });
  const [key, other] =
    Object.entries(SERVICES).find(([, one]) => one !== service && !otherTrim(one, trim) && bindingAt(one)) ??
    [];
  const elsewhere = other
    ? `; or use the printer ${key}, which can ${VERBS[bindingAt(other)?.kind ?? 'glued']} it`
    : '';
  const atSpine = placeOf(press.spine === undefined ? ['press'] : ['press', 'spine']);

  const nearest = otherTrim(service, trim);
  if (nearest) {
    const hint = `its nearest size is "paper: ${nearest}"${elsewhere}`;
    report.warn(placeOf(['paper']), 'trim-size', `${name} makes no book of ${sizeInInches(trim)}`, hint);
  }

  const { kind, least, most } = binding;
  const rebound =
    bindingAt(service) &&
    {
      glued: 'for a stapled book, put "press: { spine: 0 }" in book.yaml',
      stapled: 'for a glued book, take "spine: 0" out of book.yaml',
    }[kind];
  if (pages < least) {
    const message = `${counted(pages, 'page')} are too few for ${name} to ${VERBS[kind]}, which takes ${least}`;
    const hint = `add ${counted(least - pages, 'page')}`;
    report.warn(atSpine, 'thin-book', message, rebound ? `${rebound}; or ${hint}` : hint + elsewhere);
  } else if (pages > most) {
    const message = `${pages} pages are too many for ${name} to ${VERBS[kind]}, which takes at most ${most}`;
    const hint = `take out ${counted(pages - most, 'page')}`;
    report.warn(
      atSpine,
      'thick-book',
      message,
      rebound ? `${rebound}; or ${hint}` : `${hint}, or make two volumes${elsewhere}`,
    );
  }

  if (kind === 'stapled') return;
  const usual = usualSpine(order, pages);
  const warn = (message: string, hint: string): void => report.warn(atSpine, 'spine-width', message, hint);
  const fromTemplate = `get ${name}'s cover template for ${pages} pages, and give its spine's width as "spine", under "press" in book.yaml`;
  const remedy = service.spine.isEstimate ? fromTemplate : 'take "spine" out of book.yaml';
  if (press.spine === 0)
    warn(`${name} staples no books, so the cover has a glued spine of about ${inches(usual)}`, remedy);
  else if (press.spine === undefined) {
    if (service.spine.isEstimate) warn(`the spine's width, ${inches(usual)}, is only an estimate`, remedy);
  } else if (Math.abs(press.spine - usual) > PAPERS_DIFFER * usual + service.spine.clearance)
    warn(
      `the spine is set to ${inches(press.spine)}, but ${pages} pages make about ${inches(usual)} at ${name}`,
      remedy,
    );
}
