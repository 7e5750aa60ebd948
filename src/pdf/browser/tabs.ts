import { availableParallelism } from 'node:os';
import type { Browser, Page, Viewport } from 'puppeteer-core';
import { answerRequests, type Served } from './session.js';

/** A page of HTML and every file that it may load. */
export interface Printable {
  html: string;
  assets: ReadonlyMap<string, Served>;
  viewport?: Viewport;
}

/** Never looked up: each request is answered from memory, or refused. */
const ORIGIN = 'http://book.invalid/';

/** Each tab is a process with its own memory, and one Node process cannot keep more of them busy. */
const MAX_TABS = 8;

/** A browser tab that sees nothing but what it is handed. */
export class Tab {
  private shown?: Printable;
  private readonly crashed: Promise<never>;

  private constructor(private readonly page: Page) {
    this.crashed = new Promise((_, reject) => page.once('error', reject));
    this.crashed.catch(() => {});
  }

  static async in(page: Page): Promise<Tab> {
    const tab = new Tab(page);
    await answerRequests(page, (url) => tab.fileAt(url));
    return tab;
  }

  shows({ html }: Printable): boolean {
    return this.shown?.html === html;
  }

  /** Loads the page unless it is there already, and does the work. */
  use<T>(printable: Printable, work: (page: Page) => Promise<T>): Promise<T> {
    return Promise.race([this.crashed, this.load(printable).then(() => work(this.page))]);
  }

  close(): Promise<void> {
    return this.page.close().catch(() => {});
  }

  private fileAt(url: string): Served | undefined {
    if (!this.shown || !url.startsWith(ORIGIN)) return undefined;
    if (url === ORIGIN) return { bytes: Buffer.from(this.shown.html), type: 'text/html; charset=utf-8' };
    return this.shown.assets.get(url.slice(ORIGIN.length));
  }

  private async load(printable: Printable): Promise<void> {
    const loaded = this.shows(printable);
    this.shown = printable;
    if (loaded) return;
    if (printable.viewport) await this.page.setViewport(printable.viewport);
    await this.page.goto(ORIGIN, { waitUntil: 'load', timeout: 0 });
    // A font that only a margin box uses would otherwise not be loaded in time.
    await this.page.evaluate(() =>
      Promise.allSettled([...document.fonts].map((font) => font.load())).then(() => {}),
    );
  }
}

/** As many tabs as there are cores, which stay open between one piece of work and the next. */
export class TabPool {
  private readonly idle: Tab[] = [];
  private readonly waiting: (() => void)[] = [];
  private opened = 0;
  private free = Math.min(availableParallelism(), MAX_TABS);

  constructor(private readonly browser: Browser) {}

  /** Work starts in the order that it was asked for. */
  async use<T>(printable: Printable, work: (page: Page) => Promise<T>, signal?: AbortSignal): Promise<T> {
    if (this.free-- <= 0) await new Promise<void>((start) => this.waiting.push(start));
    let tab: Tab | undefined;
    try {
      signal?.throwIfAborted();
      const ready = this.idle.findIndex((one) => one.shows(printable));
      tab = this.idle.splice(Math.max(ready, 0), 1)[0] ?? (await Tab.in(await this.blankPage()));
      const result = await tab.use(printable, work);
      this.idle.push(tab);
      return result;
    } catch (error) {
      await tab?.close();
      throw error;
    } finally {
      this.free++;
      this.waiting.shift()?.();
    }
  }

  /** The browser starts with one tab, which is ready sooner than a new one. */
  private async blankPage(): Promise<Page> {
    const [first] = this.opened++ === 0 ? await this.browser.pages() : [];
    return first ?? this.browser.newPage();
  }
}
