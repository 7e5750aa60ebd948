import { readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { readEpub } from '../../formats/epub/read-epub.js';
import { makeBook } from '../../support/books.js';
import { readersBrowser } from '../../support/browsers.js';
import { build } from '../../support/build.js';
import { readPdf } from '../../support/pdf.js';
import { SYMBOLS } from './sample.js';

const LABELS = [
  ...['crossed swords', 'crossed swords', 'd6 showing 6', 'd20 showing 17'],
  ...['d6 showing 6', 'd6 showing 6', 'Armour', 'd6 showing 1', 'shield'],
];

async function figuresIn({ pages }) {
  const under = (node) => (node.role === 'Figure' ? [node.alt] : (node.children ?? []).flatMap(under));
  return (await Promise.all(pages.map(({ page }) => page.getStructTree()))).flatMap(under);
}

test('the PDF has tagged vectors, plain titles and the credit', async () => {
  const { file, stderr } = await build(makeBook({ 'a.md': SYMBOLS }), '--format', 'pdf');
  expect(stderr).toBe('');
  const pdf = await readPdf(file('demo.pdf'));
  expect(await figuresIn(pdf)).toEqual(LABELS);
  expect(readFileSync(file('demo.pdf'), 'latin1')).not.toMatch(/\/Subtype\s*\/Image/);
  const [chapter] = await pdf.document.getOutline();
  expect([chapter, ...chapter.items].map(({ title }) => title)).toEqual(['Combat', 'Rolling 6 6', 'shield']);
  expect(pdf.text).toMatch(/Rolling 6 6.*game-icons\.net\. CC BY 3\.0/);
});

test.for(['classic', 'grimoire', 'modern'])('the lines of %s keep their spacing', async (theme) => {
  const lines = ['', '', ':icon[shield]', ':die[20]{sides=20}', '![Fire](fire.svg){.icon}', ''];
  const book = makeBook({
    'book.yaml': `theme: ${theme}`,
    'fire.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>',
    'a.md': `# A\n\nFirst.\n\n${lines.map((symbol) => `Row ${symbol}`).join('<br>')}`,
  });
  const { pages } = await readPdf((await build(book, '--format', 'pdf')).file('demo.pdf'));
  const ys = pages.flatMap(({ items }) => items.filter(({ str }) => str.startsWith('Row')).map(({ y }) => y));
  const steps = ys.slice(1).map((y, index) => ys[index] - y);
  const inColumn = steps.filter((step) => step > 0);
  expect(inColumn.length).toBeGreaterThan(3);
  // Baselines are rounded to a pixel, which is three quarters of a point.
  expect(Math.max(...inColumn) - Math.min(...inColumn)).toBeLessThan(0.8);
});

test('the EPUB keeps them as vectors', async () => {
  const { file } = await build(makeBook({ 'a.md': SYMBOLS }), '--format', 'epub');
  const { elements, text, files } = await readEpub(file('demo.epub'));
  const drawings = elements['chapter-1.xhtml'].filter(({ tag }) => tag === 'svg');
  expect(drawings.map((one) => one['aria-label'])).toEqual(LABELS);
  expect(Object.keys(files).filter((name) => name.endsWith('.png'))).toEqual([]);
  expect(text('chapter-1.xhtml')).toContain('CC BY 3.0');
});

test('handouts alone show them, keep their text as text, and are credited', async () => {
  const book = makeBook({
    'book.yaml':
      'handouts: { deck: { kind: cards, data: cards.csv }, sheet: { kind: sheet, template: sheet.hbs } }',
    'cards.csv': 'title,text\n:icon[fireball] Blast,Roll :die[5] <b>twice</b>',
    'sheet.hbs': '<p>{{die 17 sides=20}}</p>{{> field name="hp" label=(join (icon "shield") " left")}}',
  });
  const { file, stderr } = await build(book, '--ink-saver');
  expect(stderr).toBe('');
  const [deck, sheet] = [await readPdf(file('handouts/deck.pdf')), await readPdf(file('handouts/sheet.pdf'))];
  expect(await figuresIn(deck)).toEqual(['fireball', 'd6 showing 5']);
  expect(deck.text).toContain('<b>twice</b>');
  expect(await figuresIn(sheet)).toEqual(['d20 showing 17', 'shield']);
  expect(await sheet.pages[0].page.getAnnotations()).toMatchObject([{ alternativeText: 'shield left' }]);
  expect(readFileSync(file('handouts/credits.txt'), 'utf8')).toMatch(/game-icons\.net\nCC BY 3\.0/);
});

test('500 uses of an icon add little to any format', async () => {
  const sizes = async (word) => {
    const book = makeBook({ 'a.md': `# A\n\n${`Spend one ${word} to strike again.\n\n`.repeat(500)}` });
    const { file } = await build(book, '--format', 'html,pdf,epub');
    return ['html', 'pdf', 'epub'].map((ending) => statSync(file(`demo.${ending}`)).size);
  };
  const [plain, drawn] = [await sizes('sword'), await sizes(':icon[crossed-swords]')];
  for (const [index, size] of drawn.entries()) expect(size - plain[index]).toBeLessThan(200_000);
});

test('on the web they take the text’s colour in both schemes, and show in a rolled entry', async () => {
  const table = '| d2 | Gain |\n|---|---|\n| :die[1] | One :icon[shield] |\n| :die[2] | Two :icon[shield] |';
  const { file } = await build(
    makeBook({ 'a.md': `# A\n\nSee :icon[shield].\n\n${table}` }),
    '--format',
    'html',
  );
  const page = await (await readersBrowser()).newPage();
  await page.goto(pathToFileURL(file('demo.html')).href);
  const inks = [];
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const [ink, text] = await page.$eval('p .rp-symbol path', (path) => [
      getComputedStyle(path).fill,
      getComputedStyle(path.closest('p')).color,
    ]);
    expect(ink).toBe(text);
    inks.push(ink);
  }
  expect(inks[0]).not.toBe(inks[1]);
  await page.click('.rp-roller button');
  expect(await page.$eval('.rp-rolled .rp-symbol', (icon) => icon.getBBox().width)).toBeGreaterThan(100);
});
