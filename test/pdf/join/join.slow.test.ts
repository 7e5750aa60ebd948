// The joined PDF is compared with the same book printed by Chromium as one document.
import { spawnSync } from 'node:child_process';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { getResolvedPDFJS } from 'unpdf';
import { expect, test } from 'vitest';
import { wholeBook } from '../../../bench/whole-book.js';
import { loadBook } from '../../../src/book/load.js';
import { prepare } from '../../../src/formats/prepare.js';
import { pagesOfBook } from '../../../src/formats/print/print-book.js';
import { fitToPage } from '../../../src/pdf/browser/fit.js';
import { printPage } from '../../../src/pdf/browser/session.js';
import { wholePage } from '../../../src/render/page-shell.js';
import { makeBook, scratch } from '../../support/books.js';
import { printer } from '../../support/browsers.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';
import { has } from '../../support/programs.js';

const filler = (count) => `${'The road runs on to the mill and the weir. '.repeat(12)}\n\n`.repeat(count);
const table = (head) => `| ${head} | Cost |\n|---|---|\n| Rope | 2 |`;
const drawing = (inside) => `<svg width="60" height="40" role="img" aria-label="Flag">${inside}</svg>`;

const book = makeBook({
  'book.yaml': 'title: Road\npaper: a5\ncontents: 0\nhyphenate: false\ncss: own.css',
  'own.css': `
    @page { @top-left { content: none !important } @top-right { content: none !important } }
    body { counter-reset: figure }
    .chapter { counter-increment: chapter }
    .chapter > h1::before { content: "Part " counter(chapter, upper-roman) ": " }
    .chapter:nth-child(even) h1::after { content: " EVEN" }
    .chapter:last-child h1::after { content: " LAST" }
    .plate::before { counter-increment: figure; content: "Figure " counter(figure) }
    @page { @bottom-center { content: counter(page) " of " counter(pages) } }`,
  'map.png': png(200),
  '1.md': `# Quiz\n\nSee [the toll](3.md#toll-é) and [two](2.md).\n\n![Map](map.png)\n\n<p class="plate"></p>
    \n${drawing('<linearGradient id="dawn"><stop stop-color="red"/><stop offset="1"/></linearGradient>')}
    \n${table('Gear')}\n\n${filler(9)}`,
  '2.md': `# Jazz\n\n<p class="loud">Quiet words, 12 0 R (node00000001).</p>\n\n<p class="plate"></p>
    \n${drawing('<rect width="60" height="40" fill="url(#dawn)"/>')}\n\n![Map 7 0 R](map.png)\n\n${filler(2)}`,
  '3.md': `# Xylem\n\n<style>.loud { text-transform: uppercase }</style>\n\n${filler(8)}## Toll (é)
    \n<p class="plate"></p>\n\n${table('Toll')}\n\n- *Back* to [one](1.md).\n\n<p style="opacity:.5">Pale</p>`,
});

async function printWhole() {
  const prepared = prepare(await loadBook(book));
  const html = wholePage(wholeBook(pagesOfBook(prepared)));
  const file = path.join(scratch(), 'whole.pdf');
  await printer().withPage({ html, assets: prepared.context.assets.files }, async (page) => {
    await page.evaluate(fitToPage);
    writeFileSync(file, await printPage(page, true));
  });
  return file;
}

const built = await build(book, '--format=pdf');
const files = { joined: built.file('demo.pdf'), whole: await printWhole() };
const [joined, whole] = [await readPdf(files.joined), await readPdf(files.whole)];
const eachPage = ({ pages }, read) => Promise.all(pages.map(({ page }) => read(page)));

test('each page has the same words in the same places, with counters and styles that cross chapters', () => {
  expect(built.stderr).toBe('');
  // A book's pages are stretched by under a thousandth, to reach the paper's edge.
  const placed = ({ pages }, at) => pages.map(({ items }) => items.map(({ str, x }) => [str, at(x)]));
  expect(placed(joined, Number)).toEqual(placed(whole, (x) => expect.closeTo(x, 0)));
  expect(joined.text).toMatch(
    /Part I: Quiz.*Figure 1.*Part II: Jazz EVEN.*QUIET.*Figure 2.*Part III: Xylem LAST.*Figure 3/,
  );
  expect(joined.pages[2].text).toContain(`3 of ${joined.pages.length}`);
});

