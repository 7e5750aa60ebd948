import { frontCover } from '../render/cover-pages.js';
import type { PrintJob } from './print-job.js';

const PIXELS_WIDE = 1600;
const PIXELS_A_POINT = 4 / 3;

/** The front cover as a JPEG, for an e-reader's shelf or a shop's page. */
export function coverPicture({ compiled, printer, progress }: PrintJob): Promise<Uint8Array> {
  const { book, manuscript, styles, studio } = compiled;
  const { paper } = book.settings.data;
  progress('drawing the cover');
  const [width, height] = [
    Math.floor(paper.width * PIXELS_A_POINT),
    Math.floor(paper.height * PIXELS_A_POINT),
  ];
  return printer.withPage(
    { html: frontCover(manuscript, paper, styles), assets: studio.assets.files },
    async (page) => {
      await page.setViewport({ width, height, deviceScaleFactor: PIXELS_WIDE / width });
      return page.screenshot({ type: 'jpeg', quality: 90 });
    },
  );
}
