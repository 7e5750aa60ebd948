import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { Report } from '../diagnostics/report.js';
import { handoutPages } from '../formats/handouts/handout.js';
import type { Prepared } from '../formats/prepare.js';
import { BOOK } from '../formats/print/page-map.js';
import { pagesOfBook } from '../formats/print/print-book.js';
import { printPages } from '../formats/print/print-pages.js';
import type { PrintJob } from '../formats/print-job.js';
import type { Pagination } from '../pdf/browser/paginate.js';
import { INDEX_ID } from '../render/manuscript/manuscript.js';
import type { Pages } from '../render/pages.js';
import { fingerprint, type Run, type View } from './view.js';

/** A book or handout that is still to be printed for the preview. */
export interface ViewRequest {
  name: string;
  title: string;
  pages: Pages;
}

export interface PrintedView {
  view: View;
  bytes: Uint8Array;
  pagination: Pagination;
  diagnostics: Diagnostic[];
}

export function viewRequests(prepared: Prepared): ViewRequest[] {
  const { manuscript, handouts, styles } = prepared;
  const { title, language } = manuscript.metadata;
  return [
    ...(manuscript.chapters.length > 0 ? [{ name: BOOK, title, pages: pagesOfBook(prepared) }] : []),
    ...handouts.map((handout) => ({
      name: handout.name,
      title: handout.label,
      pages: handoutPages(handout, language, styles),
    })),
  ];
}

export async function printView(job: PrintJob, { name, title, pages }: ViewRequest): Promise<PrintedView> {
  const report = new Report();
  report.silences = job.report.silences;
  const { bytes, pagination, pages: printed } = await printPages({ ...job, report }, pages, name);
  const pdf = fingerprint(bytes);
  const starts = [{ key: '', first: 1 }, ...(name === BOOK ? startsOfFiles(job.prepared, pagination) : [])];
  const runs = starts.map(
    ({ key, first }, index): Run => ({
      key,
      pdf,
      first,
      count: (starts[index + 1]?.first ?? printed.length + 1) - first,
    }),
  );
  const view = { name, title, ...pages.paper, bound: name === BOOK, runs };
  return { view, bytes, pagination, diagnostics: report.diagnostics };
}

/** Where chapters flow on from each other, no file has pages of its own. */
function startsOfFiles(
  { book, documents, manuscript }: Prepared,
  { pages }: Pagination,
): { key: string; first: number }[] {
  const starts = documents.map(({ path, file }) => ({
    key: path,
    first: pages[manuscript.chapters.find((chapter) => chapter.file === file)?.id ?? ''] ?? 0,
  }));
  if (manuscript.index) starts.push({ key: INDEX_ID, first: pages[INDEX_ID] ?? 0 });
  return book.settings.data['chapter-start'] === 'flow' || starts.some(({ first }) => first === 0)
    ? []
    : starts;
}
