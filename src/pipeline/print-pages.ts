import { type Place, startOf } from '../diagnostics/diagnostic.js';
import { fitToPage } from '../pdf/fit.js';
import { openPrinted, type Printed } from '../pdf/open.js';
import { type Pagination, paginate } from '../pdf/paginate.js';
import { shrinkToFit } from '../pdf/shrink.js';
import { tracePassages } from '../pdf/trace-passages.js';
import type { Pages } from '../render/pages.js';
import { passagesOf } from '../render/passages.js';
import { pageFinder } from './impression.js';
import { reportClipped, reportLostText } from './page-faults.js';
import type { PrintJob } from './print-job.js';
import { reportUnshown } from './unshown-assets.js';

export interface Proof extends Printed {
  /** As the browser printed it. */
  bytes: Uint8Array;
  pagination: Pagination;
  /** Where the source text on a page, counted from 1, begins. */
  placeOn(page: number): Place | undefined;
}

/** Prints until the page numbers hold, and checks that all the text came through. */
export async function printPages(job: PrintJob, pages: Pages, edition: string): Promise<Proof> {
  const { compiled, printer, report, memory } = job;
  const { html, paper } = pages;
  const key = `${edition} ${Math.round(paper.width)}x${Math.round(paper.height)}`;
  const { files, origins } = compiled.studio.assets;
  const used = [...origins].filter(([address]) => html.includes(address));
  const { bytes, pagination, settled, clipped } = await printer.withPage(
    { html, assets: files },
    async (page) => {
      await reportUnshown(page, used, report);
      return {
        clipped: await page.evaluate(shrinkToFit).then(() => page.evaluate(fitToPage)),
        ...(await paginate(page, memory[key], (pass) => {
          job.progress(`printing ${edition}, pass ${pass}`);
          job.meanwhile?.();
        })),
      };
    },
  );
  memory[key] = pagination;
  if (!settled) {
    report.error(startOf(pages.file), 'unsettled-pages', 'filling in page numbers keeps moving them', {
      hint: 'add or remove a few words, or a ::pagebreak, near a :page reference',
    });
  }
  job.progress(`reading ${edition} back`);
  const printed = await openPrinted(bytes, paper);
  reportClipped(clipped, report);
  const passages = passagesOf(pages.body);
  const texts = printed.pages.map(({ text }) => text);
  const traced = tracePassages(passages, texts);
  // What overflows is an error already.
  if (!clipped.some(({ mustFit }) => mustFit)) reportLostText(traced, report);
  job.impressions.set(edition, { texts, pageOf: pageFinder(passages, traced.pages) });
  const placeOn = (page: number): Place | undefined =>
    passages.find(({ place }, index) => place && traced.pages[index] === page)?.place;
  return { ...printed, bytes, pagination, placeOn };
}
