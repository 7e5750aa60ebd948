import { expect, test } from 'vitest';
import { check, makeBook } from './support/books.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('');
const diagnosticsOf = async (files) => (await check(makeBook(files))).diagnostics;

/** Each makes a text nested `depth` deep. */
const NESTED = {
  quotes: (depth) => `${'>'.repeat(depth)} a`,
  'lists on one line': (depth) => `${'- '.repeat(depth)}a`,
  brackets: (depth) => `${'[ '.repeat(depth)}a${' ]'.repeat(depth)}`,
  divs: (depth) => `${'<div>'.repeat(depth)}a${'</div>'.repeat(depth)}`,
  'divs around Markdown': (depth) => `<div>${'<div>*a*'.repeat(depth - 1)}${'</div>'.repeat(depth)}`,
};

test.each(Object.entries(NESTED))('%s nest to the limit, and are refused past it', async (_, nested) => {
  expect(await diagnosticsOf({ 'a.md': `# A\n\n${nested(64)}` })).toEqual([]);
  for (const depth of [65, 2_000]) {
    expect(await diagnosticsOf({ 'a.md': `# A\n\n${nested(depth)}` })).toMatchObject([
      {
        file: 'a.md',
        line: 3,
        code: 'limit',
        message: expect.stringContaining('64 levels'),
        hint: expect.stringContaining('close'),
      },
    ]);
  }
});

test.each([
  ['quotes', '>'.repeat(1e6), 1, '64 levels'],
  ['quotes after code in a list', `- a\n  \`\`\`\n${'>'.repeat(1e6)}`, 3, '64 levels'],
  ['indented lists', many(500, (level) => `${'  '.repeat(level)}- a\n`), 65, '64 levels'],
  ['directives', ':::sidebar\n'.repeat(1e5), 65, '64 levels'],
  ['directives in labels', `${':index['.repeat(1e5)}a`, 1, '64 levels'],
  ['divs', `${'<div>\n'.repeat(1e5)}</div>`, 65, '64 levels'],
  ['brackets in HTML', `<div>\n${'['.repeat(1e5)}`, 2, '64 levels'],
  ['emphasis', `${'*a '.repeat(200)}b${'*'.repeat(200)}`, 1, '64 levels'],
  ['marks', '*a '.repeat(1e6), 1, '2000 marks'],
  ['a paragraph', `> a\n${'b\n'.repeat(1e5)}`, 1001, '1000 lines'],
  ['a list', '- a\n  - b\n'.repeat(1e5), 10_001, '10000 lines'],
  ['a table', `${'a|'.repeat(101)}\n${'-|'.repeat(101)}`, 2, '100 columns'],
  [
    'an HTML table',
    `<table>${'<tr><td rowspan=999 colspan=50>a</td></tr>\n'.repeat(500)}</table>`,
    3,
    '100 columns',
  ],
  ['a file', 'a\n\n'.repeat(2e6), 1, '5 MB'],
])('%s past the limit: refused at the line', async (_, text, line, limit) => {
  expect(await diagnosticsOf({ 'a.md': text, 'b.md': '[x](#nowhere)' })).toMatchObject([
    { file: 'a.md', line, code: 'limit', message: expect.stringContaining(limit), hint: expect.any(String) },
    { file: 'b.md', code: 'dead-link' },
  ]);
});

test.each([
  ['a rule of many dashes', '- '.repeat(80)],
  ['brackets in code', `\`\`\`\n${'['.repeat(99)}\n${'*a\n'.repeat(3_000)}\`\`\``],
  ['paragraphs with no end tag', `<div>${'<p>a\n'.repeat(1_500)}</div>`],
  ['anchors with no end tag', many(99, (index) => `<a name="n${index}">a\n\n`)],
  ['a d1000 table', `d1000|What\n-|-\n${many(1_000, (index) => `${index + 1}|*a* **b**\n`)}`],
  ['many link definitions', many(1_100, (index) => `[a${index}]: https://example.com\n`)],
  ['sidebars one after another', ':::sidebar\na\n:::\n'.repeat(99)],
])('%s is within the limits', async (_, text) => {
  expect(await diagnosticsOf({ 'a.md': text })).toEqual([]);
});

test.each([
  ['1 MB', `values:\n${'# note\n'.repeat(200_000)}`],
  [
    '1000 YAML aliases',
    `values:\n  a0: &a0 [x, x]\n${many(30, (n) => `  a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`)}`,
  ],
  ['32 levels', `values: { a: ${'['.repeat(40)}${']'.repeat(40)} }`],
])('YAML past the limit of %s is refused', async (limit, text) => {
  expect(await diagnosticsOf({ 'a.md': '# A', 'rules.yaml': text })).toMatchObject([
    { file: 'rules.yaml', code: 'limit', message: expect.stringContaining(limit), hint: expect.any(String) },
  ]);
});

test('among thousands of links, each dead one is reported and only the first hundred are guessed at', async () => {
  const text = many(2_000, (n) => `## Part ${n}\n\n[a](#part-${n}) [b](#prt-${n})\n\n`);
  const diagnostics = await diagnosticsOf({ 'a.md': text });
  expect(diagnostics.map(({ line }) => line)).toEqual(Array.from({ length: 2_000 }, (_, n) => 4 * n + 3));
  expect(diagnostics.filter(({ hint }) => hint.startsWith('did you mean'))).toHaveLength(100);
});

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
