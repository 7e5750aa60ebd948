// What can go wrong with the mechanics of an edition's page: one is in no edition, or one tells too much.
import type { Compiled } from '../../compile/compile.js';
import { Report } from '../../diagnostics/report.js';
import type { Mechanic } from '../../rules/mechanic.js';
import type { Mention } from '../../rules/mention.js';
import type { Presentation } from '../../rules/presentation/schema.js';
import { Rules } from '../../rules/rules.js';
import { pathOf } from '../../schema/data.js';
import type { Located } from '../../schema/validate.js';
import { mayPublish, rulesToRun } from '../published-rules.js';
import { partlyShown } from '../shown-items.js';
import type { RuleLinks } from './rule-links.js';

/** For a mechanic that has words for players, and that this edition does not list. */
export function checkListed(
  name: string,
  { data, placeOf }: Located<Presentation>,
  { book, context }: Compiled,
  links: RuleLinks,
): void {
  const place = placeOf([data.title === undefined ? 'rule' : 'title']);
  const targets = [data, ...Object.values(data.translations ?? {})].flatMap(({ rule }) => rule ?? []);
  const editions = Object.entries(book.settings.data.editions ?? {}).filter(
    ([, { without }]) => !without.includes(name),
  );
  const lists = ([edition, settings]: (typeof editions)[number]): boolean => {
    if (edition === book.edition?.name || !book.rules) return false;
    const printed = links.documentsOf(edition).flatMap(({ mentions }) => mentions);
    const isAsked = printed.some(({ fact }) => pathOf(fact.name)[0] === name);
    if (!isAsked && !targets.some((target) => links.isIn(edition, target, place))) return false;
    const without = settings.without.map((one) => ({ name: one, place }));
    return mayPublish(
      name,
      new Rules({ ...book.rules, without }, new Report(), context.rules?.language, false),
      printed,
    );
  };
  if (editions.length === 0 || editions.some(lists)) return;
  context.report.warn(
    place,
    'unlisted-rule',
    `no edition lists ${name} under "Try the rules"`,
    'give it a rule in an edition that has all that it reads and prints its choices; or give it web: false',
  );
}

/** A mechanic that reads a whole list, as a draw does, needs even the items that the edition does not print. */
export function checkRevealed(
  mechanic: Mechanic,
  { placeOf }: Located<Presentation>,
  rules: Rules,
  printed: readonly Mention[],
  report: Report,
): void {
  for (const { list, item } of partlyShown(
    rulesToRun([mechanic], rules, printed).data.values,
    rules,
    printed,
  ))
    report.warn(
      placeOf([]),
      'may-reveal',
      `${mechanic.name} puts "${item}" of ${list} into the web page, though this edition does not print it`,
      `add ${mechanic.name} to without, or silence this if it gives nothing away`,
    );
}
