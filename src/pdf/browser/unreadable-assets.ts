import type { Page } from 'puppeteer-core';
import type { Origin } from '../../book/assets/assets.js';
import type { Report } from '../../diagnostics/report.js';

/** Asks the browser to read each of the author's pictures and fonts, and names those that it cannot. */
export async function reportUnreadable(
  page: Page,
  origins: readonly [address: string, Origin][],
  report: Report,
): Promise<void> {
  for (const [address, { name, type, place }] of origins) {
    if (await page.evaluate(canRead, address, type)) continue;
    const [result, hint] = type.startsWith('font/')
      ? ['another font stands in for it', 'copy or download it again']
      : ['it does not show', 'open it in a picture editor, and save it again'];
    report.warn(place, 'missing-image', `the browser cannot read ${name}, so ${result}`, hint);
  }
}

/** Runs in the browser. */
async function canRead(address: string, type: string): Promise<boolean> {
  try {
    if (type.startsWith('font/')) return Boolean(await new FontFace('trial', `url("${address}")`).load());
    const image = new Image();
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
    // Loading reads only the header. A drawing has no pixels to decode.
    if (!type.includes('svg')) (await createImageBitmap(image)).close();
    return true;
  } catch {
    return false;
  }
}
