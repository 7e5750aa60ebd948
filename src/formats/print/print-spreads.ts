import { addBookmarks } from '../../pdf/edit/outline.js';
import { savePdf } from '../../pdf/edit/save.js';
import { imposeSpreads } from '../../pdf/edit/spreads.js';
import type { PrintJob } from '../print-job.js';
import { BOOK } from './page-map.js';
import { pagesOfBook } from './print-book.js';
import { printPages } from './print-pages.js';

/** The screen PDF's own pages, so its page numbers hold, and what that has printed is not printed again. */
export async function printSpreads(job: PrintJob): Promise<Uint8Array> {
  const { book, manuscript } = job.prepared;
  const { pdf } = await printPages(job, pagesOfBook(job.prepared), BOOK);
  addBookmarks(pdf, manuscript.outline);
  imposeSpreads(pdf, book.settings.data.paper);
  return savePdf(pdf, { ...manuscript.metadata, date: job.date });
}
