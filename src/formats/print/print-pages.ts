import { type Place, startOf } from '../../diagnostics/diagnostic.js';
import { fitToPage } from '../../pdf/browser/fit.js';
import { type Pagination, paginate } from '../../pdf/browser/paginate.js';
import { shrinkToFit } from '../../pdf/browser/shrink.js';
import { reportUnreadable } from '../../pdf/browser/unreadable-assets.js';
import { openPrinted, type Printed } from '../../pdf/edit/open.js';
import { traceText } from '../../pdf/read/trace-text.js';
import type { Pages } from '../../render/pages.js';
import { textRunsOf } from '../../render/text-runs.js';
import type { PrintJob } from '../print-job.js';
import { reportClipped, reportLostText } from './page-faults.js';
import { pageFinder } from './page-map.js';

export interface PrintedPdf extends Printed {
  /** As the browser printed it. */
  bytes: Uint8Array;
  pagination: Pagination;
  /** Where the source text on a page, counted from 1, begins. */
  placeOn(page: number): Place | undefined;
}

/** Prints until the page numbers hold, and checks that all the text came through. */
export async function printPages(job: PrintJob, pages: Pages, edition: string): Promise<PrintedPdf> {
  const { prepared, printer, report } = job;
  const { html, paper } = pages;
  const { files, origins } = prepared.context.assets;
  const used = [...origins].filter(([address]) => html.includes(address));
  const { bytes, pagination, settled, clipped } = await printer.withPage(
    { html, assets: files },
    async (page) => {
      await reportUnreadable(page, used, report);
      return {
        clipped: await page.evaluate(shrinkToFit).then(() => page.evaluate(fitToPage)),
        ...(await paginate(page, undefined, (pass) => {
          job.progress(`printing ${edition}, pass ${pass}`);
          job.meanwhile?.();
        })),
      };
    },
  );
  if (!settled) {
    report.error(startOf(pages.file), 'unsettled-pages', 'filling in page numbers keeps moving them', {
      hint: 'add or remove a few words, or a ::pagebreak, near a :page reference',
    });
  }
  job.progress(`reading ${edition} back`);
  const printed = await openPrinted(bytes, paper);
  reportClipped(clipped, report);
  const runs = textRunsOf(pages.body);
  const texts = printed.pages.map(({ text }) => text);
  const traced = traceText(runs, texts);
  // What overflows is an error already.
  if (!clipped.some(({ mustFit }) => mustFit)) reportLostText(traced, report);
  job.pageMaps.set(edition, { texts, pageOf: pageFinder(runs, traced.pages) });
  const placeOn = (page: number): Place | undefined =>
    runs.find(({ place }, index) => place && traced.pages[index] === page)?.place;
  return { ...printed, bytes, pagination, placeOn };
}
