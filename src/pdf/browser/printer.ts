import type { Browser, Page, Viewport } from 'puppeteer-core';
import { messageOf, UsageError } from '../../diagnostics/problem.js';
import { chooseBrowser } from './choose.js';
import { thisMachine } from './find.js';
import type { Running } from './start.js';

/** A page of HTML and every file that it may load. */
export interface Printable {
  html: string;
  assets: ReadonlyMap<string, { bytes: Uint8Array; type: string }>;
  viewport?: Viewport;
}

/** Never looked up: each request is answered from memory, or refused. */
const ORIGIN = 'http://book.invalid/';

/** A browser, started when first needed, that sees nothing but what it is handed. */
export class Printer {
  private running?: Promise<Running>;

  private start(): Promise<Running> {
    this.running ??= chooseBrowser(thisMachine());
    return this.running;
  }

  /** Starts the browser while other work goes on. Unless this is awaited, a failure waits for the first use. */
  warmUp(): Promise<Browser> {
    const starting = this.start().then(({ browser }) => browser);
    starting.catch(() => {});
    return starting;
  }

  async withPage<T>(printable: Printable, work: (page: Page) => Promise<T>): Promise<T> {
    const starting = this.start();
    const { browser } = await starting;
    let page: Page | undefined;
    try {
      const opened = await browser.newPage();
      page = opened;
      const crashed = new Promise<never>((_, reject) => opened.once('error', reject));
      return await Promise.race([crashed, load(opened, printable).then(() => work(opened))]);
    } catch (error) {
      if (browser.connected && !/crashed|Target closed|Printing failed|detached/i.test(messageOf(error)))
        throw error;
      if (this.running === starting) await this.close();
      throw new UsageError(
        'the browser stopped while printing',
        'build again; if it recurs, test the browser with "rulepress setup", free some memory or use smaller pictures',
      );
    } finally {
      await page?.close().catch(() => {});
    }
  }

  async close(): Promise<void> {
    const starting = this.running;
    this.running = undefined;
    await starting?.then(({ stop }) => stop()).catch(() => {});
  }
}

async function load(page: Page, { html, assets, viewport }: Printable): Promise<void> {
  if (viewport) await page.setViewport(viewport);
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const url = request.url();
    const asset = url.startsWith(ORIGIN) ? assets.get(url.slice(ORIGIN.length)) : undefined;
    const answer =
      url === ORIGIN
        ? { contentType: 'text/html; charset=utf-8', body: html }
        : asset && { contentType: asset.type, body: asset.bytes };
    (answer ? request.respond(answer) : url.startsWith('data:') ? request.continue() : request.abort()).catch(
      () => {},
    );
  });
  await page.goto(ORIGIN, { waitUntil: 'load', timeout: 0 });
  // A font that only a margin box uses would otherwise not be loaded in time.
  await page.evaluate(() =>
    Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => {}),
  );
}

export const printPage = (page: Page, tagged: boolean): Promise<Uint8Array> =>
  page.pdf({ preferCSSPageSize: true, printBackground: true, tagged, timeout: 0, waitForFonts: false });
