// The package's public API. Whatever is exported here must keep working in later releases.
// Book and PDF code loads on first use, so that importing this for dice alone stays light.

import type { Book, CompiledBook, PrintOptions } from './api.js';
import type { LoadOptions } from './book/load.js';
import type { Diagnostic } from './diagnostics/diagnostic.js';

export type { Dice } from './dice/dice.js';
export { type Odds, odds } from './dice/odds.js';
export { defineClaim, defineGame, defineMechanic, defineProcess } from './rules/game.js';
export type { Book, CompiledBook, Diagnostic, LoadOptions, PrintOptions };

const api = () => import('./api.js');

/** Reads a book's folder, or one Markdown file. Runs its rules.ts unless `safe` is set. */
export const loadBook = async (path: string, options?: LoadOptions): Promise<Book> =>
  (await api()).load(path, options);

/** Resolves and checks a book. Faults in it come back as diagnostics; nothing is written. */
export const compileBook = async (book: Book): Promise<CompiledBook> => (await api()).check(book);

/** Writes a compiled book, unless it has errors. */
export const printBook = async (
  book: CompiledBook,
  options?: PrintOptions,
): Promise<{ files: string[]; diagnostics: Diagnostic[] }> => (await api()).print(book, options);
