import { expect, test } from 'vitest';
import { check, makeBook } from './support/books.js';

const diagnosticsOf = async (files) => (await check(makeBook(files))).diagnostics;

const aid = (template) => ({ 'a.md': '# A', 'book.yaml': 'handouts:\n  aid: aid.hbs', 'aid.hbs': template });
const nested = (inside) => `${'{{#each (range 1 1000)}}'.repeat(3)}${inside}${'{{/each}}'.repeat(3)}`;

test.each([
  ['table', { 'a.md': '::table{dice="(@a)d20kh10" rows=a a=1-1000}' }, 'a.md'],
  ['claim', { 'a.md': ':claim[so]{dice="(@a)d20kh10" a=1-1000 above=0}' }, 'a.md'],
  ['handout', aid(nested('')), 'book.yaml'],
  ['handout', aid(nested('x'.repeat(100_000))), 'book.yaml'],
  ['template', { 'a.md': '# A', 'templates/cover.hbs': nested('{{add 1 2}}') }, 'templates/cover.hbs'],
])('a whole %s has a limit to its work', async (what, files, file) => {
  const diagnostics = await diagnosticsOf({ ...files, 'z.md': ':is[7]{dice="2d6"}' });
  expect(diagnostics).toMatchObject([
    { file, code: 'limit', message: expect.stringContaining(`this ${what} passes`) },
  ]);
});
