import { bookletPaper, homePaper, turned } from '../../book/measures.js';
import { imposeBooklet } from '../../pdf/edit/booklet.js';
import { addBookmarks } from '../../pdf/edit/outline.js';
import { savePdf, saveWhole } from '../../pdf/edit/save.js';
import type { Pages } from '../../render/pages.js';
import { citedBy } from '../handouts/book-pages.js';
import type { Prepared } from '../prepare.js';
import type { PrintJob } from '../print-job.js';
import { type BookSetup, bookPages } from './book-pages.js';
import { reportCroppedArt } from './cropped-art.js';
import { checkPdfUa } from './obstacles.js';
import { BOOK } from './page-map.js';
import { printPages } from './print-pages.js';

export function pagesOfBook(
  { book, manuscript, styles, context, handouts }: Prepared,
  changes: Partial<BookSetup> = {},
): Pages {
  const {
    paper,
    columns,
    hyphenate,
    notes,
    'chapter-start': chapterStart = 'page',
    'ink-saver': inkSaver,
  } = book.settings.data;
  const setup = {
    paper,
    columns,
    hyphenate,
    notes,
    chapterStart,
    plainCover: inkSaver,
    backgrounds: !inkSaver,
    ...changes,
  };
  return { ...bookPages(manuscript, setup, styles, context.words.index), cited: citedBy(handouts) };
}

export async function printBook(job: PrintJob): Promise<Uint8Array> {
  const { manuscript } = job.prepared;
  const pages = pagesOfBook(job.prepared);
  const printed = await printPages(job, pages, BOOK);
  await reportCroppedArt(job);
  addBookmarks(printed.pdf, manuscript.outline);
  const meetsPdfUa = checkPdfUa(job.report, pages, printed, "the book's PDF");
  return saveWhole(printed.pdf, { ...manuscript.metadata, date: job.date, meetsPdfUa });
}

/** A larger book is set again at the booklet's size, since shrinking it would make its type too small. */
export async function printBooklet(job: PrintJob): Promise<Uint8Array> {
  const { book, manuscript } = job.prepared;
  const own = book.settings.data.paper;
  const paper = bookletPaper(book.settings.data);
  const pages = pagesOfBook(job.prepared, {
    paper,
    multiple: 4,
    ...(own.width !== paper.width && { columns: 1 }),
  });
  const { pdf } = await printPages({ ...job, pageMaps: new Map() }, pages, BOOK);
  imposeBooklet(pdf, paper, turned(homePaper(book.settings.data)));
  return savePdf(pdf, { ...manuscript.metadata, date: job.date });
}
