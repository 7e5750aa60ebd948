// A picture of each face of a deck, for card printers.
import { slug } from 'github-slugger';
import type { Page } from 'puppeteer-core';
import sharp from 'sharp';
import { fitTitles } from '../../pdf/browser/fit-titles.js';
import { shrinkToFit } from '../../pdf/browser/shrink.js';
import { wholePage } from '../../render/page-shell.js';
import type { Pages } from '../../render/pages.js';
import type { Face, FilledCard } from '../handouts/cards/sheets.js';
import type { Outputs } from '../outputs.js';
import type { PrintJob } from '../print-job.js';
import { hashOfTree } from '../record/hash.js';
import { CARD_BLEED, CARD_PPI, type Deck, decksIn, printFaces } from './faces.js';
import { tabletopGrids } from './tabletop.js';

const PIXELS_A_POINT = 4 / 3;

const pixelsIn = (points: number): number => Math.round((points * CARD_PPI) / 72);

/** Runs in the browser. Shows one face, once its pictures are ready. */
async function showOnly(index: number): Promise<void> {
  for (const [at, sheet] of document.querySelectorAll<HTMLElement>('.card-sheet').entries())
    sheet.style.display = at === index ? '' : 'none';
  const pictures = document.querySelectorAll('.card-sheet')[index]?.querySelectorAll('img') ?? [];
  await Promise.allSettled([...pictures].map((picture) => picture.decode()));
}

function draw(
  { printer, prepared }: PrintJob,
  { shell, parts, paper }: Pages,
  { deck }: Deck,
): Promise<Buffer[]> {
  const body = parts.flatMap((part) => part.body);
  const html = wholePage({ ...shell, sources: "'self' data:", body });
  const viewport = {
    width: Math.ceil(paper.width * PIXELS_A_POINT),
    height: Math.ceil(paper.height * PIXELS_A_POINT),
    deviceScaleFactor: CARD_PPI / 96,
  };
  const [width, height] = [deck.size.width, deck.size.height].map((side) =>
    pixelsIn(side + 2 * CARD_BLEED),
  ) as [number, number];
  return printer.withPage({ html, assets: prepared.context.assets.files, viewport }, async (page: Page) => {
    await page.emulateMediaType('print');
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    await page.evaluate(shrinkToFit);
    await page.evaluate(fitTitles);
    const pictures: Buffer[] = [];
    for (const index of body.keys()) {
      await page.evaluate(showOnly, index);
      const shot = sharp(await page.screenshot({ optimizeForSpeed: true })).extract({
        left: 0,
        top: 0,
        width,
        height,
      });
      pictures.push(await shot.removeAlpha().withDensity(CARD_PPI).png().toBuffer());
    }
    return pictures;
  });
}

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
  const { pages } = await printFaces(job, handout, faces);
  job.progress(`drawing the cards of ${handout.name}`);
  const pictures = await draw(job, pages, handout);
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
