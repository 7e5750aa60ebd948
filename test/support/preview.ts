import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, vi } from 'vitest';
import { CLI } from './cli.js';

/** Starts `rulepress serve` or `rulepress edit`. Gives `{ address, port, stop }`. */
export async function serve(book, { command = 'serve', port = 0, flags = [], cwd, env, cli = CLI } = {}) {
  const args = [cli, command, book, ...(port === null ? [] : [`--port=${port}`]), ...flags];
  const child = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
  const [said] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
  const stop = async () => child.exitCode === null && child.kill('SIGINT') && once(child, 'close');
  const address = /http:\S+/.exec(said)[0];
  return { address, port: new URL(address).port, stop };
}

export const startEditor = (book, options) =>
  serve(book, { command: 'edit', flags: ['--no-open'], ...options });

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });

/** A tab on the preview or the editor, with what a reader can see and do in it. */
export async function openTab(browser, address, viewport = { width: 1000, height: 700 }) {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  await page.setViewport(viewport);
  await page.goto(address);

  const textOf = (selector) =>
    page.$eval(selector, (node) => (node.checkVisibility() ? node.textContent : ''));
  const says = (selector, words) => eventually(async () => expect(await textOf(selector)).toMatch(words));
  /** The words of the pages that are inside the window, from pdf.js's own layer of text. */
  const inSight = () =>
    page.$$eval('.textLayer span[role=presentation]', (spans) => {
      const frame = document.getElementById('sheets').getBoundingClientRect();
      const isInside = ({ top, bottom }) => bottom > frame.top && top < frame.bottom;
      return spans
        .flatMap((span) => (isInside(span.getBoundingClientRect()) ? span.textContent : []))
        .join(' ')
        .replace(/\s+/g, ' ')
        .replace(/ (?=[;).])/g, '');
    });
  /** The middle of some words in the first visible element that has them. */
  const pointOn = async (selector, words) => {
    const found = await page.waitForFunction(
      (within, wanted) => {
        for (const holder of document.querySelectorAll(within)) {
          const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
          for (let node = texts.nextNode(); node; node = texts.nextNode()) {
            const at = node.data.indexOf(wanted);
            if (at < 0) continue;
            const range = document.createRange();
            range.setStart(node, at);
            range.setEnd(node, at + wanted.length);
            const { x, y, width, height } = range.getClientRects()[0] ?? {};
            if (width > 0 && y > 0 && y < innerHeight) return [x + width / 2, y + height / 2];
          }
        }
      },
      { polling: 25 },
      selector,
      words,
    );
    return found.jsonValue();
  };
  const chord = async (key) => {
    await page.keyboard.down('Control');
    await page.keyboard.press(key);
    await page.keyboard.up('Control');
  };
  return {
    page,
    faults,
    textOf,
    says,
    inSight,
    chord,
    pointOn,
    shows: (words) => eventually(async () => expect(await inSight()).toMatch(words)),
    settled: () => says('#status', /^Up to date$/),
    press: async (selector, words) => page.mouse.click(...(await pointOn(selector, words))),
    pageNumber: () => page.$eval('#page', (box) => Number(box.value)),
    async goToPage(number) {
      await page.click('#page');
      await page.keyboard.type(`${number}\n`);
      await page.focus('#sheets');
    },
    async openFile(path) {
      await page.locator(`[data-path="${path}"] .name`).click();
      await page.waitForSelector(`.cm-content[aria-label="${path}"]`);
    },
    async typeAtEnd(text) {
      await page.focus('.cm-content');
      await chord('End');
      await page.$eval(
        '.cm-content',
        (content, pasted) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData('text/plain', pasted);
          content.dispatchEvent(
            new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
          );
        },
        text,
      );
    },
  };
}

/** The same, for one test, which fails if the page threw an error. */
export async function tabForTest(...args) {
  const tab = await openTab(...args);
  onTestFinished(async () => {
    if (!tab.page.isClosed()) await tab.page.close();
    expect(tab.faults).toEqual([]);
  });
  return tab;
}