test('each page has the same tags, around the same words', async () => {
  async function tagged(page) {
    const words = new Map();
    let id: string;
    for (const item of (await page.getTextContent({ includeMarkedContent: true })).items) {
      if (item.type) id = item.id;
      else words.set(id, (words.get(id) ?? '') + item.str.trim());
    }
    const outline = ({ role, alt = '', id, children = [] }) => {
      const inside = id ? (words.get(id) ?? '') : children.map(outline).join('');
      // A book's tags are mended for PDF/UA: an item gains an LBody, and Em is read as Span.
      const shown = /^(NonStruct|LBody)$/.test(role) ? '' : role?.replace('Em', 'Span');
      return (inside || alt) && shown ? `<${shown} ${alt}>${inside}</>` : inside;
    };
    // pdf.js misplaces the tags of what is partly transparent, so Poppler checks those below.
    return outline(await page.getStructTree()).replace('Pale', '');
  }
  const tags = await eachPage(joined, tagged);
  expect(tags).toEqual(await eachPage(whole, tagged));
  expect(tags.join('')).toMatch(/<TH >Gear.*<Figure Map 7 0 R>.*<H2 >Toll.*<TH >Toll.*<LI >/);
});

test('a cell names the header of its own table', () => {
  const text = readFileSync(files.joined, 'latin1');
  const elements = text.split('endobj').filter((object) => object.includes('/StructElem'));
  const idOf = (object) => /\/ID \((\w+)\)/.exec(object)?.[1];
  const headers = elements.filter((object) => /\/S \/TH\b/.test(object)).map(idOf);
  const named = elements.flatMap((object) => /\/Headers \[\((\w+)\)/.exec(object)?.[1] ?? []);
  expect(new Set(headers).size).toBe(4);
  expect(named).toEqual(headers);
});

test('links reach the same pages', async () => {
  const landings = (pdf) =>
    eachPage(pdf, async (page) => {
      const targets = (await page.getAnnotations()).map(({ dest }) => pdf.document.getDestination(dest));
      return Promise.all((await Promise.all(targets)).map(([ref]) => pdf.document.getPageIndex(ref)));
    });
  const pageOf = (words) => joined.pages.findIndex(({ text }) => text.includes(words));
  expect((await landings(joined)).flat()).toEqual(['Toll (é)', 'Jazz', 'Quiz'].map(pageOf));
  expect(await landings(joined)).toEqual(await landings(whole));
});

test('a drawing uses a gradient from another chapter', async () => {
  const { OPS } = await getResolvedPDFJS();
  const shaded = (pdf) =>
    eachPage(pdf, async (page) => (await page.getOperatorList()).fnArray.includes(OPS.setFillColorN));
  expect(await shaded(joined)).toEqual(await shaded(whole));
  expect(await shaded(joined)).toContain(true);
});

test('each font and picture is stored once, and the file is at most a fifth larger', () => {
  const count = (file, pattern) => readFileSync(file, 'latin1').match(pattern).length;
  expect(count(files.joined, /\/FontFile2/g)).toBe(count(files.whole, /\/FontFile2/g));
  expect(count(files.joined, /\/Subtype \/Image/g)).toBe(1);
  expect(statSync(files.joined).size).toBeLessThan(1.2 * statSync(files.whole).size);
});

test.runIf(has('qpdf'))('qpdf finds no fault', () => {
  expect(spawnSync('qpdf', ['--check', files.joined]).status).toBe(0);
});

test.runIf(has('pdftoppm'))(
  'Poppler finds the tags of pale text, and draws every letter of the joined fonts',
  () => {
    expect(`${spawnSync('pdfinfo', ['-struct-text', files.joined]).stdout}`).toContain('"Pale"');
    const ink = (file) =>
      joined.pages.map((_, index) => {
        const page = ['-f', `${index + 1}`, '-l', `${index + 1}`];
        const { stdout, stderr } = spawnSync('pdftoppm', ['-gray', '-r', '60', ...page, file]);
        expect(`${stderr}`).toBe('');
        return stdout.reduce((sum, tone) => sum + 255 - tone, 0);
      });
    const expected = ink(files.whole).slice(1);
    for (const [index, amount] of ink(files.joined).slice(1).entries())
      expect(amount / expected[index]).toBeCloseTo(1, 1);
  },
);
