import puppeteer, { type Browser, type Page, type Viewport } from 'puppeteer-core';
import { messageOf, UsageError } from '../diagnostics/problem.js';
import { findBrowser, thisMachine } from './find-browser.js';

/** A page of HTML and every file that it may load. */
export interface Printable {
  html: string;
  assets: ReadonlyMap<string, { bytes: Uint8Array; type: string }>;
  viewport?: Viewport;
}

/** Never looked up: each request is answered from memory, or refused. */
const ORIGIN = 'http://book.invalid/';

/** The first version that prints margin boxes. */
const OLDEST_VERSION = 131;

const FLAGS = [
  // Without it, browsers break lines differently.
  '--font-render-hinting=none',
  '--disable-gpu',
  '--disable-quic',
  '--disable-component-update',
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

async function launch(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) {
    throw new UsageError(
      'a PDF or EPUB needs Chrome, Chromium or Edge, and none was found',
      'run "rulepress setup", or build with --format html',
    );
  }
  const hint = 'set RULEPRESS_BROWSER to a current Chrome, Chromium or Edge';
  const browser = await puppeteer
    .launch({
      executablePath,
      headless: /headless.shell/.test(executablePath) ? 'shell' : true,
      // Over a pipe, the browser ends when this process does, however that happens.
      pipe: true,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
      protocolTimeout: 20 * 60_000,
      args: [...FLAGS, ...(thisMachine().isRoot ? ['--no-sandbox'] : [])],
    })
    .catch((error) => {
      throw new UsageError(`${executablePath} did not start: ${messageOf(error).split('\n')[0]}`, hint);
    });
  const version = Number(/\d+/.exec(await browser.version())?.[0]);
  if (version >= OLDEST_VERSION) return browser;
  await browser.close();
  throw new UsageError(
    `${executablePath} is version ${version}; page numbers need ${OLDEST_VERSION} or later`,
    hint,
  );
}

/** A browser, started when first needed, that sees nothing but what it is handed. */
export class Printer {
  private browser?: Promise<Browser>;

  /** Starts the browser while other work goes on. Unless this is awaited, a failure waits for the first use. */
  warmUp(): Promise<Browser> {
    this.browser ??= launch();
    this.browser.catch(() => {});
    return this.browser;
  }

  async withPage<T>(printable: Printable, work: (page: Page) => Promise<T>): Promise<T> {
    const starting = this.warmUp();
    const browser = await starting;
    let page: Page | undefined;
    try {
      const opened = await browser.newPage();
      page = opened;
      const crashed = new Promise<never>((_, reject) => opened.once('error', reject));
      return await Promise.race([crashed, load(opened, printable).then(() => work(opened))]);
    } catch (error) {
      if (browser.connected && !/crashed|Target closed|Printing failed|detached/i.test(messageOf(error)))
        throw error;
      if (this.browser === starting) await this.close();
      throw new UsageError(
        'the browser stopped while printing',
        'build again; if it recurs, free some memory or use smaller pictures',
      );
    } finally {
      await page?.close().catch(() => {});
    }
  }

  async close(): Promise<void> {
    const starting = this.browser;
    this.browser = undefined;
    await starting?.then((browser) => browser.close()).catch(() => {});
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
