// Pictures of the manual's own examples. Each is built from the block of code just above it on its page.
import { appendFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { build, copyBook, ROOT, writeBook } from './books.js';
import { DESKTOP, press, screenshot } from './browser.js';
import { column, crop, pageOf, row, trim } from './images.js';

const read = (page) => readFileSync(path.join(ROOT, `docs/${page}.md`), 'utf8');

const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, code]) => code);

/** The last block in a language before a page shows the picture. */
function above(page, picture, language = 'md') {
  const [before, after] = read(page).split(`(pictures/${picture}.webp)`);
  if (after === undefined) throw new Error(`docs/${page}.md does not show ${picture}.webp`);
  return blocksIn(before, language).at(-1);
}

/** Each page's blocks of YAML make one rules.yaml. */
const rulesOf = (page) => blocksIn(read(page), 'yaml').join('\n');

const PLAIN = 'paper: a5\ncover: false\ncontents: 0\nlanguage: en-GB\nsmart-punctuation: true\n';

/** A book whose second page holds just this text. */
const bookOf = (text, files) =>
  writeBook({ 'book.yaml': PLAIN, 'text.md': `# Playing\n\nA sample.\n\n::pagebreak\n\n${text}`, ...files });

/** What a page holds between its running head and its number. */
const textOf = (pdf, page, width = 860) =>
  trim(crop(pageOf(pdf, page, width), { top: 0.075, bottom: 0.925 }));

const printed = (page, rules) => (name) =>
  textOf(build(bookOf(above(page, name), rules && { 'rules.yaml': rulesOf(rules) })).pdf(), 2);

function handoutOf(settings, files) {
  const book = bookOf('', { 'book.yaml': `${PLAIN}${settings}`, ...files });
  return build(book);
}

export const EXAMPLES = {
  markdown: (name) => {
    const pdf = build(writeBook({ 'book.yaml': PLAIN, 'text.md': above('writing', name) })).pdf();
    return textOf(pdf, 1);
  },
  boxes: printed('writing'),
  index: (name) => {
    const pdf = build(bookOf(above('writing', name))).pdf();
    return column([textOf(pdf, 2), textOf(pdf, 3)]);
  },
  'worked-example': printed('numbers', 'numbers'),
  'odds-table': printed('charts', 'dice'),
  'shaded-table': printed('charts', 'dice'),
  'bar-charts': printed('charts', 'dice'),
  'line-charts': printed('charts', 'dice'),
  chances: printed('roll-tables'),
  icons: printed('icons'),

  entries: (name) => {
    const files = {
      'rules.yaml': above('data', name, 'yaml'),
      'data/monsters.csv': above('data', name, 'csv'),
    };
    return textOf(build(bookOf(above('data', name), files)).pdf(), 2);
  },

  editions: (name) => {
    const book = bookOf(above('editions', name), { 'book.yaml': PLAIN + above('editions', name, 'yaml') });
    const pages = ['gm', 'player'].map((edition) => {
      const pdf = build(book, ['--format', 'pdf', '--edition', edition]).pdf();
      return crop(pageOf(pdf, 2, 700), { top: 0.075, bottom: 0.3 });
    });
    return row(pages);
  },

  sheet: (name) => {
    const files = { 'handouts/sheet.hbs': above('handouts', name, 'hbs') };
    const sheet = handoutOf(above('handouts', name, 'yaml'), files).handout('sheet');
    return trim(pageOf(sheet, 1, 940));
  },

  'filled-sheet': (name) => {
    const files = {
      'handouts/sheet.hbs': above('handouts', 'sheet', 'hbs'),
      'handouts/characters/ada.yaml': above('characters', name, 'yaml'),
    };
    return trim(pageOf(handoutOf(above('handouts', 'sheet', 'yaml'), files).handout('sheet-ada'), 1, 940));
  },

  cards: (name) => {
    const files = { 'handouts/moves.csv': above('cards', name, 'csv') };
    for (const art of files['handouts/moves.csv'].match(/art\/\w+\.svg/g))
      files[art] = readFileSync(path.join(ROOT, 'content/live-stock', art), 'utf8');
    const deck = handoutOf(above('cards', name, 'yaml'), files).handout('moves');
    return trim(crop(pageOf(deck, 1, 940), { bottom: 0.4 }), 16);
  },

  'press-cover': (name) => {
    const book = copyBook('scripts/gallery');
    // A spine has a title only if the book is thick enough.
    appendFileSync(path.join(book, 'marches.md'), '\n::pagebreak\n\nA page.\n'.repeat(200));
    appendFileSync(
      path.join(book, 'book.yaml'),
      `theme: grimoire\n${above('print-on-demand', name, 'yaml')}`,
    );
    return pageOf(build(book, ['--format', 'press']).pdf('-press-cover'), 1, 1200);
  },

  'try-the-rules': (name) => {
    const book = bookOf('## Stealth', { 'rules.yaml': above('web', name, 'yaml') });
    return screenshot(
      build(book, ['--format', 'html']).html,
      { ...DESKTOP, width: 520, height: 690 },
      async (page) => {
        await press(page, '#rp-open-mechanics');
        await page.waitForSelector('#rp-mechanics .rp-chance');
        await press(page, '#rp-mechanics .rp-roll');
        await page.waitForSelector('#rp-mechanics .rp-says');
        await page.addStyleTag({ content: '#rp-mechanics { border-radius: 0 }' });
        return page.$('#rp-mechanics');
      },
    );
  },
};
