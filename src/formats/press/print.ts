import { prepareForPress } from '../../pdf/edit/press.js';
import { savePdf } from '../../pdf/edit/save.js';
import type { Outputs } from '../outputs.js';
import { pagesOfBook } from '../print/print-book.js';
import { printPages } from '../print/print-pages.js';
import type { PrintJob } from '../print-job.js';
import { wraparoundCover } from './cover.js';
import { BLEED, gutterFor, MIN_GLUED_PAGES, SAFETY, spineFor, takesLettering } from './lulu.js';
import { savePdfX } from './pdfx.js';
import { type PressPart, preflight } from './preflight.js';

/** The two files that a print-on-demand service takes: the interior and the cover. */
export async function printForPress(whole: PrintJob, name: string): Promise<Outputs> {
  const job = { ...whole, pageMaps: new Map() };
  const save = ({ printed: { pdf } }: PressPart): Promise<Uint8Array> => {
    prepareForPress(pdf, BLEED);
    const metadata = { ...job.prepared.manuscript.metadata, date: job.date };
    return job.prepared.book.settings.data.press.printer === 'drivethru'
      ? savePdfX(job, pdf, metadata)
      : savePdf(pdf, metadata);
  };
  const interior = await printInterior(job);
  await preflight(job, interior, (page) => `page ${page} of the interior`);
  const cover = await printCover(job, interior.printed.pages.length);
  await preflight(job, cover, () => 'the cover');
  return new Map([
    [`${name}-press.pdf`, await save(interior)],
    [`${name}-press-cover.pdf`, await save(cover)],
  ]);
}

/** A thicker book needs a wider gutter, which may make it thicker still. */
async function printInterior(job: PrintJob, least = 0): Promise<PressPart> {
  const { gutter: chosen, spine } = job.prepared.book.settings.data.press;
  const gutter = chosen ?? gutterFor(least);
  const pages = pagesOfBook(job.prepared, {
    plainCover: true,
    // A leaf has two pages. A book with no spine is stapled, from folded sheets of four.
    multiple: spine === 0 ? 4 : 2,
    press: { bleed: BLEED, safety: SAFETY, gutter },
  });
  const printed = await printPages(job, pages, `the interior with a ${Math.round(gutter)} pt gutter`);
  const count = printed.pages.length;
  return chosen === undefined && gutterFor(count) > gutter
    ? printInterior(job, count)
    : { pages, printed, gutter };
}

async function printCover(job: PrintJob, pageCount: number): Promise<PressPart> {
  const { book, manuscript, styles, context } = job.prepared;
  const { paper: trim, press } = book.settings.data;
  if (press.spine === undefined && pageCount < MIN_GLUED_PAGES) {
    job.report.warn(
      book.settings.placeOf(['press']),
      'thin-book',
      `the cover has a spine, but ${pageCount} pages are too few for Lulu to glue, which takes ${MIN_GLUED_PAGES}`,
      'for a stapled book, put "press: { spine: 0 }" in book.yaml',
    );
  }
  const spine = press.spine ?? spineFor(pageCount, press['paper-thickness']);
  const shape = { trim, bleed: BLEED, spine, lettered: takesLettering(spine), blurb: press.back };
  const cover = wraparoundCover(manuscript, shape, styles, { ...context, report: job.report });
  const pages = { ...cover, file: book.settings.placeOf(['cover']).file };
  return { pages, printed: await printPages(job, pages, 'the cover'), gutter: 0 };
}
