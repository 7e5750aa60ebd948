import { readSource } from '../../book/files.js';
import type { Book } from '../../book/load.js';
import { MARKDOWN } from '../../book/paths.js';
import { contextFor } from '../../compile/compile.js';
import { resolveDocument } from '../../compile/resolve-document.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Document } from '../../markdown/document.js';

/** Every Markdown file as one edition would read it. Its faults are reported when that edition is built. */
export function documentsIn(book: Book, name: string): Document[] {
  const edition = book.edition && { ...book.edition, name };
  const rules = book.rules && { ...book.rules, without: [] };
  const context = { ...contextFor({ ...book, edition, rules }), embed: () => '' };
  const read = (file: string): Document | [] =>
    context.report.attempt(startOf(file), () => resolveDocument(readSource(book.folder, file), context)) ??
    [];
  return book.folder
    .files()
    .filter((file) => MARKDOWN.test(file))
    .flatMap(read);
}
