import type { Page } from 'puppeteer-core';

interface Picture {
  bytes: Uint8Array;
  type: string;
  /** In CSS pixels. */
  width: number;
}

/** Pixels to a CSS pixel: sharp on a 300 ppi e-reader. */
const SCALE = 3;
const LONGEST_SIDE = 2400;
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

/** Any picture that the browser can read as a PNG, or as a JPEG if that is far smaller. */
export async function convertPicture(page: Page, address: string): Promise<Picture | undefined> {
  const scale = /^data:image\/svg|\.svg$/i.test(address) ? SCALE : 1;
  const made = await page.evaluate(redraw, address, scale, LONGEST_SIDE).catch((error) => {
    if (/decode|tainted/i.test(String(error))) return undefined;
    throw error;
  });
  const [, type, data] = /^data:(.+?);base64,(.+)/.exec(made?.url ?? '') ?? [];
  return made && type && data ? { bytes: Buffer.from(data, 'base64'), type, width: made.width } : undefined;
}

/** Runs in the browser. */
async function redraw(
  address: string,
  scale: number,
  longest: number,
): Promise<{ url: string; width: number }> {
  const image = new Image();
  image.src = address;
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const factor = Math.min(scale, longest / Math.max(width, height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * factor) || 1;
  canvas.height = Math.ceil(height * factor) || 1;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
  const opaque = data.every((value, index) => index % 4 !== 3 || value === 255);
  const [png, jpeg] = [canvas.toDataURL('image/png'), canvas.toDataURL('image/jpeg', 0.9)];
  return { url: opaque && jpeg.length * 2 < png.length ? jpeg : png, width };
}
