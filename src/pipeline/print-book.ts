import { addBookmarks } from '../pdf/outline.js';
import { savePdf } from '../pdf/save.js';
import { bookPages } from '../render/book-pages.js';
import type { Pages } from '../render/pages.js';
import type { Compiled } from './compile.js';
import { BOOK } from './impression.js';
import type { PrintJob } from './print-job.js';
import { printPages } from './print-pages.js';

export function pagesOfBook({ book, manuscript, styles, studio }: Compiled): Pages {
  const { paper, columns, hyphenate, 'chapter-start': chapterStart } = book.settings.data;
  return bookPages(manuscript, { paper, columns, hyphenate, chapterStart }, styles, studio.words.index);
}

export async function printBook(job: PrintJob): Promise<Uint8Array> {
  const { manuscript } = job.compiled;
  const { pdf } = await printPages(job, pagesOfBook(job.compiled), BOOK);
  addBookmarks(pdf, manuscript.outline);
  return savePdf(pdf, { ...manuscript.about, date: job.date });
}
