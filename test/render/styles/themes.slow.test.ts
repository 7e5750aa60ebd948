import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, test, vi } from 'vitest';
import { THEMES } from '../../../src/book/settings.js';
import { edit, makeBook, ROOT } from '../../support/books.js';
import { readersBrowser } from '../../support/browsers.js';
import { build } from '../../support/build.js';
import { readPdf } from '../../support/pdf.js';
import { serve } from '../../support/preview.js';
import { has } from '../../support/programs.js';

const gallery = (name) => readFileSync(path.join(ROOT, 'scripts/gallery', name), 'utf8');
const sample = (settings) =>
  makeBook({
    'book.yaml': `${gallery('book.yaml')}press: { spine: 0 }\nhandouts: { omens: { data: omens.csv } }\n${settings}`,
    'marches.md': gallery('marches.md'),
    'omens.csv': 'title,text,back\nThe Heron,Cross here.,Omen',
  });
const brief = (settings, files = {}) =>
  makeBook({
    'book.yaml': `paper: a5\ncover: false\n${settings}`,
    'a.md': `# Fen\n\nBeyond ${'the dyke lie reeds and water, '.repeat(8)}and little else.`,
    ...files,
  });

async function printed(book, ...flags) {
  const { stderr, file } = await build(book, '--format', 'pdf', ...flags);
  expect(stderr).toBe('');
  return file('demo.pdf');
}

const poppler = (program, ...args) => execFileSync(program, args, { maxBuffer: 1e8 });

/** The red, green and blue of each pixel of a page. */
async function pixelsOf(pdf, page = 1) {
  const png = poppler('pdftoppm', '-png', '-r', '40', '-f', page, '-l', page, pdf);
  const bytes = await sharp(png).removeAlpha().raw().toBuffer();
  return Array.from({ length: bytes.length / 3 }, (_, at) => [...bytes.subarray(3 * at, 3 * at + 3)]);
}
const coloursOf = async (pdf) => new Set((await pixelsOf(pdf)).map(String));

describe.skipIf(!has('pdftoppm'))('on paper', () => {
  test.for(THEMES)('%s prints every word, in real fonts and with no pixels', async (theme) => {
    const { stderr, file } = await build(sample(`theme: ${theme}`), '--format', 'pdf,press');
    expect(stderr).toBe('');
    for (const pdf of [file('demo.pdf'), file('handouts/omens.pdf')]) {
      expect(String(poppler('pdffonts', pdf))).not.toMatch(/Type 3|DejaVu/);
      expect(String(poppler('pdfimages', '-list', pdf))).not.toMatch(/image|smask/);
    }
    expect(readFileSync(file('demo.pdf')).length).toBeLessThan(220_000);
    const { text } = await readPdf(file('demo.pdf'));
    for (const words of [/Beyond the last dyke/, /Old Maud/i, /The fog thins/, /look at the map again/])
      expect(text).toMatch(words);
    expect(String(poppler('pdftotext', file('demo.pdf'), '-'))).toContain('Beyond the last dyke');
  });

  test.for(THEMES)('%s has no colour and little ink when saving it', async (theme) => {
    const book = await printed(sample(`theme: ${theme}`), '--ink-saver');
    for (const pdf of [book, path.join(path.dirname(book), 'handouts/omens.pdf')])
      for (const page of (await readPdf(pdf)).pages.keys()) {
        const pixels = await pixelsOf(pdf, page + 1);
        expect(pixels.filter((pixel) => Math.max(...pixel) - Math.min(...pixel) > 2)).toHaveLength(0);
        expect(pixels.reduce((sum, [grey]) => sum + grey, 0) / pixels.length).toBeGreaterThan(225);
      }
  });

  test.for([
    ['', '255,233,79'],
    ['colours: { tint: "#00ff00" }', '0,255,0'],
    ['background: false', '255,255,255'],
    ['colours: { page: "#ddeeff" }', '221,238,255'],
    ['background: { left: blue.svg }', '255,255,255'],
    ['background: blue.svg', '0,0,255'],
  ])("with %j, the edge of the theme's paper is %s", async ([setting, colour]) => {
    const blue =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0" fill="blue"/></svg>';
    const pixels = await pixelsOf(await printed(brief(`theme: zine\n${setting}`, { 'blue.svg': blue })));
    // A row is 234 pixels long.
    expect(String(pixels.at(-234 * 10 - 4))).toBe(colour);
  });

  test("a book's own theme brings its fonts and paper, and takes the book's colours", async () => {
    const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSerif-Bold.ttf');
    const book = brief('theme: ./looks/fen\ncolours: { tint: "#00ffff" }', {
      'looks/fen/theme.css': `@font-face { font-family: Fen; src: url(fonts/fen.ttf) }
        :root { --font-heading: Fen; --paper-right: url(paper.svg) }`,
      'looks/fen/fonts/fen.ttf': readFileSync(font),
      'looks/fen/paper.svg':
        '<svg xmlns="http://www.w3.org/2000/svg"><rect width="100%" height="9%" fill="var(--tint)"/></svg>',
      'looks/fen/README.md': '# About this theme',
    });
    const pdf = await printed(book);
    expect(String(poppler('pdffonts', pdf))).toMatch(/DejaVuSerif-Bold/);
    expect(String(poppler('pdffonts', pdf))).toMatch(/Alegreya/);
    expect(await coloursOf(pdf)).toContain('0,255,255');
    expect((await readPdf(pdf)).text).not.toContain('About this theme');
  });

  test('a drop capital is large, and its word is tagged once and whole', async () => {
    const pdf = await printed(brief(''));
    const [{ items }] = (await readPdf(pdf)).pages;
    expect(items.filter(({ str, size }) => str === 'B' && size > 30)).toHaveLength(1);
    const tagged = String(poppler('pdfinfo', '-struct-text', pdf)).match(/(?<=").*(?=")/g);
    expect(tagged.join('')).toMatch(/^FenBeyond the dyke/);
  });
});

test("the preview follows an edit to the book's own theme", async () => {
  const book = brief('theme: fen', { 'fen/theme.css': 'h1::after { content: " at dawn" }' });
  const [preview, page] = [await serve(book), await (await readersBrowser()).newPage()];
  const shows = (words) =>
    vi.waitFor(async () => expect(await page.$eval('#sheets', (node) => node.textContent)).toContain(words), {
      timeout: 90_000,
    });
  try {
    await page.goto(preview.address);
    await shows('at dawn');
    edit(book, 'fen/theme.css', 'dawn', 'dusk');
    await shows('at dusk');
  } finally {
    await preview.stop();
  }
});
