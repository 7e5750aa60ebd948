import { exactText, keyOf } from '../rules/fact.js';
import { formatFact } from '../rules/format.js';
import type { PrintJob } from './print-job.js';

const FORMAT = 1;

/** `facts.json`: every fact that the book prints or checks, by name and inputs. */
export function factsFile({ compiled: { book, mentions } }: PrintJob): string {
  const facts = Object.fromEntries(
    mentions.map(({ fact }) => [keyOf(fact), { exact: exactText(fact), text: formatFact(fact) }]),
  );
  return `${JSON.stringify({ format: FORMAT, book: book.name, facts }, undefined, 1)}\n`;
}
