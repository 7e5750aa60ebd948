import { readSource } from '../book/files.js';
import { resolveDocument } from '../compile/resolve-document.js';
import type { Report } from '../diagnostics/report.js';
import type { Prepared } from '../formats/prepare.js';
import { pagesOfBook } from '../formats/print/print-book.js';
import { linkDocuments } from '../markdown/links/link-documents.js';
import { fitToPage } from '../pdf/browser/fit.js';
import { type Pagination, printOnce } from '../pdf/browser/paginate.js';
import type { Printer } from '../pdf/browser/printer.js';
import { renderDocument } from '../render/document.js';
import { chaptersOf } from '../render/manuscript/chapters.js';

export interface Reprint {
  bytes: Uint8Array;
  first: number;
  count: number;
}

/**
 * Prints one file alone, as it would stand from page `from`. The rest of the book, and so its page
 * references, are as they last were. Gives nothing if the file has errors.
 */
export async function reprintChapter(
  last: Prepared,
  change: { path: string; from: number; pagination: Pagination },
  printer: Printer,
  report: Report,
): Promise<Reprint | undefined> {
  const context = { ...last.context, report };
  const document = resolveDocument(readSource(last.book.folder, change.path), context);
  renderDocument(document, context);
  const documents = last.documents.map((other) => (other.path === change.path ? document : other));
  linkDocuments(documents, context.words, report);
  if (report.failed) return undefined;

  const { metadata, titlePage } = last.manuscript;
  const manuscript = { metadata, titlePage, chapters: chaptersOf(document), colophon: [], outline: [] };
  const { html } = pagesOfBook({ ...last, manuscript }, { firstPage: change.from });
  const { bytes, count } = await printer.withPage({ html, assets: context.assets.files }, async (page) => {
    await page.evaluate(fitToPage);
    return printOnce(page, change.pagination);
  });
  // A chapter that starts on the left is printed after a blank page.
  const blank = 1 - (change.from % 2);
  return { bytes, first: 1 + blank, count: count - blank };
}
