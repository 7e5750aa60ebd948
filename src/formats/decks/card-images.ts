// A picture of each face of a deck, for card printers.
import { slug } from 'github-slugger';
import type { Face, FilledCard } from '../handouts/cards/sheets.js';
import { bookAnchors } from '../handouts/print.js';
import type { Outputs } from '../outputs.js';
import type { PrintJob } from '../print-job.js';
import { hashOfTree } from '../record/hash.js';
import { drawFaces, pixelsIn } from './draw-faces.js';
import { CARD_BLEED, type Deck, decksIn, printFaces } from './faces.js';
import { tabletopGrids } from './tabletop.js';

async function imagesOf(job: PrintJob, handout: Deck): Promise<Outputs> {
  const { cards } = handout.deck;
  const copies = new Map<FilledCard, number>();
  for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + 1);
  const distinct = [...copies.keys()];
  const backOf = new Map(distinct.map((card) => [card, hashOfTree(card.back ?? [])]));
  const backs = cards.some(({ back }) => back)
    ? [...new Map(distinct.map((card) => [backOf.get(card), card])).values()]
    : [];
  const faces: Face[] = [
    ...distinct.map((card): Face => ({ card, side: 'front' })),
    ...backs.map((card): Face => ({ card, side: 'back' })),
  ];
  const setup = { anchors: await bookAnchors(job) };
  // Only a PDF can be read back for faults.
  await printFaces(job, handout, faces, setup);
  const pictures = await drawFaces(job, handout, faces, setup);
  const fronts = new Map(distinct.map((card, index) => [card, pictures[index] as Buffer]));
  const behind = new Map(backs.map((card, index) => [backOf.get(card), pictures[distinct.length + index]]));
  const sidesOf = (card: FilledCard) => ({
    front: fronts.get(card) as Buffer,
    back: behind.get(backOf.get(card)),
  });

  const files: Outputs = new Map();
  const folder = `handouts/${handout.name}`;
  for (const [index, card] of distinct.entries()) {
    const number = `${index + 1}`.padStart(`${distinct.length}`.length, '0');
    const count = (copies.get(card) as number) > 1 ? `x${copies.get(card)}` : '';
    const stem = [number, slug(card.name).slice(0, 40), count].filter(Boolean).join('-');
    const { front, back } = sidesOf(card);
    files.set(`${folder}/${stem}-front.png`, front);
    if (back) files.set(`${folder}/${backs.length > 1 ? `${stem}-` : ''}back.png`, back);
  }
  for (const [name, grid] of await tabletopGrids(cards.map(sidesOf), pixelsIn(CARD_BLEED)))
    files.set(`${folder}-tabletop/${name}`, grid);
  return files;
}

export async function drawCardImages(job: PrintJob): Promise<Outputs> {
  const decks = decksIn(job);
  if (decks.length === 0)
    job.report.warn(
      job.prepared.book.settings.placeOf(['handouts']),
      'no-cards',
      'card-images makes nothing, since this book has no cards',
      'add a handout with "kind: cards", or leave out that format',
    );
  const files: Outputs = new Map();
  for (const deck of decks) for (const [name, picture] of await imagesOf(job, deck)) files.set(name, picture);
  return files;
}
