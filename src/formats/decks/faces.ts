// A deck's faces, one to a page, as card printers take them.
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Pages } from '../../render/pages.js';
import { withBookPages } from '../handouts/book-pages.js';
import { type Face, faceAlone } from '../handouts/cards/sheets.js';
import { type Handout, handoutPages } from '../handouts/handout.js';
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

export interface FaceSetup {
  /** The pages of the book that the cards cite. */
  anchors: ReadonlyMap<string, number>;
  /** For each face, the address of a picture of its bleed. */
  bleeds?: (string | undefined)[];
}

/** The faces with the deck's own bleed, so that inside the cut they are as they print at home. */
export function facePages(
  job: PrintJob,
  handout: Deck,
  faces: readonly Face[],
  { anchors, bleeds }: FaceSetup,
): Pages {
  const { manuscript, styles } = job.prepared;
  const { size } = handout.deck;
  const room = 2 * CARD_BLEED + SLACK;
  const alone = {
    ...handout,
    paper: { width: size.width + room, height: size.height + room },
    nodes: faces.map((face, index) => faceAlone(face, handout.deck, CARD_BLEED, bleeds?.[index])),
  };
  const cited = withBookPages(alone, anchors, job.report);
  return { ...handoutPages(cited, manuscript.metadata.language, styles), forPress: true };
}

/** Prints the faces, and reports text that does not fit and pictures that are too coarse. */
export async function printFaces(
  job: PrintJob,
  handout: Deck,
  faces: readonly Face[],
  setup: FaceSetup,
): Promise<PrintedPdf> {
  const pages = facePages(job, handout, faces, setup);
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
  return printed;
}
