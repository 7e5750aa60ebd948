import { savePdf } from '../../pdf/edit/save.js';
import { addForm } from '../../pdf/form/form.js';
import { formFont } from '../../render/styles/fonts.js';
import { hasIcon, iconCreditAsText } from '../../render/symbols/credit.js';
import type { Outputs } from '../outputs.js';
import { checkPdfUa } from '../print/obstacles.js';
import { anchorsOf, BOOK } from '../print/page-map.js';
import { pagesOfBook } from '../print/print-book.js';
import { printPages } from '../print/print-pages.js';
import { printParts } from '../print/print-parts.js';
import type { PrintJob } from '../print-job.js';
import { citedBy, withBookPages } from './book-pages.js';
import { forForm } from './copies.js';
import { KIT } from './fill.js';
import { type Handout, handoutPages } from './handout.js';
import { printKit } from './kit.js';

/** A card has no room to credit its icons, and the folder may be passed on without the book. */
export const CREDITS = 'handouts/credits.txt';

export const needCredits = (handouts: readonly Handout[]): boolean =>
  handouts.some(({ nodes }) => hasIcon(nodes));

/** The page of each id in the book's screen PDF, which is laid out now if this build has not printed it. */
export async function bookAnchors(job: PrintJob): Promise<ReadonlyMap<string, number>> {
  const { prepared, pageMaps } = job;
  if (citedBy(prepared.handouts).length === 0) return new Map();
  return pageMaps.get(BOOK)?.anchors ?? anchorsOf((await printParts(job, pagesOfBook(prepared), BOOK)).parts);
}

export async function printHandouts(job: PrintJob): Promise<Outputs> {
  const { manuscript, styles, context } = job.prepared;
  const { metadata } = manuscript;
  const anchors = await bookAnchors(job);
  const handouts = job.prepared.handouts.map((handout) => withBookPages(handout, anchors, job.report));
  const outputs: Outputs = new Map();
  for (const handout of handouts) {
    const { name, title, fields, nodes } = handout;
    const pages = handoutPages({ ...handout, nodes: forForm(nodes) }, metadata.language, styles);
    const printed = await printPages(job, pages, name);
    const meetsPdfUa = checkPdfUa(job.report, pages, printed, `${name}.pdf`);
    addForm(printed.pdf, fields, formFont);
    outputs.set(
      `handouts/${name}.pdf`,
      await savePdf(printed.pdf, { ...metadata, title, date: job.date, meetsPdfUa }),
    );
  }
  const inKit = handouts.filter(({ copies }) => copies > 0);
  if (inKit.length > 0) outputs.set(`handouts/${KIT}.pdf`, await printKit(job, inKit));
  if (needCredits(handouts)) outputs.set(CREDITS, iconCreditAsText(context.words));
  return outputs;
}
