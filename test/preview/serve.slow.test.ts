import { readFileSync, renameSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { violations } from '../client/reader.js';
import { edit, makeBook, scratch, writeFiles } from '../support/books.js';
import { readersBrowser } from '../support/browsers.js';
import { rulepress } from '../support/cli.js';
import { eventually, openTab, serve, tabForTest } from '../support/preview.js';

const filler = (pages) => '\n\n::pagebreak\n\nMore.'.repeat(pages);
const lines = (word, count) =>
  Array.from({ length: count }, (_, index) => `The ${word} counts ${index + 100} eels in the weir.`).join(
    '\n\n',
  );
const book = makeBook({
  'book.yaml':
    'paper: a5\ncss: a.css\nhandouts: { card: handouts/card.hbs }\neditions: { gm: {}, player: {} }',
  'rules.yaml': 'values: { bonus: 3 }',
  'a.css': '',
  '1.md': `# One\n\nOpening.${filler(2)}`,
  '2.md': `# Two\n\nThe bonus is :value{of=bonus}; see :page{to=one}. :only[A secret.]{edition=gm}\n\n## Eels\n\n${lines('miller', 60)}`,
  '3.md': `# Three\n\nThe heron waits.${filler(5)}`,
  'handouts/card.hbs': '<p>Card {{bonus}} {{page "two"}}</p>',
});
// The book is reached by a link, which a system's own notices of changes do not follow.
const link = path.join(scratch(), 'linked');
symlinkSync(book, link, 'junction');

const browser = await readersBrowser();
const preview = await serve(link);
const tab = await openTab(browser, preview.address);
const { page, says, shows, settled, inSight } = tab;
beforeAll(settled);
afterAll(async () => {
  await Promise.all([page.close(), preview.stop()]);
  expect(tab.faults).toEqual([]);
});

const widthOfPage = () => page.$eval('.page', (sheet) => sheet.clientWidth);

test('it draws the real pages, and goes to one by its number', async () => {
  await tab.goToPage(6);
  await shows(/Two.*The bonus is 3; see One \(page.3\)/i);
  const inked = await page.$eval('[data-page-number="6"] canvas', (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some((part) => part < 100),
  );
  expect(inked).toBe(true);
  expect(await tab.textOf('#page-count')).toBe(`of ${(await page.$$('.page')).length}`);
});

test('a link leads into another chapter, and a button leads back', async () => {
  await page.locator('[data-page-number="6"] .linkAnnotation a').click();
  await shows(/One.*pening/);
  expect(await tab.pageNumber()).toBe(3);
  await page.click('#back');
  await shows('The bonus is 3');
});

test('a bookmark leads to its heading, and the search to a word in any chapter', async () => {
  await page.click('#open-bookmarks');
  await tab.press('#bookmarks', 'Three');
  await shows('heron waits');
  await tab.chord('f');
  await page.keyboard.type('counts 14');
  await says('#find-count', '1 of 10');
  await shows('counts 140 eels');
  await says('.highlight.selected', 'counts 14');
  // The first two are in the layer of links that pdf.js makes.
  const rules = ['aria-valid-attr-value', 'skip-link', 'page-has-heading-one'].map((id) => [
    id,
    { enabled: false },
  ]);
  expect(await violations(page, { rules: Object.fromEntries(rules) })).toEqual([]);
  await page.keyboard.type('x');
  await says('#find-count', 'Not found');
  await page.keyboard.press('Escape');
  await page.click('#open-bookmarks');
});

test('it zooms, and sets even pages to the left of odd ones', async () => {
  await page.select('#zoom', '1');
  // A5 is 148 mm wide, and a screen has 96 pixels to the inch.
  expect(await widthOfPage()).toBeCloseTo(559, -1);
  await tab.chord('=');
  expect(await widthOfPage()).toBeCloseTo(615, -1);
  await page.select('#zoom', 'page-width');
  await page.click('#facing');
  const [first, second, third] = await page.$$eval('.page', (all) =>
    all.map((sheet) => sheet.getBoundingClientRect().toJSON()),
  );
  expect([first.top < second.top, second.top === third.top, second.left < third.left]).toEqual([
    true,
    true,
    true,
  ]);
  await page.click('#facing');
});

test('the same words stay in view through a resize, a reload and an edit, also where chapters run on', async () => {
  await tab.goToPage(7);
  await page.$eval('#sheets', (sheets) => sheets.scrollBy(0, 500));
  await shows(/counts \d+ eels/);
  const words = /counts \d+ eels/g.exec((await inSight()).slice(60))[0];
  for (const width of [600, 1200, 1000]) {
    await page.setViewport({ width, height: 700 });
    await eventually(async () => expect(await widthOfPage()).toBeCloseTo(width, -2));
    await shows(words);
  }
  await page.reload();
  await settled();
  await shows(words);

  for (const [file, from, to] of [
    ['1.md', 'Opening.', `Opening.${filler(3)}`],
    ['2.md', '## Eels', `${lines('reeve', 37)}\n\n## Eels`],
    ['book.yaml', 'paper: a5', 'paper: a5\nchapter-start: flow'],
    ['1.md', 'Opening.', lines('vicar', 45)],
  ]) {
    const before = await page.$eval(
      '.pdfViewer',
      (all) => Object.assign(all.firstElementChild, { id: 'old' }).id,
    );
    edit(book, file, from, to);
    await page.waitForSelector(`#${before}`, { hidden: true });
    await settled();
    await shows(`miller ${words}`);
  }
  edit(book, 'book.yaml', '\nchapter-start: flow', '');
});

test('a left-hand page stays in view as it becomes a right-hand one, and then a left-hand one again', async () => {
  await page.click('#facing');
  await page.click('#open-bookmarks');
  await settled();
  await tab.press('#bookmarks', 'Three');
  await shows('heron waits');
  const count = () => page.$$eval('.page', (all) => all.length);
  const grow = async () => {
    const before = await count();
    edit(book, '1.md', '# One', '# One\n\nMore.\n\n::pagebreak');
    await eventually(async () => expect(await count()).toBe(before + 1));
    await settled();
  };
  const index = await page.$$eval('.page', (all) =>
    all.findIndex((sheet) => sheet.textContent.includes('heron')),
  );
  if (index % 2 === 0) {
    await grow();
    await tab.press('#bookmarks', 'Three');
  }
  for (const _ of [1, 2]) {
    await grow();
    await shows('heron waits');
  }
  await page.click('#facing');
  await page.click('#open-bookmarks');
});

test('an error appears over the last good pages, with its file and line, until it is fixed', async () => {
  await page.click('#open-bookmarks');
  await tab.press('#bookmarks', 'Two');
  await shows('The bonus is 3');
  edit(book, '2.md', ':value{of=bonus}', ':is[4]{of=bonus}');
  await says('#messages', /2\.md:3:\d+ error stale-value/);
  await says('#status', 'Not up to date');
  edit(book, 'rules.yaml', '3', '4');
  await settled();
  await tab.press('#bookmarks', 'Two');
  await shows('The bonus is 4');
  expect(await tab.textOf('#problems')).toBe('');
});

test('another edition is shown at the same place', async () => {
  await shows('A secret');
  await page.select('#editions', 'player');
  await eventually(async () =>
    expect(await inSight()).toMatch(/bonus is 4; see One \(page.3\)\. (?!A secret)/),
  );
  await settled();
});

test('handouts are shown too, and follow their templates and styles', async () => {
  await page.select('#views', 'card');
  await shows(/^Card 4 Two \(page.\d+\)$/);
  edit(book, 'handouts/card.hbs', 'Card', 'Note');
  await shows(/^Note 4/);
  writeFiles(book, { 'a.css': '.handout p { text-transform: uppercase }' });
  await shows(/^NOTE 4/);
});

test('it says when its folder has gone, and follows again once that is back', async () => {
  renameSync(book, `${book}-away`);
  await says('#status', 'Not up to date');
  await says('#messages', 'there is no book');
  edit(`${book}-away`, 'handouts/card.hbs', 'Note', 'Slip');
  renameSync(`${book}-away`, book);
  await shows(/^SLIP 4/);
  edit(book, 'handouts/card.hbs', 'Slip', 'Chit');
  await shows(/^CHIT 4/);
});

test('a seventh tab follows too', async () => {
  const tabs = [];
  while (tabs.length < 6)
    tabs.push(await tabForTest(browser, `${preview.address}#card`, { width: 300, height: 200 }));
  edit(book, 'handouts/card.hbs', 'Chit', 'Tag');
  await tabs[5].shows(/^TAG 4/);
  await tabs[5].settled();
  await page.bringToFront();
});

const statusOf = (path, headers = {}) =>
  new Promise((resolve) =>
    get(preview.address, { path, headers }, (answer) => resolve(answer.resume().statusCode)),
  );

test('it refuses other hosts, and serves no file by its path', async () => {
  const { port } = new URL(preview.address);
  expect(await statusOf('/', { host: `localhost:${port}` })).toBe(200);
  for (const host of [`example.org:${port}`, `localhost.example.org:${port}`, 'localhost'])
    expect(await statusOf('/', { host })).toBe(403);
  for (const path of [
    '/1.md',
    '/../package.json',
    '/pdf/../../rules.yaml',
    '/%2e%2e/package.json',
    `/${book}/1.md`,
  ])
    expect(await statusOf(path)).toBe(404);
});

test.runIf(process.platform === 'linux')('it listens on loopback only', () => {
  const port = Number(new URL(preview.address).port).toString(16).toUpperCase().padStart(4, '0');
  const sockets = readFileSync('/proc/net/tcp', 'utf8');
  expect(sockets.match(new RegExp(`\\w+(?=:${port} 0+:0+ 0A)`, 'g'))).toEqual(['0100007F']);
});

test('a port that is taken, or a book that is not there, is said plainly', async () => {
  const taken = await rulepress(['serve', book, '--port', new URL(preview.address).port]);
  expect([taken.code, taken.stderr]).toEqual([2, expect.stringContaining('cannot be used')]);
  expect((await rulepress(['serve', 'nowhere'])).code).toBe(2);
});

test('it cannot be asked to read or write a file', async () => {
  const body = JSON.stringify({ path: '1.md', text: 'Gone', base: null });
  for (const name of ['read', 'save', 'remove'])
    expect((await fetch(`${preview.address}call/${name}`, { method: 'POST', body })).status).toBe(404);
});

test('it says when Rulepress has stopped', async () => {
  await preview.stop();
  await says('#status', 'Rulepress has stopped');
});
