import type { Size } from '../book/measures.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { Report } from '../diagnostics/report.js';
import { withBookPages } from '../formats/handouts/book-pages.js';
import { handoutPages } from '../formats/handouts/handout.js';
import type { Prepared } from '../formats/prepare.js';
import { reportFaults } from '../formats/print/page-faults.js';
import { BOOK, type PageMap } from '../formats/print/page-map.js';
import { pagesOfBook } from '../formats/print/print-book.js';
import { type PlacedPart, printParts } from '../formats/print/print-parts.js';
import type { PrintJob } from '../formats/print-job.js';
import type { Pages } from '../render/pages.js';
import type { Run, View } from './view.js';

/** A book or handout that is still to be printed for the preview. */
export interface ViewRequest {
  name: string;
  title: string;
  paper: Size;
  /** `anchors` are the book's pages, which a handout may cite. */
  pagesWith(anchors: PageMap['anchors'], report: Report): Pages;
}

export function viewRequests(prepared: Prepared): ViewRequest[] {
  const { manuscript, handouts, styles } = prepared;
  const { title, language } = manuscript.metadata;
  const book = {
    name: BOOK,
    title,
    paper: prepared.book.settings.data.paper,
    pagesWith: () => pagesOfBook(prepared),
  };
  return [
    ...(manuscript.chapters.length > 0 ? [book] : []),
    ...handouts.map(
      (handout): ViewRequest => ({
        name: handout.name,
        title: handout.label,
        paper: handout.paper,
        pagesWith: (anchors, report) =>
          handoutPages(withBookPages(handout, anchors, report), language, styles),
      }),
    ),
  ];
}

export const runOf = ({ name, id, skip, pages }: PlacedPart): Run => ({
  key: name,
  pdf: id,
  first: skip + 1,
  count: pages.length,
});

/** The parts are never joined: each is a PDF of its own, so that the reader's browser loads only what changed. */
export async function printView(
  job: PrintJob,
  { name, title, pagesWith }: ViewRequest,
  anchors: PageMap['anchors'],
  onPart: (part: PlacedPart) => void,
): Promise<{ view: View; parts: PlacedPart[]; diagnostics: Diagnostic[] }> {
  const report = new Report();
  report.silences = job.report.silences;
  const pages = pagesWith(anchors, report);
  const printed = await printParts(job, pages, name, onPart);
  reportFaults({ ...job, report }, pages.file, printed);
  const view = { name, title, ...pages.paper, bound: name === BOOK, runs: printed.parts.map(runOf) };
  return { view, parts: printed.parts, diagnostics: report.diagnostics };
}
