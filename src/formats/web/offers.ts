import type { Book } from '../../book/load.js';
import type { Compiled } from '../../compile/compile.js';
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { humanize } from '../../locale/casing.js';
import { checkPresentation } from '../../rules/presentation/check.js';
import { presentationOf } from '../../rules/presentation/presentation.js';
import type { Presentation } from '../../rules/presentation/schema.js';
import type { Located } from '../../schema/validate.js';
import { mayPublish, ownMechanics, type Printed } from '../published-rules.js';
import { checkListed, checkRevealed } from './edition-offers.js';
import type { Offer } from './offer.js';
import { RuleLinks } from './rule-links.js';

const plainTag = (tag: string): string => tag.toLowerCase().replace('_', '-');

/** "pt" serves an edition in "pt-BR". */
const serves = (key: string, language: string): boolean =>
  `${plainTag(language)}-`.startsWith(`${plainTag(key)}-`);

export function checkLanguages(
  { data, placeOf }: Located<{ translations?: object }>,
  { settings }: Book,
  report: Report,
): void {
  const languages = [settings.data, ...Object.values(settings.data.editions ?? {})].map(
    (one) => one.language,
  );
  for (const key of Object.keys(data.translations ?? {}))
    if (!languages.some((language) => serves(key, language)))
      report.warn(
        placeOf(['translations', key]),
        'unused-field',
        `no edition is in the language "${key}"`,
        suggest(key, languages),
      );
}

/** The translation for the book's language, and its key. */
export const translationFor = <T>(all: Record<string, T> | undefined, { settings }: Book): [string?, T?] =>
  Object.entries(all ?? {})
    .filter(([language]) => serves(language, settings.data.language))
    .sort(([a], [b]) => b.length - a.length)[0] ?? [];

function offerOf(
  name: string,
  { data, placeOf }: Located<Presentation>,
  book: Book,
  links: RuleLinks,
): Offer {
  const web = typeof data.web === 'object' ? data.web : {};
  const [key, translation] = translationFor(data.translations, book);
  // A translation shows no words of the book's own language.
  const own = book.edition?.isTranslation ? {} : { ...data, ...web };
  const {
    title = humanize(name),
    description,
    says,
    dice,
    labels,
  }: Partial<Offer> = { ...own, ...translation };
  const [rule, path] = translation?.rule
    ? [translation.rule, ['translations', key as string]]
    : [data.rule, []];
  const href = rule === undefined ? undefined : links.addressOf(rule, placeOf([...path, 'rule']));
  return { name, title, description, href, says, show: web.show, odds: web.odds, dice, labels };
}

/** What "Try the rules" lists, those that roll first. The words of every mechanic are checked, listed or not. */
export function offersOf(compiled: Compiled, printed: Printed): Offer[] {
  const { book, context } = compiled;
  const { rules, report } = context;
  if (!rules) return [];
  const links = new RuleLinks(compiled);
  const published = new Set(ownMechanics(rules, printed));
  const mechanics = [...rules.mechanics.values()].sort((a, b) => Number(b.rolls) - Number(a.rolls));
  return mechanics.flatMap((mechanic) => {
    const presentation = presentationOf(mechanic.name, rules, report);
    checkPresentation(presentation, mechanic, rules, report);
    checkLanguages(presentation, book, report);
    const { web, title, rule } = presentation.data;
    // One with no dice, inputs or title only holds numbers for the text.
    const isWorthTrying = mechanic.rolls || mechanic.inputs.length > 0 || title !== undefined;
    if (web === false || !isWorthTrying) return [];
    const offer = offerOf(mechanic.name, presentation, book, links);
    if (!printed) return offer;
    if (published.has(mechanic) || (offer.href && mayPublish(mechanic.name, rules, printed))) {
      checkRevealed(mechanic, presentation, rules, printed, report);
      return offer;
    }
    if ((title ?? rule) !== undefined) checkListed(mechanic.name, presentation, compiled, links);
    return [];
  });
}
