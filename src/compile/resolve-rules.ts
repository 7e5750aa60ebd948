import type { Book } from '../book/load.js';
import { Report } from '../diagnostics/report.js';
import { checkCharacters } from '../rules/characters/check.js';
import { Rules } from '../rules/rules.js';

/** Builds the resolver for a book's rules. Returns undefined if the rules have errors. */
export function resolveRules(book: Book, report: Report): Rules | undefined {
  if (!book.rules) return undefined;
  const own = new Report();
  const rules = new Rules(book.rules, own, book.settings.data.language);
  for (const diagnostic of own.diagnostics) report.add(diagnostic);
  if (own.failed) return undefined;
  if (book.characters.size > 0) rules.addCharacters(checkCharacters(rules, book.characters, report));
  return rules;
}
