import { type LoadOptions, loadEditions } from '../book/load.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { prepare } from '../formats/prepare.js';

/** The faults of every edition. One that only some have says which. */
export async function checkBook(
  location: string,
  options: LoadOptions,
  progress?: (step: string) => void,
): Promise<Diagnostic[]> {
  const books = await loadEditions(location, options);
  const found = new Map<string, { diagnostic: Diagnostic; editions: string[] }>();
  for (const book of books) {
    for (const diagnostic of prepare(book, { progress }).diagnostics) {
      const key = JSON.stringify(diagnostic);
      found.set(key, {
        diagnostic,
        editions: [...(found.get(key)?.editions ?? []), book.edition?.name ?? ''],
      });
    }
  }
  return [...found.values()].map(({ diagnostic, editions }) =>
    editions.length === books.length ? diagnostic : { ...diagnostic, editions },
  );
}
