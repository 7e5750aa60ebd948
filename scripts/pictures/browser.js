// Takes pictures of web pages.
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { launchReadersBrowser } from '../readers-browser.js';

// Pixels to a CSS pixel, as the page is drawn and as it is kept.
const [DENSITY, SCALE] = [2, 1.25];

export const DESKTOP = { width: 1040, height: 700, scheme: 'light' };
export const PHONE = { width: 390, height: 700, scheme: 'dark', isMobile: true, hasTouch: true };

let running;

export async function stopBrowser() {
  await (await running)?.close();
}

/** Opens a file or an address as a new reader, runs `act`, and gives a picture of the element that it returns, or else of the window. */
export async function screenshot(file, { scheme, ...viewport }, act) {
  running ??= launchReadersBrowser();
  const context = await (await running).createBrowserContext();
  try {
    const page = await context.newPage();
    await page.setViewport({ ...viewport, deviceScaleFactor: DENSITY });
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: scheme },
      { name: 'prefers-reduced-motion', value: 'reduce' },
    ]);
    await page.goto(file.startsWith('http:') ? file : pathToFileURL(file).href);
    await page.evaluate(() => document.fonts.ready);
    const subject = (await act?.(page)) ?? page;
    await page.evaluate(() => document.activeElement?.blur());
    const shot = sharp(await subject.screenshot({ captureBeyondViewport: false }));
    const { width } = await shot.metadata();
    return await shot.resize(Math.round((width / DENSITY) * SCALE)).toBuffer();
  } finally {
    await context.close();
  }
}

/** Presses a control, even one that is in a closed menu. */
export async function press(page, selector) {
  await page.waitForSelector(selector);
  await page.$eval(selector, (control) => control.click());
}
