import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDF } from '@libpdf/core';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { compileBook, loadBook, printBook } from '../../../src/index.js';
import { makeBook, scratch } from '../../support/books.js';
import { build, inProcess, succeeds } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';
import { has } from '../../support/programs.js';

const bookOf = (settings, text = '# One', files = {}) =>
  makeBook({ 'book.yaml': `title: Gypsy Égypt\npaper: 6x9\n${settings}`, 'a.md': text, ...files });
const codesIn = (stderr) => [...stderr.matchAll(/warning ([\w-]+)/g)].map(([, code]) => code);
const boxesIn = async (file, name) =>
  (await PDF.load(readFileSync(file))).getPages().map(({ dict }) =>
    dict
      .getArray(name)
      .toArray()
      .map(({ value }) => value),
  );

/** A page in shades of grey, at `scale` pixels to the point. `at` takes points from the top left. */
async function greysOf(file, page, scale = 1) {
  const flags = ['-png', '-r', `${72 * scale}`, '-f', `${page}`, '-l', `${page}`, file];
  const { data, info } = await sharp(execFileSync('pdftoppm', flags))
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, at: (x, y) => data[Math.floor(y * scale) * info.width + Math.floor(x * scale)] };
}
const from = (start, end, step = 1) =>
  Array.from({ length: Math.ceil((end - start) / step) }, (_, index) => start + index * step);

/** Dark, with a white line down its middle. */
const MAP = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 900">
<rect width="1200" height="900"/><rect x="597" width="6" height="900" fill="#fff"/></svg>`;

describe.runIf(has('pdftoppm')).each([
  ['lulu', 9, 8, false],
  ['drivethru', 0, 12, true],
  ['kdp', 0, 8, true],
])('for %s', async (printer, atSpine, count, isBoxed) => {
  const text = `# One\n\n${'Many words. '.repeat(60)}\n\n::pagebreak\n\nMore.\n\n![Map](map.svg){.spread}\n\n# Two`;
  const { file, stderr } = await build(
    bookOf('colours: { page: "#eeddcc" }\npress: { back: A blurb }', text, { 'map.svg': MAP }),
    '--format=press',
    `--printer=${printer}`,
  );
  const [interior, cover] = [file('demo-press.pdf'), file('demo-press-cover.pdf')];
  const { pages } = await readPdf(interior);

  test('only its thinness, and a spine that is estimated, are at fault', () =>
    expect(codesIn(stderr).sort()).toEqual(
      printer === 'drivethru' ? ['spine-width', 'thin-book'] : ['thin-book'],
    ));

  test("left and right pages have the printer's bleed at the spine", async () => {
    const sides = from(0, count).map((index) =>
      index % 2 ? [0, 0, 441 + atSpine, 666] : [9 - atSpine, 0, 450, 666],
    );
    expect(await boxesIn(interior, 'MediaBox')).toEqual(sides);
    expect(await boxesIn(interior, 'BleedBox')).toEqual(sides);
    expect(await boxesIn(interior, 'TrimBox')).toEqual(Array(count).fill([9, 9, 441, 657]));
  });

  test('the last page is bare only if the printer needs it', async () => {
    const { data } = await greysOf(interior, count, 0.25);
    expect(data.every((grey) => grey === 255)).toBe(printer === 'drivethru');
  });

  test('a spread fills the bleed, and its middle comes out of the binding on both pages', async () => {
    const first = 1 + pages.findIndex((page, index) => index > 0 && page.text === '');
    const [left, right] = await Promise.all([first, first + 1].map((page) => greysOf(interior, page)));
    const width = 441 + atSpine;
    const corners = [0, width - 1].flatMap((x) => [0, 665].flatMap((y) => [left.at(x, y), right.at(x, y)]));
    expect(Math.max(...corners)).toBeLessThan(80);
    const middleOf = ({ at }) => {
      const line = from(0, width).filter((x) => at(x, 300) > 200);
      return (line[0] + line.at(-1) + 1) / 2;
    };
    expect(Math.abs(441 - middleOf(left) - 9)).toBeLessThan(1.5);
    expect(Math.abs(middleOf(right) - atSpine - 9)).toBeLessThan(1.5);
  });

  test('the back has a white box if the printer puts a barcode there', async () => {
    const { at } = await greysOf(cover, 1);
    const box = from(280, 422, 5).flatMap((x) => from(554, 638, 5).map((y) => at(x, y)));
    expect(box.every((grey) => grey === 255)).toBe(isBoxed);
    expect([at(276, 600), at(426, 600), at(350, 549), at(350, 642)]).not.toContain(255);
  });
});

