import type { Browser, Page } from 'puppeteer-core';
import { messageOf, UsageError } from '../../diagnostics/problem.js';
import { chooseBrowser } from './choose.js';
import { thisMachine } from './find.js';
import type { Running } from './start.js';
import { type Printable, Tab, TabPool } from './tabs.js';

type Started = Running & { tabs: TabPool };

/** A browser, started when first needed. */
export class Printer {
  private running?: Promise<Started>;

  private start(): Promise<Started> {
    this.running ??= chooseBrowser(thisMachine()).then((running) => ({
      ...running,
      tabs: new TabPool(running.browser),
    }));
    return this.running;
  }

  /** Starts the browser while other work goes on. Unless this is awaited, a failure waits for the first use. */
  warmUp(): Promise<Browser> {
    const starting = this.start().then(({ browser }) => browser);
    starting.catch(() => {});
    return starting;
  }

  /** Tells one browser from another, since each may print differently. */
  async identity(): Promise<string> {
    const { file, version } = await this.start();
    return `${file} ${version}`;
  }

  /** Works in a new tab. */
  withPage<T>(printable: Printable, work: (page: Page) => Promise<T>): Promise<T> {
    return this.withBrowser(async ({ browser }) => {
      const tab = await Tab.in(await browser.newPage());
      return tab.use(printable, work).finally(() => tab.close());
    });
  }

  /** Works in the next free tab, which may hold what earlier work left in the same page. */
  inTab<T>(printable: Printable, work: (page: Page) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.withBrowser(({ tabs }) => tabs.use(printable, work, signal));
  }

  async close(): Promise<void> {
    const starting = this.running;
    this.running = undefined;
    await starting?.then(({ stop }) => stop()).catch(() => {});
  }

  private async withBrowser<T>(work: (started: Started) => Promise<T>): Promise<T> {
    const starting = this.start();
    const started = await starting;
    try {
      return await work(started);
    } catch (error) {
      const stopped = /crashed|Target closed|Printing failed|detached/i.test(messageOf(error));
      if (started.browser.connected && !stopped) throw error;
      if (this.running === starting) await this.close();
      throw new UsageError(
        'the browser stopped while printing',
        'build again; if it recurs, test the browser with "rulepress setup", free some memory or use smaller pictures',
      );
    }
  }
}
