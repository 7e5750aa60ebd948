import type { Place } from '../../diagnostics/diagnostic.js';
import { clearLastPage, prepareForPress } from '../../pdf/edit/press.js';
import type { Outputs } from '../outputs.js';
import { PRESS_BOOK } from '../print/page-map.js';
import { pagesOfBook } from '../print/print-book.js';
import { printPages } from '../print/print-pages.js';
import type { PrintJob } from '../print-job.js';
import { checkCover } from './check-cover.js';
import { checkOrder } from './check-order.js';
import { wraparoundCover } from './cover.js';
import { gutterFor, type Order, orderOf, spineOf } from './order.js';
import type { PressPart } from './part.js';
import { preflight } from './preflight.js';
import { saveForPrinter } from './save.js';

/** The two files that a print-on-demand service takes: the interior and the cover. */
export async function printForPress(whole: PrintJob, name: string): Promise<Outputs> {
  const job = { ...whole, pageMaps: new Map() };
  const { book } = job.prepared;
  const order = orderOf(book.settings.data);
  const { service } = order;
  const save = ({ printed: { pdf } }: PressPart, atSpine: number): Promise<Uint8Array> => {
    prepareForPress(pdf, service.bleed, atSpine);
    return saveForPrinter(job, pdf);
  };
  const interior = await printInterior(job, order);
  whole.pageMaps.set(PRESS_BOOK, [...job.pageMaps.values()].at(-1));
  const pageCount = interior.printed.pages.length;
  checkOrder(order, pageCount, (keys) => book.settings.placeOf(keys), job.report);
  await preflight(job, service, interior);
  if (service.lastPageBlank) clearLastPage(interior.printed.pdf);
  const cover = await printCover(job, order, pageCount);
  await preflight(job, service, cover);
  checkCover(job, order, spineOf(order, pageCount), cover.printed);
  return new Map([
    [`${name}-press.pdf`, await save(interior, service.bleedsAtSpine ? service.bleed : 0)],
    [`${name}-press-cover.pdf`, await save(cover, service.bleed)],
  ]);
}

/** A thicker book needs a wider gutter, which may make it thicker still. */
async function printInterior(job: PrintJob, order: Order, least = 0): Promise<PressPart> {
  const { service, binding, press } = order;
  const { bleed, safety } = service;
  const gutter = press.gutter ?? gutterFor(service, least);
  const pages = pagesOfBook(job.prepared, {
    plainCover: true,
    multiple: binding.multiple,
    endsBlank: service.lastPageBlank,
    press: { bleed, safety, gutter, swallowed: binding.kind === 'glued' ? service.swallowed : 0 },
  });
  const printed = await printPages(job, pages, `the interior with a ${Math.round(gutter)} pt gutter`);
  const count = printed.pages.length;
  return press.gutter === undefined && gutterFor(service, count) > gutter
    ? printInterior(job, order, count)
    : { pages, printed, gutter, name: (page) => `page ${page} of the interior` };
}

async function printCover(job: PrintJob, order: Order, pageCount: number): Promise<PressPart> {
  const { book, manuscript, styles, context } = job.prepared;
  const cover = wraparoundCover(manuscript, order, pageCount, styles, { ...context, report: job.report });
  const pages = { ...cover, file: book.settings.placeOf(['cover']).file };
  const blurb = order.press.back.replace(/\s/g, '');
  const placeOn = (_page: number, letters = ''): Place =>
    book.settings.placeOf(letters && blurb.includes(letters) ? ['press', 'back'] : ['cover']);
  const printed = { ...(await printPages(job, pages, 'the cover')), placeOn };
  return { pages, printed, name: () => 'the cover' };
}
