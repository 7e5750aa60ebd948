// Spreads, card files and a release, from one build.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { getDocumentProxy } from 'unpdf';
import { beforeAll, expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { gridFor } from '../../src/formats/decks/tabletop.js';
import { violations } from '../client/reader.js';
import { makeBook, scratch, writeFiles } from '../support/books.js';
import { printer } from '../support/browsers.js';
import { inProcess, succeeds } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const book = makeBook({
  'book.yaml': `title: Donaudampfschifffahrtsgesellschaftskapitänsabenteuer
paper: a5
colours: { page: "#16181d" }
css: own.css
press: { spine: 0 }
handouts:
  moves: { kind: cards, data: moves.csv, template: card.hbs, back: Move }
  loot: { kind: cards, data: loot.csv, size: 63 x 88 mm }
  sheet: { kind: sheet, template: handouts/sheet.md }`,
  'own.css':
    '.paint { position: absolute; inset: 0 } .Red { background: #00f; border: 3mm solid #f00 } .Blue { background: #00f }',
  'card.hbs': '<div class="paint {{title}}"></div><b style="position:relative">{{title}}</b>',
  'moves.csv': 'title,count\nRed,2\nBlue,1',
  'loot.csv': 'title,text,back\nRope,Long.,Gear\nGem,Bright.,Treasure',
  'handouts/sheet.md': '# Sheet\n\n<input name="who">',
  'a.md': '# One\n\nGo to [the end](#three).\n\n# Two\n\nMiddle.\n\n# Three\n\nBack to [the start](#one).',
});
const out = scratch();
const file = (name) => path.join(out, 'demo', name);
beforeAll(() =>
  succeeds(inProcess(['release', book, '--out', out, '--format', 'pdf,spreads,press,card-images'])),
);

async function colourAt(picture, left, top) {
  return [...(await sharp(picture).extract({ left, top, width: 1, height: 1 }).raw().toBuffer())].slice(0, 3);
}
const [RED, BLUE] = [
  [255, 0, 0],
  [0, 0, 255],
];
const sizeOf = async (picture) =>
  sharp(picture)
    .metadata()
    .then(({ width, height }) => [width, height]);

test('spreads are the cover and then facing pages, whose links and bookmarks still lead there', async () => {
  const single = (await readPdf(file('demo.pdf'))).pages.map(({ text }) => text);
  const { pages } = await readPdf(file('demo-spreads.pdf'));
  const letters = (text) => text.replace(/\s/g, '');
  expect(pages.map(({ text }) => letters(text))).toEqual(
    [single[0], single[1] + single[2], single[3] + single[4]].map(letters),
  );

  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(file('demo-spreads.pdf'))));
  const placeOf = async (dest) => {
    const [ref, , x] = typeof dest === 'string' ? await pdf.getDestination(dest) : dest;
    return `${await pdf.getPageIndex(ref)} ${x > 419 ? 'right' : 'left'}`;
  };
  expect(await Promise.all((await pdf.getOutline()).map(({ dest }) => placeOf(dest)))).toEqual([
    '1 right',
    '2 left',
    '2 right',
  ]);
  const last = await pdf.getPage(3);
  const links = (await last.getAnnotations()).filter(({ rect }) => rect[2] - rect[0] > 5);
  expect([Math.round(last.view[2]), links.length, links[0].rect[0] > 419]).toEqual([839, 1, true]);
  expect(await placeOf(links[0].dest)).toBe('1 right');
});

test('each face is a picture at 300 ppi, painted to the edge of its bleed', async () => {
  expect(readdirSync(file('handouts/moves'))).toEqual(['1-red-x2-front.png', '2-blue-front.png', 'back.png']);
  expect(readdirSync(file('handouts/loot'))).toEqual([
    '1-rope-back.png',
    '1-rope-front.png',
    '2-gem-back.png',
    '2-gem-front.png',
  ]);
  const red = file('handouts/moves/1-red-x2-front.png');
  expect(await sharp(red).metadata()).toMatchObject({ width: 825, height: 1125, density: 300 });
  expect([await colourAt(red, 0, 0), await colourAt(red, 824, 1124)]).toEqual([RED, RED]);
  // Its frame is inside the cut, as it is on the card that is printed at home.
  expect([await colourAt(red, 65, 600), await colourAt(red, 80, 600)]).toEqual([RED, BLUE]);
  expect(await sizeOf(file('handouts/loot/1-rope-front.png'))).toEqual([819, 1114]);
});

