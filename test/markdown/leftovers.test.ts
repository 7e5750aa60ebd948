import { expect, test } from 'vitest';
import { read } from '../compile/outline.js';

const BREW = '```metadata\ntitle: A\n```\n\n# A\n\n';
const paragraphs = ({ manuscript }) =>
  manuscript.chapters[0].nodes.filter(({ tagName }) => tagName === 'p').length;

test.each([
  ['**Note: **be quiet, **Fire.**Run', 'Note: be quiet, Fire.Run'],
  ['\\*\\*Note: \\*\\*be', '**Note: **be'],
  ['See [[#A]]. The key opens door #B2', 'See A. The key opens door #B2'],
])('%j prints %j', async (typed, printed) => {
  const book = await read({ 'a.md': `# A\n\n${typed}` });
  expect([book.faults, book.text]).toEqual([[], `A ${printed}`]);
});

test.each([
  '| 1 | Sun |\n| 2 | Rain |',
  '*[HP]: Hit Protection',
  '{::comment}\nA trap.\n{:/comment}',
  'The end. \\page',
  'A door. %% It is trapped',
])('%j is reported', async (typed) => {
  expect((await read({ 'a.md': `# A\n\n${typed}` })).faults).toEqual(['a.md:3 other-dialect']);
});

test.each([
  ['Treasure: 20 gp', 'd6 goblins arrive each hour.', 2],
  ['The goblins deal', 'd6 damage.', 1],
  ['It is ruled by Queen', 'Marra, who is old.', 1],
])('in a brew, %j and %j across a break are %i paragraphs', async (end, start, count) => {
  expect(paragraphs(await read({ 'a.md': `${BREW}${end}\n\n\\page\n\n${start}` }))).toBe(count);
});

test("a brew's variable ends where its block does", async () => {
  const book = await read({ 'a.md': `${BREW}:::sidebar\n[k]: Vicar\n:::\n\nAsk the $[k].` });
  expect([book.faults, book.text]).toEqual([[], 'A Ask the Vicar.']);
});
