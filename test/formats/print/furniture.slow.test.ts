import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/build.js';
import { inProcess } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { colourAt } from '../../support/pictures.js';
import { has } from '../../support/programs.js';

const COLOURS = {
  red: [255, 0, 0],
  green: [0, 255, 0],
  blue: [0, 0, 255],
  yellow: [255, 255, 0],
  cyan: [0, 255, 255],
  white: [255, 255, 255],
};
const plain = (background) =>
  sharp({ create: { width: 150, height: 210, channels: 3, background } })
    .png()
    .toBuffer();
const pages = (...texts) => texts.join('\n\n::pagebreak\n\n');

const TEXT = {
  'credits.md': '# Credits\n\nThanks.',
  'fen.md': `# Fen\n\n${pages('Reeds.', 'Mud.', '## Eels[^1]\n\nFish.', 'Mist.', 'See :page{to=eels}.')}\n\n[^1]: Wet.`,
  'town.md': `# Town\n\n${pages('Walls.', 'Gate.', `## ${'Very '.repeat(10)}long\n\nRoad.`, 'End.')}`,
};

const built = await build(
  makeBook({
    'book.yaml': `title: Parish\npaper: a5\nfront: credits\npress: { spine: 0 }
cover: { art: red.png, title: no, back: green.png }\nbackground: { left: blue.png, right: yellow.png }`,
    ...TEXT,
    'red.png': await plain('#f00'),
    'green.png': await plain('#0f0'),
    'blue.png': await plain('#00f'),
    'yellow.png': await plain('#ff0'),
  }),
  '--format',
  'pdf,booklet,press,epub',
);
const book = await readPdf(built.file('demo.pdf'));

const headsOf = (pdf) =>
  pdf.pages.map(({ items, height }) =>
    items
      .filter(({ y }) => y > height - 45)
      .map(({ str }) => str)
      .join('')
      .replaceAll(' ', ''),
  );

/** The colour of each page at its four corners, or of each half of each sheet. */
async function coloursOf(file, spans = [[0, 1]]) {
  const found = [];
  for (let page = 1; page <= (await readPdf(file)).pages.length; page++) {
    const picture = execFileSync('pdftoppm', ['-png', '-r', '20', '-f', `${page}`, '-l', `${page}`, file]);
    for (const [from, to] of spans) {
      const corners = [from + 0.02, to - 0.02].flatMap((x) =>
        [0.01, 0.985].map((y) => colourAt(picture, x, y)),
      );
      const names = (await Promise.all(corners)).map((colour) =>
        Object.keys(COLOURS).find((name) =>
          COLOURS[name].every((part, at) => Math.abs(part - colour[at]) < 20),
        ),
      );
      found.push([...new Set(names)].join('+'));
    }
  }
  return found;
}

test('front matter comes before the contents, and is not listed there', async () => {
  expect(book.pages.slice(0, 2).map(({ text }) => text)).toEqual(['', 'Credits Thanks.']);
  expect(book.pages[2].text).toMatch(/Contents Fen 4 Eels 6 Town 9/);
  expect((await book.document.getOutline()).map(({ title }) => title)).toEqual(['Credits', 'Fen', 'Town']);
  const epub = Buffer.from(unzipSync(readFileSync(built.file('demo.epub')))['EPUB/package.opf']).toString();
  expect(epub.match(/(?<=idref=")[^"]*/g).join()).toMatch(/titlepage.*chapter-1.*contents.*chapter-2/);
});

test('a running head names the chapter and section, and an opening page has none', () => {
  expect(headsOf(book)).toEqual([
    '',
    '',
    '',
    '',
    'FEN',
    'PARISH',
    'FEN·EELS',
    'PARISH',
    '',
    'PARISH',
    `${'VERY'.repeat(10)}LONG`,
    'PARISH',
    '',
  ]);
});

test('chapters that flow on have running heads too', async () => {
  const { file } = await build(
    makeBook({
      'book.yaml': 'title: Parish\npaper: a5\ncover: false\ncontents: 0\nchapter-start: flow',
      'a.md': pages('# Fen', 'Mud.', '## Eels', '# Town', 'Gate.'),
    }),
    '--format=pdf',
  );
  expect(headsOf(await readPdf(file('demo.pdf')))).toEqual(['', 'PARISH', 'FEN·EELS', 'PARISH', 'TOWN']);
});

test("a note's number is no part of its heading's name", async () => {
  expect(book.text).toMatch(/See Eels \(page.6\)/);
  expect((await book.document.getOutline())[1].items.map(({ title }) => title)).toEqual(['Eels']);
});

test('a coarse background is named once, in book.yaml', () => {
  expect(built.stderr.match(/\S+ warning low-resolution: .*interior/g)).toEqual([
    expect.stringMatching(/book.yaml:6:/),
  ]);
});

