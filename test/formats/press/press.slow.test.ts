import { readFileSync } from 'node:fs';
import { PDF } from '@libpdf/core';
import { describe, expect, test } from 'vitest';
import { fontsNotEmbedded } from '../../../src/pdf/edit/press.js';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';
import { shapesOf } from '../../support/shapes.js';

const pagesOf = (count) =>
  `# One\n\n[Link](https://example.org) :page{to=one}${'\n\n::pagebreak\n\nWords.'.repeat(count - 1)}`;
const press = (settings, text, files = {}) =>
  build(
    makeBook({ 'book.yaml': `title: Tome\npaper: 6x9\n${settings}`, 'a.md': text, ...files }),
    '--format=press',
  );
const boxOf = (page, name) =>
  page.dict
    .getArray(name)
    .toArray()
    .map(({ value }) => value);

describe('a thin book', async () => {
  const { file, stderr } = await press(
    'theme: grimoire\npress: { back: A blurb }',
    `${pagesOf(3)} ${'many words '.repeat(250)}`,
  );
  const [interior, cover] = await Promise.all(
    ['demo-press.pdf', 'demo-press-cover.pdf'].map((name) => readPdf(file(name))),
  );
  const raw = await PDF.load(readFileSync(file('demo-press.pdf')));

  test('passes its preflight, but is too thin to glue', () =>
    expect(stderr.match(/(warning|error) [\w-]+/g)).toEqual(['warning thin-book']));

  test('has an even number of single pages, with an eighth of an inch of bleed, and no links', async () => {
    expect(interior.pages.length % 2).toBe(0);
    for (const page of raw.getPages()) {
      expect([boxOf(page, 'MediaBox'), boxOf(page, 'BleedBox')]).toEqual(Array(2).fill([0, 0, 450, 666]));
      expect(boxOf(page, 'TrimBox')).toEqual([9, 9, 441, 657]);
    }
    expect((await Promise.all(interior.pages.map(({ page }) => page.getAnnotations()))).flat()).toEqual([]);
    expect(interior.text).toContain('One (page 2)');
  });

  test('keeps all text half an inch from the cut, and further from the binding', () => {
    for (const [index, { items }] of interior.pages.entries()) {
      const [left, right] = index % 2 ? [45, 45 + 14.4] : [45 + 14.4, 45];
      expect(
        items.filter(({ x, y, width }) => x < left || x + width > 450 - right || y < 45 || y > 666 - 45 - 6),
      ).toEqual([]);
    }
  });

  test('runs its backgrounds to the edge of the bleed', async () => {
    for (const [page, colour] of [
      [interior.pages[1], '#fbf5e4'],
      [cover.pages[0], '#22141a'],
    ]) {
      const gaps = (await shapesOf(page))
        .filter((shape) => shape.colour === colour)
        .map(({ left, right, bottom, top }) => Math.max(left, bottom, page.width - right, page.height - top));
      expect(Math.min(...gaps)).toBeLessThan(0.3);
    }
  });

  test("has one wraparound cover, with Lulu's spine for its pages and no text on it", () => {
    const [{ width, height, items }, ...others] = cover.pages;
    expect([width, height, others]).toEqual([
      expect.closeTo(72 * (12.25 + interior.pages.length / 444 + 0.06), 2),
      666,
      [],
    ]);
    expect(items.find(({ str }) => str === 'A blurb').x).toBeLessThan(441);
    expect(items.filter(({ x }) => Math.abs(x - width / 2) < 20)).toEqual([]);
  });
});

test('a thick book gets a wider gutter and a lettered spine, from the thickness of its paper', async () => {
  const { file, stderr } = await press('press: { paper-thickness: 0.01in }', pagesOf(159));
  const [{ width, items }] = (await readPdf(file('demo-press-cover.pdf'))).pages;
  expect(width).toBeCloseTo(72 * (12.25 + 80 * 0.01 + 0.06), 2);
  expect(items.filter(({ x }) => Math.abs(x - width / 2) < 31).map(({ str }) => str)).toEqual(['Tome']);
  const { pages } = await readPdf(file('demo-press.pdf'));
  expect(pages[2].items.find(({ str }) => str === 'Words.').x).toBeGreaterThanOrEqual(9 + 36 + 36);
  expect(stderr).toBe('');
});

test('a stapled book has no spine, and whole sheets of four pages', async () => {
  const { file, stderr } = await press('press: { spine: 0 }', pagesOf(4));
  expect(stderr).toBe('');
  expect((await readPdf(file('demo-press.pdf'))).pages).toHaveLength(8);
  expect((await readPdf(file('demo-press-cover.pdf'))).pages[0].width).toBe(72 * 12.25);
});

test('the preflight names a coarse picture at its line, and text too near the cut', async () => {
  const text =
    '# One\n\n<img src="fine.png" alt="a" style="width:1in">\n\n<img src="coarse.png" alt="b" style="width:2in">\n\n# Two';
  const { file, stderr } = await press('css: a.css\npress: { spine: 1in }', text, {
    'fine.png': png(300),
    'coarse.png': png(200),
    'a.css': '@page chapter1 { margin-top: 20pt }',
  });
  expect(stderr.match(/a\.md.*/g)).toEqual([
    'a.md:5:1 warning low-resolution: a picture on page 3 of the interior prints at 100 ppi, under 300',
    'a.md:7:3 warning unsafe-margin: text on page 4 of the interior is outside the safe area, at the top',
  ]);
  expect((await readPdf(file('demo-press-cover.pdf'))).pages[0].width).toBe(72 * 13.25);
});

test('the preflight notices a font that is only named', async () => {
  const pdf = PDF.create();
  pdf.addPage();
  pdf.addPage().drawText('Plain', { font: 'Helvetica' });
  expect([...fontsNotEmbedded(await PDF.load(await pdf.save()))]).toEqual([['Helvetica', 2]]);
});
