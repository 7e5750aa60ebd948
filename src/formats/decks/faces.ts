// A deck's faces, one to a page, as card printers take them.
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Pages } from '../../render/pages.js';
import { withBookPages } from '../handouts/book-pages.js';
import { type Face, faceAlone } from '../handouts/cards/sheets.js';
import { type Handout, handoutPages } from '../handouts/handout.js';
import { bookAnchors } from '../handouts/print.js';
import { type PrintedPdf, printPages } from '../print/print-pages.js';
import type { PrintJob } from '../print-job.js';

/** In points. */
export const CARD_BLEED = 9;
export const CARD_PPI = 300;
/** The browser rounds a page's size, so a face is printed on a slightly larger one. */
export const SLACK = 3;

export type Deck = Handout & Required<Pick<Handout, 'deck'>>;

export const decksIn = ({ prepared }: PrintJob): Deck[] =>
  prepared.handouts.filter((handout): handout is Deck => Boolean(handout.deck?.cards.length));

/** Prints the faces, and reports text that does not fit and pictures that are too coarse. */
export async function printFaces(
  job: PrintJob,
  handout: Deck,
  faces: readonly Face[],
): Promise<{ pages: Pages; printed: PrintedPdf }> {
  const { manuscript, styles } = job.prepared;
  const { size, smallest } = handout.deck;
  const room = 2 * CARD_BLEED + SLACK;
  const alone = {
    ...handout,
    paper: { width: size.width + room, height: size.height + room },
    nodes: faces.map((face) => faceAlone(face, { size, smallest, bleed: CARD_BLEED })),
  };
  const cited = withBookPages(alone, await bookAnchors(job), job.report);
  const pages = { ...handoutPages(cited, manuscript.metadata.language, styles), forPress: true };
  const printed = await printPages({ ...job, pageMaps: new Map() }, pages, `the faces of ${handout.name}`);
  const named = new Set<string>();
  for (const [index, { pictures }] of printed.pages.entries())
    for (const { width, height, ppi } of pictures) {
      const use = `${width} ${height} ${Math.round(ppi)}`;
      if (Math.round(ppi) >= CARD_PPI || named.has(use)) continue;
      named.add(use);
      const { card, side } = faces[index] ?? {};
      job.report.warn(
        card?.place ?? startOf(handout.file),
        'low-resolution',
        `a picture on the ${side} of "${card?.name}" prints at ${Math.round(ppi)} ppi, under ${CARD_PPI}`,
        `use one at least ${Math.ceil((width * CARD_PPI) / ppi)} pixels wide, or print it smaller`,
      );
    }
  return { pages, printed };
}