describe.runIf(has('pdftoppm'))('to the edges of the paper', () => {
  const sides = (count) => Array.from({ length: count }, (_, page) => (page % 2 ? 'yellow' : 'blue'));

  test('the covers have their art, and each other page the background of its side', async () => {
    expect(await coloursOf(built.file('demo.pdf'))).toEqual(['red', ...sides(11), 'green']);
  });

  test('a press file is padded with pages that have it too', async () => {
    expect(await coloursOf(built.file('demo-press.pdf'))).toEqual(['white', ...sides(11)]);
    const halves = await coloursOf(built.file('demo-press-cover.pdf'), [
      [0, 0.5],
      [0.5, 1],
    ]);
    expect(halves).toEqual(['green', 'red']);
  });

  test('a booklet is padded inside its back cover', async () => {
    const halves = await coloursOf(built.file('demo-booklet.pdf'), [
      [0, 0.5],
      [0.5, 1],
    ]);
    expect(halves).toEqual(['green', 'red', ...sides(14)]);
  });

  test("padding takes the page's colour, and saving ink leaves out backgrounds", async () => {
    const files = {
      'book.yaml': 'paper: a5\ncolours: { page: "#0ff" }\ncover: false\npress: { spine: 0 }',
      'a.md': '# One page',
      'blue.png': await plain('#00f'),
    };
    const tinted = await build(makeBook(files), '--format=press');
    expect(await coloursOf(tinted.file('demo-press.pdf'))).toEqual(new Array(4).fill('cyan'));
    files['book.yaml'] = 'background: blue.png\ncover: { back: blue.png }';
    const saving = await build(makeBook(files), '--format=pdf', '--ink-saver');
    expect(await coloursOf(saving.file('demo.pdf'))).toEqual(['white', 'white']);
  });
});

describe.each(['page', 'flow'])('parts, where chapters start by %s', async (start) => {
  const { file, stderr } = await build(
    makeBook({
      'book.yaml': `paper: a5\ncover: false\nchapter-start: ${start}\nchapters:
  - { part: Playing, art: red.png, chapters: [a, b] }\n  - { part: Running, chapters: c }`,
      'a.md': '# Moves\n\nRoll.',
      'b.md': '# Gear\n\nRope.',
      'c.md': '# Foes\n\nEels.',
      'red.png': await plain('#f00'),
    }),
    '--format=pdf',
  );
  const pdf = await readPdf(file('demo.pdf'));
  const pageOf = (title) => 1 + pdf.pages.findIndex(({ text }) => text === title);

  test('each opens on a right-hand page of its own, which the contents give', () => {
    expect([pageOf('Playing'), pageOf('Running'), stderr]).toEqual([3, start === 'page' ? 7 : 5, '']);
    expect(pdf.pages[0].text).toMatch(new RegExp(`PLAYING 3 Moves 4 .* RUNNING ${pageOf('Running')}`));
  });

  test('the bookmarks hold its chapters', async () => {
    const outline = await pdf.document.getOutline();
    expect(outline.map(({ title, items }) => [title, ...items.map((item) => item.title)])).toEqual([
      ['Playing', 'Moves', 'Gear'],
      ['Running', 'Foes'],
    ]);
  });

  test.runIf(has('pdftoppm'))('its art fills the paper', async () => {
    expect((await coloursOf(file('demo.pdf'))).slice(1, 4)).toEqual(['white', 'red', 'white']);
  });
});

test('a block that is taller than a page starts where it stands', async () => {
  const words = 'Word after word. '.repeat(400);
  const { file, stderr } = await build(
    makeBook({
      'book.yaml': 'paper: a5\ncover: false\ncontents: 0',
      'a.md': `# A\n\nFirst.\n\n| Key | Text |\n|-|-|\n| x | ${words} |\n\n# B\n\nSecond.\n\n<figure>${words}</figure>`,
    }),
    '--format=pdf',
  );
  const { pages: printed } = await readPdf(file('demo.pdf'));
  for (const opening of ['First.', 'Second.'])
    expect(printed.find(({ text }) => text.includes(opening)).text).toContain('Word after word');
  expect(stderr).toBe('');
});

test.each([
  ['cover: { title: false }', /book.yaml:1:\d+ error .*neither art nor a title/],
  ['cover:\n  back: none.png', /book.yaml:2:\d+ error missing-file/],
  ['cover: { bakc: a.png }', /bakc[\s\S]*"back"/],
  ['background:\n  left: none.png', /book.yaml:2:\d+ error missing-file/],
  ['front: [a.md]\nchapters: [a]', /book.yaml:2:\d+ error duplicate-name/],
  ['chapters:\n  - { part: One, art: none.png, chapters: a }', /book.yaml:2:\d+ error missing-file/],
  ['chapters:\n  - { part: One }', /book.yaml:2:\d+ error .*chapters/],
  ['front: [none.md]', /book.yaml:1:\d+ error .*none.md/],
])('%s is refused at its line', async (settings, message) => {
  const { stderr } = await inProcess(['check', makeBook({ 'book.yaml': settings, 'a.md': '# A' })]);
  expect(stderr).toMatch(message);
});
