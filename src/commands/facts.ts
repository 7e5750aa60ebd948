import { type LoadOptions, loadBook } from '../book/load.js';
import { resolveRules } from '../compile/resolve-rules.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { Report } from '../diagnostics/report.js';
import { exactText } from '../rules/fact.js';
import { formatFact, readFormat } from '../rules/format.js';
import { spellDomain } from '../rules/inputs.js';
import { ask, readQuery } from '../rules/query.js';
import type { Rules } from '../rules/rules.js';

export interface FactText {
  /** A fraction in lowest terms, a whole number, text, or JSON for a list. */
  exact: string;
  /** As the book would print it. */
  text: string;
}

/** Loads only a book's rules, so that `facts` works while the text has errors. */
export async function openRules(
  location: string,
  options: LoadOptions,
): Promise<{ rules?: Rules; diagnostics: Diagnostic[] }> {
  const book = await loadBook(location, options);
  const report = new Report();
  // With no edition named, nothing is left out.
  if (book.rules && options.edition === undefined) book.rules.without = [];
  const rules = resolveRules(book, report);
  return { rules, diagnostics: rules ? [] : [...book.diagnostics, ...report.diagnostics] };
}

export function factText(
  rules: Rules,
  name: string,
  inputs: Record<string, string | number | boolean>,
): FactText {
  const attributes = Object.fromEntries(Object.entries(inputs).map(([key, value]) => [key, String(value)]));
  const query = readQuery(rules, { ...attributes, of: name }, ['as', 'digits']);
  const fact = ask(query);
  return { exact: exactText(fact), text: formatFact(fact, readFormat(query.options)) };
}

export function listNames(rules: Rules): { name: string; inputs: Record<string, string>; text?: string }[] {
  return rules.names().map(({ name, inputs, mechanic }) => ({
    name,
    inputs: Object.fromEntries(inputs.map((input) => [input.name, spellDomain(input)])),
    text: mechanic ? undefined : factText(rules, name, {}).text,
  }));
}
