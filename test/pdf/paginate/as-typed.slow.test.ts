import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { readPdf } from '../../support/pdf.js';
import { has } from '../../support/programs.js';
import { ART, pageColours, printed, writer } from './pages.js';

const rows = (count) => Array.from({ length: count }, (_, row) => `| r${row + 1} | x |`).join('\n');

describe('braces and captions, as people type them', async () => {
  const w = writer();
  const book = await printed(
    `# Fen { Art = my band.svg }\n\n${w(40)}

![A](wedge.svg "Spaced") {.right, width = 30%}\n\n${w(90)}

![B](band.svg “Curly *one*^[Noted] :die[6]”)\n{.bottom}\n\n${w(200)}

| Tide | Depth |\n|---|---|\n| Neap | 1 |\n{.top}\n\n${w(400)}

![C](wedge.svg){width:100px,float:right}\n\nWords\n{: .top}`,
    '',
    { files: { 'my band.svg': ART['band.svg'] } },
  );

  test('what can be read is obeyed, and is not printed', () => {
    expect(book.text.match(/[{*^[]\w*/g)).toEqual(['{width']);
    expect(book.itemOf('Spaced').x).toBeGreaterThan(250);
    expect(book.itemOf('Curly').y).toBeLessThan(110);
    expect(book.pageOf('Noted')).toBe(book.pageOf('Curly'));
    expect(book.itemOf('Neap').y).toBeGreaterThan(480);
  });

  test('what cannot is named', () => {
    expect(book.stderr.match(/warning .*/g)).toEqual([
      'warning unplaced: {width:100px,float:right} is not understood, and is printed as typed',
      'warning unplaced: a paragraph or list cannot be placed',
    ]);
  });
});

test('no word is broken between two pictures or in a title, and a wide table leaves no sliver of text', async () => {
  const long = 'whenever everybody remembers causeways '.repeat(25);
  const wide = `|${' Heading |'.repeat(8)}\n|${'---|'.repeat(8)}\n|${' 1 |'.repeat(8)}\n{: .left}`;
  const book = await printed(
    `# Charaktererschaffung\n\n![R](tall.svg){.right}\n\nShort.\n\n![L](tall.svg){.left}\n\n${long}\n\n# Two\n\n${wide}\n\n${long}`,
    'theme: zine\nhyphenate: false',
  );
  const words = book.pages[0].items.flatMap(({ str }) => str.toLowerCase().match(/[a-z]+/g) ?? []);
  const whole = /^(charaktererschaffung|s?hort|s|whenever|everybody|remembers|causeways)$/;
  expect(words.filter((word) => !whole.test(word))).toEqual([]);
  expect(book.stderr).toMatch(/unplaced: this leaves no room for text beside it/);
});

test('a folded table has a header over each half, wherever on the page it starts', async () => {
  const chapter = (lines) =>
    `# Fold\n\n${'line\\\n'.repeat(lines)}end\n\n| Name | Cost |\n|---|---|\n${rows(50)}\n`;
  const book = await printed([20, 24, 26, 27, 28, 29].map(chapter).join('\n'));
  const withRows = book.pages.filter(({ text }) => /\br\d+|Cost/.test(text));
  expect(withRows.map(({ text }) => text.match(/Cost/g)?.length)).toEqual(withRows.map(() => 2));
});

test('a note that a whole page or a spread calls for is on that page', async () => {
  const w = writer();
  const book = await printed(
    `# A\n\n${w(60)}\n\n| Arm | B | C |\n|---|---|---|\n| Pike^[Spreadnote] | 1 | 2 |\n{: .spread}

:::sidebar[Box]{.full-page}\nBoxed^[Boxnote]\n:::\n\n${w.paragraphs(8)}`,
  );
  expect([book.pageOf('Spreadnote'), book.pageOf('Boxnote')]).toEqual([2, 4]);
});

test('a handout sets a picture beside its text, and says what it cannot do', async () => {
  const files = {
    'letter.md': '# Letter\n\n![A](wedge.svg "Seal"){.right width=20%}\n\nDear\n\n![B](band.svg){.bottom}',
    'deck.csv': 'title\nOne',
  };
  const settings =
    'chapters: [a.md]\nhandouts:\n  letter: letter.md\n  deck: { kind: cards, data: deck.csv, back: ":icon[fire]" }';
  const book = await printed('# A', settings, { files, flags: [] });
  const { pages } = await readPdf(book.file('handouts/letter.pdf'));
  expect(pages[0].items.find(({ str }) => str === 'Seal').x).toBeGreaterThan(400);
  expect(book.stderr).toMatch(/letter.md:7:1 warning unplaced: in a handout nothing bleeds/);
  expect((await readPdf(book.file('handouts/deck.pdf'))).text).not.toContain(':icon');
});

describe.runIf(has('pdftoppm'))('edges and colours', async () => {
  const strip = await sharp({ create: { width: 900, height: 300, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const w = writer();
  const book = await printed(
    `# A\n\n${w.paragraphs(4)}\n\n[![L](band.svg "Linked"){.top .bleed}](https://example.com)\n\n${w.paragraphs(4)}

:::sidebar[Box]{.bottom .bleed}\nBoxed\n:::\n\n${w.paragraphs(4)}`,
    'theme: parchment\ncolours: { page: black, text: white }\nbackground: { left: strip.png }',
    { files: { 'strip.png': strip } },
  );
  const file = book.file('demo.pdf');
  const brightest = async (...flags) => {
    const { channels } = await sharp(execFileSync('pdftoppm', ['-png', ...flags.map(String), file])).stats();
    return channels[1].max;
  };

  test('a linked picture bleeds, and a dark page has no white hairline', async () => {
    expect((await pageColours(file, book.pageOf('Linked')))(0.5, 0)).toBe('red');
    expect(await brightest('-f', 1, '-l', 1, '-r', 1200, '-x', 6980, '-W', 11, '-y', 3000, '-H', 4)).toBe(0);
  });

  test('a box on a dark page is dark too', async () => {
    const page = book.pageOf('Boxed');
    expect(
      await brightest('-f', page, '-l', page, '-r', 72, '-x', 2, '-W', 8, '-y', 585, '-H', 4),
    ).toBeLessThan(60);
  });

  test('a background that is mostly cut off is named', () =>
    expect(book.stderr).toMatch(/book.yaml:7:\d+ warning cropped: more than two fifths of the background/));
});

test('two chosen colours that cannot be told apart are named, and a drawn die may head a roll table', async () => {
  const table = '| :die[6] | Omen |\n|---|---|\n| 1-3 | Crow |\n| 4-6 | Wren |';
  const book = await printed(`# A\n\n${table}`, 'colours: { page: navy, text: black }');
  expect(book.stderr.match(/warning [\w-]+/g)).toEqual(['warning low-contrast']);
});
