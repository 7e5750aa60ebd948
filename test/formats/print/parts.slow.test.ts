// A book is printed in parts, which an author's styles must not be able to tell.
import { expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/build.js';
import { readPdf } from '../../support/pdf.js';

async function printed(css, { settings = 'cover: false\ncontents: 0', text = 'Text.' } = {}) {
  const chapters = ['One', 'Two', 'Three', 'Four'].map((title) => `# ${title}\n\n${text}\n\n`).join('');
  const book = makeBook({ 'book.yaml': `css: own.css\n${settings}`, 'own.css': css, 'a.md': chapters });
  const { file, stderr } = await build(book, '--format', 'pdf');
  return { stderr, pages: (await readPdf(file('demo.pdf'))).pages.map((page) => page.text) };
}

test.each([
  ['@media print { .chapter { counter-increment: n } }', '1 2 3 4'],
  ['.chapter { counter-increment: n } .chapter:nth-child(3) { counter-reset: n }', '1 2 1 2'],
  ['.chapter { counter-increment: n } .chapter:first-child { counter-reset: n 4 }', '5 6 7 8'],
  ['.chapter { counter-reset: n 1 } h1 { counter-increment: n }', '2 2 2 2'],
])('%s counts %s', async (css, expected) => {
  const { pages } = await printed(`${css} h1::before { content: "No" counter(n) " " }`);
  expect(pages.map((text) => /No(\d)/.exec(text)[1]).join(' ')).toBe(expected);
});

test('what stands before or after the whole text is printed once, and a watermark on every page', async () => {
  const { pages } = await printed(
    'main::before { content: "Begin" } body::after { content: "Finis" } html::after { content: "Draft"; position: fixed; top: 3in }',
    { settings: '' },
  );
  const marks = pages.map((text) => text.match(/Begin|Finis|Contents|Text/g)?.join());
  expect(marks).toEqual([undefined, 'Contents', 'Begin', 'Text', 'Text', 'Text', 'Text', 'Finis']);
  expect(pages.filter((text) => !text.includes('Draft'))).toEqual([]);
});

test('a style that resets the page number is named, and the pages still match the contents', async () => {
  const css =
    'p { counter-reset: a }\n@page :first { @top-left { content: none } counter-reset: page 0 }\nb { counter-set: a }';
  const { pages, stderr } = await printed(css, { settings: '' });
  expect(stderr.match(/own.css:\d+.*page-counter/g)).toEqual([expect.stringContaining(':2:')]);
  expect(pages[1]).toMatch(/One 3 Two 4 Three 5 Four 6/);
  expect(pages.slice(1).map((text) => /\d+/.exec(text)[0])).toEqual(['2', '3', '4', '5', '6']);
});

test('a reference to something hidden is named', async () => {
  const book = makeBook({ 'a.md': '# A\n\nSee :page[it]{to=h}.\n\nA <span id="h" hidden>secret</span>.' });
  expect((await build(book, '--format', 'pdf')).stderr).toMatch(/a.md:5:3 warning dead-link: this is hidden/);
});

test('the contents keep a page number of four digits on one line', async () => {
  const book = makeBook({
    'book.yaml': 'cover: false\ncss: own.css',
    'own.css': '.contents [data-page-of]::after { content: "000" }',
    'a.md': '# One\n\nText.\n\n# Two\n\nText.',
  });
  const { pages } = await readPdf((await build(book, '--format', 'pdf')).file('demo.pdf'));
  expect(pages[0].text).toMatch(/One 2000 Two 3000/);
});