describe.runIf(has('pdftoppm'))("on Lulu's spine", () => {
  const spineFor = (pages) => 72 * (pages / 444 + 0.06);
  const inkOn = async (pages, settings = '') => {
    const spine = spineFor(pages);
    const book = bookOf(`colours: { accent: "#000" }\npress: { spine: ${spine}pt }\n${settings}`);
    const { file, stderr } = await build(book, '--format=press');
    const { at } = await greysOf(file('demo-press-cover.pdf'), 1, 3);
    const ink = from(1, spine - 1, 1 / 3).filter((x) => from(20, 640).some((y) => at(441 + x, y) > 128));
    return { ink, spine, codes: codesIn(stderr).sort() };
  };

  test('there is no text while there is no room', async () => expect((await inkOn(124)).ink).toEqual([]));

  test('the ink keeps an eighth of an inch from each fold, and a long byline fits', async () => {
    const { ink, spine, codes } = await inkOn(164, `authors: ${'Quentin Jay, '.repeat(8)}and Åsa`);
    expect(ink[0]).toBeGreaterThanOrEqual(9);
    expect(ink.at(-1)).toBeLessThanOrEqual(spine - 9);
    expect(codes).toEqual(['spine-width', 'thin-book']);
  });
});

test('the preflight names each fault of the cover and the pages at its line', async () => {
  const text = `# One\n\nSafe words.\n\n<p style="text-align: right">Outer words</p>\n\n# Two\n\n<img src="fine.png" alt="a">`;
  const css = `:root { --margin-inner: 0pt } .spine { font-size: 20pt } img { display: block; width: 0.5in; margin: 0 }
@page chapter0 { margin-right: 20pt } @page chapter1 { margin-left: 9pt }`;
  const settings = `css: a.css\nignore: [thin-book, spine-width]
press:\n  spine: 0.4in\n  gutter: 0\n  back: "${'Line\\n'.repeat(36)}"`;
  const book = bookOf(settings, text, { 'a.css': css, 'fine.png': png(900) });
  const { stderr } = await build(book, '--format=press');
  const found = [...stderr.matchAll(/([\w.]+:\d+):\d+ warning ([\w-]+)/g)];
  expect(found.map(([, place, code]) => `${place} ${code}`)).toEqual([
    'a.md:5 unsafe-margin',
    'a.md:7 unsafe-margin',
    'a.md:9 short-bleed',
    'book.yaml:1 spine-text',
    'book.yaml:7 unsafe-margin',
    'book.yaml:8 unsafe-margin',
    'book.yaml:8 barcode-space',
  ]);
});

test('the command and the API both pass the printer on', async () => {
  const [book, out, apiOut] = [bookOf('press: { printer: drivethru }'), scratch(), scratch()];
  const { stderr } = await succeeds(
    inProcess(['build', book, '--format=press', '--printer=KDP', '--out', out]),
  );
  expect(stderr).toContain('too few for Amazon KDP');
  await printBook(await compileBook(await loadBook(book, { printer: 'lulu' })), {
    out: apiOut,
    formats: ['press'],
  });
  expect((await boxesIn(path.join(apiOut, 'demo/demo-press.pdf'), 'MediaBox'))[0]).toEqual([0, 0, 450, 666]);
  await expect(loadBook(book, { printer: 'kpd' })).rejects.toThrow('there is no printer "kpd"');
});
