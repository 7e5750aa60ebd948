// Pictures of whole books: the games in content/, and the samples in scripts/gallery/ and scripts/brew/.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { THEMES } from '../../dist/lib/book/settings.js';
import { compileBook, loadBook } from '../../dist/lib/index.js';
import { build, copyBook, rulepress } from './books.js';
import { DESKTOP, PHONE, press, screenshot } from './browser.js';
import { crop, pageOf, row, spread } from './images.js';

const liveStock = (formats = 'pdf', command = 'build') =>
  build('content/live-stock', ['--edition', 'gaffer', '--format', formats], command);
const elementary = (formats = 'pdf') => build('content/elementary', ['--format', formats]);

const pagesOf = (pdf, pages, width) => pages.map((page) => pageOf(pdf, page, width));

function themed(theme) {
  const book = copyBook('scripts/gallery');
  appendFileSync(path.join(book, 'book.yaml'), `theme: ${theme}\n`);
  const plain = build(book, ['--format', 'pdf', '--ink-saver']).pdf();
  return row([...pagesOf(build(book).pdf(), [1, 4, 5], 420), pageOf(plain, 4, 420)]);
}

/** Makes the change that docs/changing-rules.md describes, and retypes the numbers that it makes wrong. */
async function errata() {
  const book = copyBook('content/twice-forsaken-earth');
  const first = build(book);
  const edit = (file, change) => writeFileSync(file, change(readFileSync(file, 'utf8')));
  edit(path.join(book, 'rules.yaml'), (text) => text.replace('bonus: 3', 'bonus: 4'));

  const { diagnostics } = await compileBook(await loadBook(book));
  // The last comes first, so that the columns of the others hold.
  for (const { file, line, column, message } of diagnostics.toReversed()) {
    const [, typed, truth] = /^the text says "(.*)", the rules give (.*?)( \([\d.]+%\))?$/.exec(message);
    const upTo = new RegExp(`^((?:.*\\n){${line - 1}}.{${column - 1}})(.*)`);
    edit(file, (text) => text.replace(upTo, (_, before, rest) => before + rest.replace(typed, truth)));
  }
  rulepress('diff', book, '--since', first.file('facts.json'), '--errata', '--out', first.out);
  return crop(pageOf(first.pdf('-errata'), 1, 1100), { left: 0.05, top: 0.04, right: 0.95, bottom: 0.574 });
}

const onBoth = (html, act) => row([DESKTOP, PHONE].map((screen) => screenshot(html, screen, act)));

export const GAMES = {
  ...Object.fromEntries(THEMES.map((theme) => [`theme-${theme}`, () => themed(theme)])),
  homebrewery: () => row(pagesOf(build('scripts/brew').pdf(), [1, 2], 620)),

  spreads: () => row([6, 24, 26].map((left) => spread(liveStock().pdf(), left, 250))),
  placement: () => spread(liveStock().pdf(), 4, 580),
  parts: () => row(pagesOf(liveStock().pdf(), [1, 2, 3, 7], 340)),
  layout: () => spread(elementary().pdf(), 6, 640),

  screen: () => row(pagesOf(elementary().handout('screen'), [1, 2], 800)),
  kit: () => row(pagesOf(liveStock().handout('kit'), [1, 2, 6], 500)),
  booklet: () => row(pagesOf(liveStock('booklet').pdf('-booklet'), [1, 4], 680)),
  errata,

  download: () =>
    screenshot(liveStock('html,pdf,epub', 'release').file('index.html'), { ...DESKTOP, height: 850 }),
  web: () =>
    onBoth(liveStock('html').html, async (page) => {
      await press(page, '#who-is-waiting-in-the-dark ~ * .rp-roller button');
      await page.$eval('#who-is-waiting-in-the-dark', (heading) => heading.scrollIntoView());
      await page.waitForSelector('#rp-menu [aria-current]');
    }),
  characters: () =>
    onBoth(elementary('html').html, async (page) => {
      await press(page, '#rp-open-characters');
      await press(page, '.rp-ready button');
      await page.waitForSelector('.rp-notices li');
    }),
};
