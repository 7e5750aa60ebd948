// Pictures of a deck's faces, each with a full bleed.
import sharp from 'sharp';
import { fitTitles } from '../../pdf/browser/fit-titles.js';
import { shrinkToFit } from '../../pdf/browser/shrink.js';
import { wholePage } from '../../render/page-shell.js';
import type { Face } from '../handouts/cards/sheets.js';
import type { PrintJob } from '../print-job.js';
import { CARD_BLEED, CARD_PPI, type Deck, type FaceSetup, facePages } from './faces.js';

const PIXELS_A_POINT = 4 / 3;
/** The browser rounds a card's edges, and blends them with the paper. */
const RAGGED_PIXELS = 3;

export const pixelsIn = (points: number): number => Math.round((points * CARD_PPI) / 72);

/** How many pixels of each edge the deck does not paint itself. */
export const edgeOf = ({ deck }: Deck): number =>
  deck.bleed < CARD_BLEED ? pixelsIn(CARD_BLEED - deck.bleed) + RAGGED_PIXELS : 0;

/** Runs in the browser. Shows one face, once its pictures are ready. */
async function showOnly(index: number): Promise<void> {
  for (const [at, sheet] of document.querySelectorAll<HTMLElement>('.card-sheet').entries())
    sheet.style.display = at === index ? '' : 'none';
  const pictures = document.querySelectorAll('.card-sheet')[index]?.querySelectorAll('img') ?? [];
  await Promise.allSettled([...pictures].map((picture) => picture.decode()));
}

export function drawFaces(
  job: PrintJob,
  handout: Deck,
  faces: readonly Face[],
  setup: FaceSetup,
): Promise<Buffer[]> {
  job.progress(`drawing the cards of ${handout.name}`);
  const { shell, parts, paper } = facePages(job, handout, faces, setup);
  const html = wholePage({ ...shell, sources: "'self' data:", body: parts.flatMap((part) => part.body) });
  const viewport = {
    width: Math.ceil(paper.width * PIXELS_A_POINT),
    height: Math.ceil(paper.height * PIXELS_A_POINT),
    deviceScaleFactor: CARD_PPI / 96,
  };
  const [{ size }, edge] = [handout.deck, edgeOf(handout)];
  const inside = (side: number): number => pixelsIn(side + 2 * CARD_BLEED) - 2 * edge;
  const painted = { left: edge, top: edge, width: inside(size.width), height: inside(size.height) };
  const stretch = { left: edge, top: edge, right: edge, bottom: edge, extendWith: 'copy' } as const;
  return job.printer.withPage({ html, assets: job.prepared.context.assets.files, viewport }, async (page) => {
    await page.emulateMediaType('print');
    await page.evaluate(() => document.fonts.ready.then(() => {}));
    await page.evaluate(shrinkToFit);
    await page.evaluate(fitTitles);
    const pictures: Buffer[] = [];
    for (const index of faces.keys()) {
      await page.evaluate(showOnly, index);
      const shot = sharp(await page.screenshot({ optimizeForSpeed: true }))
        .extract(painted)
        .extend(stretch);
      pictures.push(await shot.removeAlpha().withDensity(CARD_PPI).png().toBuffer());
    }
    return pictures;
  });
}
