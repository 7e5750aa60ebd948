import path from 'node:path';
import { expect, test } from 'vitest';
import { open, violations } from '../../client/reader.js';
import { makeBook, scratch } from '../../support/books.js';
import { rulepress, succeeds } from '../../support/cli.js';

test('the download page of a dark German book with a long word in its title can be read on a phone', async () => {
  const book = makeBook({
    'book.yaml': `title: Donaudampfschifffahrtsgesellschaftskapitän\nlanguage: de\ncolours: { page: "#14121a", text: "#eeeeee", accent: "#e0b050" }`,
    'a.md': '# Eins\n\nText.',
  });
  const out = scratch();
  await succeeds(rulepress(['release', book, '--out', out, '--format=html']));
  const page = await open(path.join(out, 'demo/index.html'), { phone: true });
  const edges = await page.$$eval('h1, a, small', (all) =>
    all.map((node) => node.getBoundingClientRect().right),
  );
  expect(Math.max(...edges)).toBeLessThanOrEqual(page.viewport().width);
  expect(await violations(page)).toEqual([]);
  expect(await page.$eval('main', (main) => main.textContent)).not.toMatch(
    /\b(the|book|everything|read|download)\b/i,
  );
});
