import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { makeBook, ROOT } from '../support/books.js';
import { shippedPage } from '../support/shipped.js';
import { marsh } from './fixture.js';
import { answered, open, setScheme, violations, webEdition } from './reader.js';

const CONTRAST = { runOnly: ['color-contrast', 'link-in-text-block'] };

const widthOf = (page) => page.evaluate(() => Math.max(document.documentElement.scrollWidth, innerWidth));

/** What sticks out of the screen without a region to scroll in. */
const cutOff = (page) =>
  page.$$eval('#rp-text :not(.rp-scroll *, svg *)', (nodes) =>
    nodes.filter((node) => node.getBoundingClientRect().right > innerWidth).map((node) => node.outerHTML),
  );

describe.each([
  ['elementary', () => shippedPage('elementary'), true],
  ['live-stock', () => shippedPage('live-stock'), true],
  ['twice-forsaken-earth', () => shippedPage('twice-forsaken-earth'), true],
  ['the starter', () => webEdition(path.join(ROOT, 'templates/starter')), true],
  ['a book with something of everything', () => webEdition(marsh()), false],
])('%s', (_, build, hasMechanics) => {
  let built: Promise<string>;
  const file = () => {
    built ??= build();
    return built;
  };

  test.each([
    ['a desktop, light', { scheme: 'light' }],
    ['a phone, dark', { scheme: 'dark', phone: true }],
  ])('passes axe on %s, with each tool open', async (_, device) => {
    const page = await open(await file(), device);
    await page.$$eval('main .rp-roller button', (buttons) => buttons.map((button) => button.click()));
    expect(await violations(page)).toEqual([]);
    await page.click('#rp-open-search');
    await page.keyboard.type('the');
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press('Escape');
    expect((await page.$('#rp-open-mechanics')) !== null).toBe(hasMechanics);
    if (hasMechanics) {
      await page.click('#rp-open-mechanics');
      await page.click('.rp-roll');
      await answered(page);
      expect(await violations(page)).toEqual([]);
      expect(await page.$eval('#rp-mechanics', (box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await page.keyboard.press('Escape');
    }
    if (await page.$('#rp-open-decks')) {
      await page.click('#rp-open-decks');
      await page.click('.rp-draw', { count: 2 });
      expect(await violations(page)).toEqual([]);
      await page.keyboard.press('Escape');
    }
    if (!device.phone) return;
    await page.click('#rp-open-menu');
    expect(await violations(page)).toEqual([]);
  });

  test.each([true, false])('fits a phone (scripts: %s)', async (scripts) => {
    const page = await open(await file(), { phone: true, scripts });
    expect(await widthOf(page)).toBe(360);
    expect(await cutOff(page)).toEqual([]);
  });
});

const SAMPLE =
  '# A\n\nSee [b](#b).\n\n## B\n\n:::sidebar[Note]\nSee [a](#a).\n:::\n\n| d4 | Is |\n|-|-|\n| 1-2 | Low |\n| 3-4 | High |';

const paperOf = (page) =>
  page.evaluate(() => {
    const context = document.createElement('canvas').getContext('2d');
    context.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
    context.fillRect(0, 0, 1, 1);
    return context.getImageData(0, 0, 1, 1).data[1] < 60 ? 'dark' : 'light';
  });

test.each(['gold', 'navy', '#f00', '#000', 'hsl(120, 100%, 50%)', 'rgb(119, 119, 119)'])(
  'the accent %s can be read in the dark',
  async (accent) => {
    const book = makeBook({ 'a.md': SAMPLE, 'book.yaml': `cover: false\ncolours: { accent: "${accent}" }` });
    const page = await open(await webEdition(book), { scheme: 'dark' });
    expect(await paperOf(page)).toBe('dark');
    expect(await violations(page, CONTRAST)).toEqual([]);
  },
);

test('a book on black paper gets a light scheme', async () => {
  const book = makeBook({
    'a.md': SAMPLE,
    'book.yaml':
      'cover: false\ncss: a.css\ncolours: { page: black, text: "#eee", tint: "#222", accent: gold }',
    'a.css': ':root { --on-accent: #000 }',
  });
  const page = await open(await webEdition(book));
  for (const scheme of ['light', 'dark']) {
    await setScheme(page, scheme);
    expect(await paperOf(page)).toBe(scheme);
    expect(await violations(page, CONTRAST)).toEqual([]);
  }
});

test('axe sees faint text in either scheme', async () => {
  const book = makeBook({ 'a.md': '# A\n\n<p style="color: #ddd">Faint words</p>' });
  const page = await open(await webEdition(book));
  for (const scheme of ['light', 'dark']) {
    await setScheme(page, scheme);
    expect(await violations(page, CONTRAST)).toHaveLength(1);
  }
});

test('the scheme follows the system until it is switched, is remembered, and is light in print', async () => {
  const page = await open(await webEdition(makeBook({ 'a.md': SAMPLE })), { scheme: 'dark' });
  const state = async () => [
    await paperOf(page),
    await page.$eval('#rp-scheme', (button) => button.ariaPressed),
  ];
  expect(await state()).toEqual(['dark', 'true']);
  await page.click('#rp-scheme');
  await page.reload();
  expect(await state()).toEqual(['light', 'false']);
  await page.click('#rp-scheme');
  await setScheme(page, 'light');
  expect(await paperOf(page)).toBe('light');
  await page.click('#rp-scheme');
  expect(await paperOf(page)).toBe('dark');
  await page.emulateMediaType('print');
  expect(await paperOf(page)).toBe('light');
  await page.evaluate(() => localStorage.clear());
});
