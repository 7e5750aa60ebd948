import type { Page } from 'puppeteer-core';

interface Picture {
  bytes: Uint8Array;
  type: string;
  /** In CSS pixels. */
  width: number;
}

/** Pixels to a CSS pixel: sharp on a 300 ppi e-reader. */
const SCALE = 3;
const VIEWPORT = { width: 600, height: 800, deviceScaleFactor: SCALE };

/** One element of the page as a PNG, unless it takes no room. */
export async function photograph(page: Page, selector: string): Promise<Picture | undefined> {
  if (page.viewport()?.deviceScaleFactor !== SCALE) {
    await page.setViewport(VIEWPORT);
    // Until a frame has been drawn at the new scale, the edges of shapes vary from run to run.
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }
  const element = await page.$(selector);
  const box = await element?.boundingBox();
  if (!element || !box || box.width < 1 || box.height < 1) return undefined;
  return { bytes: await element.screenshot({ type: 'png' }), type: 'image/png', width: box.width };
}