test('a grid has every copy in order, with no bleed, and the back in its last cell', async () => {
  const folder = file('handouts/moves-tabletop');
  expect(readdirSync(folder)).toEqual(['back.png', 'faces-1-3x2-3-cards.png']);
  const [back, grid] = readdirSync(folder).map((name) => path.join(folder, name));
  expect([await sizeOf(back), await sizeOf(grid)]).toEqual([
    [750, 1050],
    [2250, 2100],
  ]);
  expect(await Promise.all([0, 1, 2].map((cell) => colourAt(grid, 750 * cell + 10, 900)))).toEqual([
    RED,
    RED,
    BLUE,
  ]);
  expect(await colourAt(grid, 1505, 1055)).toEqual(await colourAt(back, 5, 5));
  expect(readdirSync(file('handouts/loot-tabletop'))).toEqual([
    'backs-1-3x2-2-cards.png',
    'faces-1-3x2-2-cards.png',
  ]);
});

test('any number of cards that a grid may hold leaves its last cell free', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 69 }), (cards) => {
      const { across, down } = gridFor(cards);
      expect(across * down > cards && across <= 10 && down <= 7 && Math.min(across, down) >= 2).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a deck's press file has back, face, back, face", async () => {
  const { pages } = await readPdf(file('handouts/moves-press.pdf'));
  expect(pages.map(({ text }) => text.toLowerCase())).toEqual(['move', 'red', 'move', 'red', 'move', 'blue']);
  const pdf = await getDocumentProxy(new Uint8Array(readFileSync(file('handouts/moves-press.pdf'))));
  expect((await pdf.getPage(2)).view).toEqual([0, 0, 198, 270]);
});

test('the zip and the page hold what a buyer needs, and no press file', async () => {
  const zipped = Object.keys(unzipSync(readFileSync(file('demo.zip'))));
  expect(zipped).toEqual(
    expect.arrayContaining([
      'demo.pdf',
      'demo-spreads.pdf',
      'handouts/moves.pdf',
      'handouts/moves-tabletop/back.png',
    ]),
  );
  expect(zipped.filter((name) => /press|facts|moves\//.test(name))).toEqual([]);
  expect(await sizeOf(file('demo-itch.png'))).toEqual([630, 500]);

  const page = await (await printer().warmUp()).newPage();
  await page.setViewport({ width: 360, height: 700 });
  await page.goto(pathToFileURL(file('index.html')).href);
  const rows = await page.$$eval('li span', (all) =>
    all.map((row) => `${row.firstChild.getAttribute('href')} ${row.textContent}`),
  );
  expect(rows).toEqual(
    expect.arrayContaining([
      'handouts/moves.pdf Moves cards to print and cut',
      'handouts/sheet.pdf Sheet can be typed in',
    ]),
  );
  expect(rows.join()).not.toContain('press');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await violations(page)).toEqual([]);
  await page.close();
});

test('pictures stay through a build that draws none, and go with their card', async () => {
  writeFiles(book, { 'moves.csv': 'title\nBlue' });
  await inProcess(['build', book, '--out', out, '--format', 'html']);
  expect(readdirSync(file('handouts/moves'))).toHaveLength(3);
  await inProcess(['build', book, '--out', out, '--format', 'card-images']);
  expect(readdirSync(file('handouts/moves'))).toEqual(['1-blue-front.png', 'back.png']);
});

test('a spine that was measured for one printer is not used for another', async () => {
  const own = makeBook({ 'book.yaml': 'press: { printer: drivethru, spine: 0.5in }', 'a.md': '# A' });
  const spineFor = async (printer) => (await loadBook(own, { printer })).settings.data.press.spine;
  expect([await spineFor('drivethru'), await spineFor('kdp')]).toEqual([36, undefined]);
});
