import { PDF } from '@libpdf/core';
import type { Place } from '../../diagnostics/diagnostic.js';
import { joinParts } from '../../pdf/join/join.js';
import type { PageContent } from '../../pdf/read/page-content.js';
import type { Obstacle } from '../../pdf/tags/mend.js';
import type { Pages } from '../../render/pages.js';
import type { PrintJob } from '../print-job.js';
import { reportFaults } from './page-faults.js';
import { anchorsOf, type PageMap, pageFinder } from './page-map.js';
import { printParts } from './print-parts.js';

export interface PrintedPdf extends Pick<PageMap, 'pageOf'> {
  pdf: PDF;
  pages: PageContent[];
  obstacles: Obstacle[];
  /** Where the source text on a page, counted from 1, begins, or else the text that holds these letters. */
  placeOn(page: number, letters?: string): Place | undefined;
}

const TELLING_LETTERS = 30;

const plain = (text: string): string => text.replace(/[\s\u00ad]/g, '').toLowerCase();

/** Prints the parts, reports what did not come through, and joins them. */
export async function printPages(job: PrintJob, pages: Pages, edition: string): Promise<PrintedPdf> {
  const printed = await printParts(job, pages, edition);
  reportFaults(job, pages.file, printed);
  const { parts } = printed;
  const contents = parts.flatMap((part) => part.pages);
  const runs = parts.flatMap((part) => part.runs);
  const runPages = parts.flatMap(({ first, runPages: own }) => own.map((page) => first + page - 1));
  const pageOf = pageFinder(runs, runPages);
  job.pageMaps.set(edition, {
    texts: contents.map(({ text }) => text),
    heads: parts.flatMap(({ heads }) => heads),
    starts: new Map(parts.map(({ name, start }) => [name, start])),
    anchors: anchorsOf(parts),
    pageOf,
  });
  return {
    pdf: await PDF.load(joinParts(parts)),
    pages: contents,
    obstacles: parts.flatMap(({ obstacles, first, skip }) =>
      obstacles.map(({ kind, page }) => ({ kind, page: first + Math.max(0, page - skip - 1) })),
    ),
    pageOf,
    placeOn(page, letters = '') {
      const own = runs.filter(({ place }, index) => place && runPages[index] === page);
      // The letters may come from several lines, so the longest start of them that one run holds decides.
      for (let length = Math.min(letters.length, TELLING_LETTERS); length > 0; length--) {
        const run = own.find(({ text }) => plain(text).includes(plain(letters.slice(0, length))));
        if (run) return run.place;
      }
      return own[0]?.place;
    },
  };
}
