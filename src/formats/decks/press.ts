import sharp from 'sharp';
import { cropToTopLeft } from '../../pdf/edit/crop.js';
import { prepareForPress } from '../../pdf/edit/press.js';
import type { Face } from '../handouts/cards/sheets.js';
import type { Outputs } from '../outputs.js';
import { saveForPrinter } from '../press/save.js';
import { PRESS_BOOK } from '../print/page-map.js';
import type { PrintJob } from '../print-job.js';
import { hashOfTree } from '../record/hash.js';
import { drawFaces, edgeOf } from './draw-faces.js';
import { CARD_BLEED, type Deck, decksIn, type FaceSetup, printFaces, SLACK } from './faces.js';

/** For each face, a picture of the bleed that its deck does not paint, unless that is bare paper. */
async function bleedsOf(
  job: PrintJob,
  handout: Deck,
  faces: readonly Face[],
  setup: FaceSetup,
): Promise<FaceSetup['bleeds']> {
  const edge = edgeOf(handout);
  if (edge === 0) return undefined;
  const keys = faces.map(({ card, side }) => side + hashOfTree(card[side] ?? []));
  const distinct = new Map(keys.map((key, index) => [key, faces[index] as Face]));
  const pictures = await drawFaces(job, handout, [...distinct.values()], setup);
  const addresses = new Map<string, string>();
  for (const [index, key] of [...distinct.keys()].entries()) {
    const { width, height } = await sharp(pictures[index]).metadata();
    const middle = {
      width: width - 2 * edge,
      height: height - 2 * edge,
      channels: 3,
      background: 'white',
    } as const;
    const ring = await sharp(pictures[index])
      .composite([{ input: { create: middle } }])
      .removeAlpha()
      .png()
      .toBuffer();
    const isBare = (await sharp(ring).stats()).channels.every(({ min }) => min === 255);
    if (!isBare) addresses.set(key, job.prepared.context.assets.add(ring, 'image/png'));
  }
  return keys.map((key) => addresses.get(key));
}

/** Each deck as one PDF with every copy of each card: its back, if any card has one, and then its front. */
export async function printDecksForPress(job: PrintJob): Promise<Outputs> {
  const { book, handouts } = job.prepared;
  const outputs: Outputs = new Map();
  for (const handout of decksIn(job)) {
    const { name, title, deck } = handout;
    const twin = handouts.find((other) => other.name.toLowerCase() === `${name}-press`.toLowerCase());
    if (twin)
      job.report.error(
        book.settings.placeOf(['handouts', twin.family]),
        'duplicate-name',
        `${twin.name}.pdf is also the press file of ${name}`,
        { hint: 'rename this handout' },
      );
    const sides: Face['side'][] = deck.cards.some(({ back }) => back) ? ['back', 'front'] : ['front'];
    const faces = deck.cards.flatMap((card) => sides.map((side) => ({ card, side })));
    const anchors = job.pageMaps.get(PRESS_BOOK)?.anchors ?? new Map();
    const bleeds = await bleedsOf(job, handout, faces, { anchors });
    const { pdf } = await printFaces(job, handout, faces, { anchors, bleeds });
    cropToTopLeft(pdf, SLACK);
    prepareForPress(pdf, CARD_BLEED);
    outputs.set(`handouts/${name}-press.pdf`, await saveForPrinter(job, pdf, title));
  }
  return outputs;
}
