import sharp from 'sharp';
import { expect, test } from 'vitest';
import { THEMES } from '../../src/book/settings.js';
import { makeBook } from '../support/books.js';
import { shippedPage } from '../support/shipped.js';
import { open, violations, webEdition } from './reader.js';

const BANNERS = '.chapter :is(h1, h2, thead, .box-title, .entry-name, .opener, .part-page), .index h1';

const themed = (theme) =>
  makeBook({
    'book.yaml': `theme: ${theme}\nchapters: [{ part: One, chapters: [a.md] }, { part: Two, art: white.svg, chapters: [b.md] }]`,
    'white.svg':
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><path d="M0 0h90v30H0z" fill="#fff"/></svg>',
    'rules.yaml': 'data: { foes: { items: [{ name: Eel, bite: 2 }] } }',
    'a.md':
      '# First {art=white.svg}\n\nWords.\n\n## A head\n\n:::sidebar[A note]\nWords.\n:::\n\n| Sky | Is |\n|-|-|\n| Red | Bad |\n\n::each{of=foes}',
    'b.md': '# Second',
  });

/** The middle one of an element's pixels by lightness, from 0 to 255: that of its ground, and not of its words. */
async function groundOf(element) {
  const pixels = await sharp(await element.screenshot())
    .greyscale()
    .raw()
    .toBuffer();
  return Uint8Array.from(pixels).sort()[pixels.length >> 1];
}

test.each([
  ...THEMES.map((theme) => [theme, () => webEdition(themed(theme))]),
  ...['elementary', 'live-stock', 'twice-forsaken-earth'].map((game) => [game, () => shippedPage(game)]),
])('no banner of %s glares in the dark', async (_, build) => {
  const page = await open(await build(), { scheme: 'dark', phone: true });
  const kinds = new Map();
  for (const element of await page.$$(BANNERS))
    kinds.set(
      await element.evaluate((node) => `${node.parentElement.className} ${node.localName}.${node.className}`),
      element,
    );
  const glaring = [];
  for (const [kind, element] of kinds) {
    const isArt = /opener|with-art/.test(kind);
    if ((await groundOf(element)) > (isArt ? 165 : 100)) glaring.push(kind);
  }
  expect(kinds.size).toBeGreaterThan(4);
  expect(glaring).toEqual([]);
});

test.each(['classic', 'zine'])("an author's dark panels stay dark and legible in %s", async (theme) => {
  const book = makeBook({
    'book.yaml': `theme: ${theme}\ncss: s.css`,
    's.css': `.chapter .sidebar.warn { background: #222; color: #fff } .chapter .sidebar.warn.mild { background: #fff; color: #222 }
h3 { background: var(--text); color: var(--page) } .night { background: linear-gradient(#001, navy) } .night p { color: white }`,
    'a.md': `# A\n\n:::sidebar[Warn]{.warn}\nSee [A](#a).\n:::\n\n:::sidebar[Mild]{.warn .mild}\nWords.\n:::\n\n### Banner
\n<div class="night"><p>Words.</p></div>\n\n<p class="own" style="background: black; color: white">Words.</p>`,
  });
  const page = await open(await webEdition(book), { scheme: 'dark', phone: true });
  const grounds = [];
  for (const element of await page.$$('.warn, h3, .night, .own'))
    grounds.push((await groundOf(element)) < 100);
  expect(grounds).toEqual(Array(5).fill(true));
  expect(await violations(page, { runOnly: ['color-contrast'] })).toEqual([]);
});
