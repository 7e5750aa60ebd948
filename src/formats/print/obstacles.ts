// A PDF claims PDF/UA-1 only if nothing here stands in the way.
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { counted } from '../../diagnostics/suggest.js';
import { eachElement } from '../../html/elements.js';
import { warnUndescribed } from '../../markdown/lint/missing-alt.js';
import { meaningOf } from '../../markdown/meaning.js';
import type { Obstacle } from '../../pdf/tags/mend.js';
import type { Pages } from '../../render/pages.js';
import type { PrintedPdf } from './print-pages.js';

const OBSTACLES: Record<Obstacle['kind'], [what: string, hint: string]> = {
  picture: [
    'a picture with no description',
    'give an <img> alt="what it shows" and a drawing aria-label="what it shows", or aria-hidden="true" if it is only decoration',
  ],
  table: ['a table whose merged cells overlap', 'correct its rowspan and colspan'],
  mask: ['text or a picture under a CSS mask', 'take the mask out of its style'],
  glyph: [
    'a character that its font lacks or cannot name',
    'name a font file that has it under fonts: in book.yaml',
  ],
};

/** Whether the PDF called `name` meets PDF/UA-1. If it does not, a warning says why. */
export function checkPdfUa(
  report: Report,
  { parts, file }: Pages,
  printed: PrintedPdf,
  name: string,
): boolean {
  let undescribed = false;
  // To the browser, a picture whose description was left empty is decoration.
  eachElement({ type: 'root', children: parts.flatMap(({ body }) => body) }, (node) => {
    const meaning = meaningOf(node);
    if (meaning?.kind !== 'picture' || meaning.described) return;
    undescribed = true;
    const { place, message, hint } = warnUndescribed(meaning);
    report.warn(place, 'missing-alt', message, hint);
  });
  // These have a warning already, at their very line.
  const told: Record<string, boolean> = { picture: undescribed, glyph: report.has('missing-glyph') };
  for (const [kind, [what, hint]] of Object.entries(OBSTACLES)) {
    const [first, ...others] = new Set(
      printed.obstacles.flatMap((one) => (one.kind === kind ? one.page : [])),
    );
    if (first === undefined || told[kind]) continue;
    const where = `page ${first}${others.length > 0 ? ` and ${counted(others.length, 'later page')}` : ''}`;
    const message = `${name} does not claim PDF/UA, the standard for screen readers, because of ${what} on ${where}`;
    report.warn(printed.placeOn(first) ?? startOf(file), 'pdf-ua', message, hint);
  }
  return !undescribed && printed.obstacles.length === 0;
}
