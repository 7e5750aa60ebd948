import { sheetsNamedBy } from '../book/characters.js';
import type { Book } from '../book/load.js';
import { Report } from '../diagnostics/report.js';
import { textForEdition } from '../markdown/parse/editions.js';
import { checkCharacters } from '../rules/characters/check.js';
import { wholeOf } from '../rules/characters/paths.js';
import { hasRuledField } from '../rules/characters/ruled.js';
import { withDerivedFields } from '../rules/collections/derive.js';
import { checkLeaks, checkWithout } from '../rules/collections/without.js';
import type { Setting } from '../rules/expressions/scope.js';
import { Rules } from '../rules/rules.js';
import type { RuleSource } from '../rules/source.js';

/** Text among the values may keep some words for other editions too. */
function forEdition(source: RuleSource, { edition }: Book): RuleSource {
  const { data } = source.yaml;
  const typed = edition ? JSON.stringify(data.values) : '';
  if (!/:only\b/i.test(typed)) return source;
  const values = JSON.parse(typed, (_, part) =>
    typeof part === 'string' ? textForEdition(part, edition, false) : part,
  );
  return { ...source, yaml: { ...source.yaml, data: { ...data, values } } };
}

/** No sheet can be filled before the rules have run, so until then a ship is told by its own file. */
export const exemptIn = (book: Book, { creation }: Rules): string[] =>
  book.exempt ??
  [...book.characters].flatMap(([id, { data }]) => {
    const whole = wholeOf(data);
    const isApart = creation && !hasRuledField(Object.keys(whole), creation.fields ?? {});
    return isApart && sheetsNamedBy(whole, book.allSheets).length > 0 ? id : [];
  });

/** Builds the resolver for a book's rules. Returns undefined if the rules have errors. */
export function resolveRules(book: Book, report: Report): Rules | undefined {
  if (!book.rules) return undefined;
  const own = new Report();
  const { language } = book.settings.data;
  // Any fault of these rules is reported below, by the whole ones.
  const settingFor = (soFar: RuleSource, name: string): Setting =>
    new Rules(soFar, new Report(), language, false).settingFor(`derive(${name})`, ['data', name, 'derive']);
  const source = withDerivedFields(forEdition(book.rules, book), settingFor, own);
  checkWithout(source, own);
  checkLeaks(source, report);
  const rules = own.failed ? undefined : new Rules(source, own, language);
  for (const diagnostic of own.diagnostics) report.add(diagnostic);
  if (!rules || own.failed) return undefined;
  rules.absent = book.absent;
  if (book.characters.size > 0)
    rules.addCharacters(checkCharacters(rules, book.characters, report, exemptIn(book, rules)));
  return rules;
}
