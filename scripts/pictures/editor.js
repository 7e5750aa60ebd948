// Pictures of the editor and the preview, taken while following docs/first-book.md.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { copyBook, ROOT, rulepress, writeBook } from './books.js';
import { screenshot } from './browser.js';

const WINDOW = { width: 1280, height: 720, scheme: 'light' };

const settled = (page) =>
  page.waitForFunction(() => /up to date/i.test(document.getElementById('status')?.textContent), {
    timeout: 0,
  });

async function showing(command, book, act, window = WINDOW) {
  const args = [
    path.join(ROOT, 'dist/cli/main.js'),
    command,
    book,
    '--port=0',
    ...(command === 'edit' ? ['--no-open'] : []),
  ];
  const server = spawn(process.execPath, args);
  try {
    const [address] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
    return await screenshot(address, window, async (page) => {
      await act(page);
      await setTimeout(1500);
    });
  } finally {
    server.kill('SIGINT');
  }
}

function starter() {
  const book = writeBook({});
  rulepress('init', book);
  return book;
}

async function open(page, file, line) {
  await settled(page);
  await page.locator(`[data-path="${file}"] .name`).click();
  await page.waitForSelector(`.cm-content[aria-label="${file}"]`);
  if (line) await page.locator(`.cm-line::-p-text(${line})`).click();
}

export const EDITOR = {
  editor: () =>
    showing('edit', copyBook('content/live-stock'), async (page) => {
      await settled(page);
      await page.locator('[data-group=chapters] li:nth-child(4) .name').click();
      await setTimeout(3000);
    }),

  'editor-start': () =>
    showing(
      'edit',
      writeBook({}),
      async (page) => {
        await page.waitForSelector('#start img');
        await page.$eval('#start code', (folder) => folder.replaceChildren('Documents/my-game'));
      },
      { ...WINDOW, width: 1100, height: 810 },
    ),

  'editor-fix'() {
    const book = starter();
    return showing('edit', book, async (page) => {
      await open(page, 'playing.md');
      const rules = path.join(book, 'rules.yaml');
      writeFileSync(rules, readFileSync(rules, 'utf8').replace('hours: 8', 'hours: 6'));
      await page.waitForSelector('.cm-lintRange-error');
    });
  },

  'editor-race'() {
    const book = starter();
    const manual = readFileSync(path.join(ROOT, 'docs/first-book.md'), 'utf8');
    for (const [, file, text] of manual.matchAll(/^```(?:yaml|md) (\S+)\n([\s\S]*?)^```/gm))
      appendFileSync(path.join(book, file), `\n${text}`);
    return showing('edit', book, async (page) => {
      await open(page, 'running.md');
      await page.keyboard.down('Control');
      await page.keyboard.press('End');
      await page.keyboard.up('Control');
      await page.click('#insert');
      await page.locator('.menu button::-p-text(race)').click();
      await page.$eval('.cm-scroller', (text) => text.scrollBy(0, 200));
      await setTimeout(1000);
      await settled(page);
      await setTimeout(2000);
    });
  },

  preview: () =>
    showing(
      'serve',
      copyBook('content/live-stock'),
      async (page) => {
        await settled(page);
        await page.click('#open-bookmarks');
        await page.click('#facing');
        await page.select('#zoom', 'page-fit');
        await page.click('#page');
        await page.keyboard.type('12\n');
        await setTimeout(2000);
      },
      { ...WINDOW, width: 1200 },
    ),
};
