import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { extractText } from 'unpdf';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { edit, makeBook, writeFiles } from '../support/books.js';
import { readersBrowser } from '../support/browsers.js';
import { rulepress } from '../support/cli.js';
import { serve } from '../support/preview.js';

const filler = (pages) => '\n\n::pagebreak\n\nMore.'.repeat(pages);
const book = makeBook({
  'book.yaml': 'paper: a5\ncss: a.css\nhandouts: { card: handouts/card.hbs }',
  'rules.yaml': 'values: { bonus: 3 }',
  'a.css': '',
  '1.md': `# One\n\nOpening.${filler(2)}`,
  '2.md': `# Two\n\nThe bonus is :value{of=bonus}; see :page{to=one}.${filler(3)}`,
  'handouts/card.hbs': '<p>Card {{bonus}} {{page "two"}}</p>',
});

const browser = await readersBrowser();
const preview = await serve(book);
const page = await browser.newPage();
page.setDefaultTimeout(0);
afterAll(() => preview.stop());

const eventually = (check) => vi.waitFor(check, { timeout: 90_000, interval: 20 });
const textOf = (selector) => page.$eval(selector, (node) => node.textContent);
/** The words of the page at the top of the window. */
const inSight = () => page.evaluate(() => document.elementFromPoint(innerWidth / 2, 200).textContent);
const settled = () => eventually(async () => expect(await textOf('#status')).toBe('Up to date'));

beforeAll(async () => {
  await page.goto(preview.address);
  await settled();
  await page.$eval('#sheets > :nth-child(6)', (sheet) => sheet.scrollIntoView());
});

test('it draws the real pages', async () => {
  await eventually(async () =>
    expect(await inSight()).toMatch(/6.*Two.*The bonus is 3; see One \(page.3\)/i),
  );
  const inked = await page.$eval('#sheets > :nth-child(6) canvas', (canvas) =>
    canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height)
      .data.some((part) => part < 100),
  );
  expect(inked).toBe(true);
  expect(await page.$$('#sheets > div')).toHaveLength(9);
});

test('an edited chapter is printed alone, on its own side and with its own page numbers', async () => {
  const shown = () =>
    page.$$eval('#sheets > div', (all) => all.map((sheet) => sheet.dataset.shows.split('/')[0]));
  const before = await shown();
  edit(book, '2.md', 'The bonus', 'Your bonus');
  await eventually(async () => expect(await inSight()).toContain('Your bonus'));
  await settled();
  expect((await shown()).map((pdf, index) => pdf !== before[index])).toEqual(
    before.map((_, index) => index > 4),
  );
  const [pdf, number] = await page.$eval('#sheets > :nth-child(6)', (sheet) =>
    sheet.dataset.shows.split('/'),
  );
  const { text } = await extractText(
    new Uint8Array(await (await fetch(`${preview.address}pdf/${pdf}`)).arrayBuffer()),
  );
  expect(text[number - 1].replace(/\s/g, '')).toBe('6TwoYourbonusis3;seeOne(page3).');
});

test("the reader's place is kept when an earlier chapter grows", async () => {
  edit(book, '1.md', 'Opening.', `Opening.${filler(3)}`);
  await eventually(async () => expect(await inSight()).toMatch(/9.*Your bonus/));
  await settled();
});

test('an error appears over the last good pages, with its file and line, until it is fixed', async () => {
  edit(book, '2.md', ':value{of=bonus}', ':is[4]{of=bonus}');
  await eventually(async () => expect(await textOf('#messages')).toMatch(/2\.md:3:\d+ error stale-value/));
  expect(await page.$eval('#messages', (node) => node.checkVisibility())).toBe(true);
  expect(await inSight()).toContain('Your bonus is 3');
  edit(book, 'rules.yaml', '3', '4');
  await eventually(async () => expect(await inSight()).toContain('Your bonus is 4'));
  expect(await page.$eval('#problems', (node) => node.hidden)).toBe(true);
});

test('handouts are shown too, and follow their templates and styles', async () => {
  await page.select('#views', 'card');
  await eventually(async () => expect(await inSight()).toMatch(/^Card 4 Two \(page.\d+\)$/));
  edit(book, 'handouts/card.hbs', 'Card', 'Note');
  await eventually(async () => expect(await inSight()).toMatch(/^Note 4/));
  writeFiles(book, { 'a.css': 'p { text-transform: uppercase }' });
  await eventually(async () => expect(await inSight()).toMatch(/^NOTE 4/));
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
