import type { Size } from '../book/measures.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { Report } from '../diagnostics/report.js';
import { withBookPages } from '../formats/handouts/book-pages.js';
import { handoutPages } from '../formats/handouts/handout.js';
import type { Prepared } from '../formats/prepare.js';
import { reportCroppedArt } from '../formats/print/cropped-art.js';
import { reportFaults } from '../formats/print/page-faults.js';
import { BOOK, type PageMap } from '../formats/print/page-map.js';
import { htmlOfParts } from '../formats/print/part-html.js';
import { pagesOfBook } from '../formats/print/print-book.js';
import { printParts } from '../formats/print/print-parts.js';
import type { PrintJob } from '../formats/print-job.js';
import type { Bookmark } from '../pdf/edit/outline.js';
import type { Pages } from '../render/pages.js';
import { type ShownPart, writtenIn } from './source-map.js';
import type { View } from './view.js';

/** A book or handout that is still to be printed for the preview. */
export interface ViewRequest {
  name: string;
  title: string;
  paper: Size;
  bookmarks: Bookmark[];
  /** `anchors` are the book's pages, which a handout may cite. */
  pagesWith(anchors: PageMap['anchors'], report: Report): Pages;
}

export interface Printed extends ViewRequest {
  prepared: Prepared;
  html: ReturnType<typeof htmlOfParts>;
  parts: ShownPart[];
  diagnostics: Diagnostic[];
}

export function viewRequests(prepared: Prepared): ViewRequest[] {
  const { manuscript, handouts, styles } = prepared;
  const { title, language } = manuscript.metadata;
  const book = {
    name: BOOK,
    title,
    paper: prepared.book.settings.data.paper,
    bookmarks: manuscript.outline,
    pagesWith: () => pagesOfBook(prepared),
  };
  return [
    ...(manuscript.chapters.length > 0 ? [book] : []),
    ...handouts.map(
      (handout): ViewRequest => ({
        name: handout.name,
        title: handout.label,
        paper: handout.paper,
        bookmarks: [],
        pagesWith: (anchors, report) =>
          handoutPages(withBookPages(handout, anchors, report), language, styles),
      }),
    ),
  ];
}

export const viewOf = ({ name, title, paper, parts }: Printed): View => ({
  name,
  title,
  ...paper,
  bound: name === BOOK,
  runs: parts.map((part) => ({
    key: part.name,
    pdf: part.id,
    first: part.skip + 1,
    count: part.pages.length,
  })),
});

/** The parts are never joined: each is a PDF of its own, so that the reader's browser loads only what changed. */
export async function printView(
  job: PrintJob,
  request: ViewRequest,
  anchors: PageMap['anchors'],
  onPart: (part: ShownPart) => void,
): Promise<Printed> {
  const report = new Report();
  report.silences = job.report.silences;
  report.inserts = job.report.inserts;
  const pages = request.pagesWith(anchors, report);
  const [html, written] = [htmlOfParts(pages), writtenIn(job.prepared)];
  const printed = await printParts(job, pages, request.name, {
    html,
    onPart: (part) => onPart({ ...part, written }),
  });
  reportFaults({ ...job, report }, pages.file, printed);
  if (request.name === BOOK) await reportCroppedArt({ ...job, report });
  const parts = printed.parts.map((part) => ({ ...part, written }));
  return {
    ...request,
    paper: pages.paper,
    prepared: job.prepared,
    html,
    parts,
    diagnostics: report.diagnostics,
  };
}
