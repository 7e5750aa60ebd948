import type { Page } from 'puppeteer-core';
import type { Origin } from '../../book/assets/assets.js';
import type { Report } from '../../diagnostics/report.js';

/** Asks the browser to read each of the author's pictures and fonts, and names those that it cannot. */
export async function reportUnreadable(
  page: Page,
  origins: readonly [address: string, Origin][],
  report: Report,
): Promise<void> {
  const unreadable = await page.evaluate(unreadableAmong, origins);
  for (const [address, origin] of origins) if (unreadable.includes(address)) warnUnreadable(origin, report);
}

export function warnUnreadable({ name, type, place }: Origin, report: Report): void {
  const [result, hint] = type.startsWith('font/')
    ? ['another font stands in for it', 'copy or download it again']
    : ['it does not show', 'open it in a picture editor, and save it again'];
  report.warn(place, 'missing-image', `the browser cannot read ${name}, so ${result}`, hint);
}

/** Runs in the browser. Gives the addresses of the pictures and fonts that it cannot read. */
export async function unreadableAmong(assets: readonly [address: string, Origin][]): Promise<string[]> {
  const unreadable: string[] = [];
  for (const [address, { type }] of assets) {
    try {
      if (type.startsWith('font/')) await new FontFace('trial', `url("${address}")`).load();
      else {
        const image = new Image();
        await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: address }));
        // Loading reads only the header. A drawing has no pixels to decode.
        if (!type.includes('svg')) (await createImageBitmap(image)).close();
      }
    } catch {
      unreadable.push(address);
    }
  }
  return unreadable;
}
