import { frontCover } from './press/cover.js';
import type { PrintJob } from './print-job.js';

const PIXELS_WIDE = 1600;
const PIXELS_A_POINT = 4 / 3;

/** The front cover as a JPEG, for an e-reader's shelf or a shop's page. */
export function coverPicture({ prepared, printer, progress }: PrintJob): Promise<Uint8Array> {
  const { book, manuscript, styles, context } = prepared;
  const { paper } = book.settings.data;
  progress('drawing the cover');
  const [width, height] = [
    Math.floor(paper.width * PIXELS_A_POINT),
    Math.floor(paper.height * PIXELS_A_POINT),
  ];
  const viewport = { width, height, deviceScaleFactor: PIXELS_WIDE / width };
  const html = frontCover(manuscript, paper, styles);
  return printer.withPage({ html, assets: context.assets.files, viewport }, async (page) => {
    await page.evaluate(drawAfresh);
    return page.screenshot({ type: 'jpeg', quality: 90 });
  });
}

/** Runs in the browser. What was drawn while fonts were loading would otherwise leave traces in the picture. */
async function drawAfresh(): Promise<void> {
  for (const hidden of [true, false]) {
    document.body.hidden = hidden;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  }
}
