import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { inBothSchemes, schemeOf } from '../../../src/formats/web/schemes.js';
import { webEdition } from '../../client/reader.js';
import { makeBook, ROOT, writeFiles } from '../../support/books.js';
import { RULES } from '../../support/demo.js';

const textOf = async (book) => readFileSync(await webEdition(book), 'utf8');
const codeIn = (html) => [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(([, code]) => code).join('');

test('the policy allows our scripts by hash, and no other', async () => {
  const html = await textOf(makeBook({ ...RULES, 'a.md': '# A' }));
  const policy = /Content-Security-Policy" content="([^"]*)/.exec(html)[1].replaceAll('&#x27;', "'");
  expect(policy).toMatch(
    /^default-src 'none'; img-src data:; font-src data:;.*script-src( 'sha256-[\w+/=]+'){2}$/,
  );
});

test('the same book gives the same bytes wherever it is, and no path or comment', async () => {
  const [first, second] = await Promise.all(
    ['one-place', 'another-place'].map((folder) => {
      const imports = `// A private note\nimport size from '../${folder}/size.cjs';\nif (size !== 6) throw new Error();\n`;
      const book = makeBook({ ...RULES, 'a.md': '# A', 'rules.ts': imports + RULES['rules.ts'] });
      writeFiles(path.join(book, '..', folder), { 'size.cjs': 'module.exports = 6;' });
      return textOf(book);
    }),
  );
  expect(first === second).toBe(true);
  for (const hidden of [ROOT, 'rulepress-test', 'node_modules', 'private note'])
    expect(first.includes(hidden), hidden).toBe(false);
});

test('a page carries only the code that its book needs', async () => {
  const table = '# A\n\n| d4 | Is |\n|-|-|\n| 1-2 | Low |\n| 3-4 | High |';
  const books = [
    { 'a.md': '# A', 'rules.yaml': 'values: { hidden: Swordfish }' },
    { 'a.md': table },
    { ...RULES, 'a.md': table },
  ];
  const pages = await Promise.all(books.map((files) => textOf(makeBook(files))));
  const [plain, rolling, whole] = pages.map((html) => codeIn(html).length / 1000);
  expect(pages[0].includes('Swordfish')).toBe(false);
  expect([0 < plain, plain < rolling, rolling < whole]).toEqual([true, true, true]);
  expect(plain).toBeLessThan(12);
  expect(rolling).toBeLessThan(25);
  expect(whole).toBeLessThan(190);
});

test('every language has every word', () => {
  const { en, ...others } = parse(readFileSync(path.join(ROOT, 'templates/words.yaml'), 'utf8'));
  for (const words of Object.values(others)) expect(Object.keys(words)).toEqual(Object.keys(en));
});

test.each([
  '#fade, .red, a:hover #bad { content: "color: red; #fff"; font-family: Tan }',
  'p { background-image: url("data:image/svg+xml;fill:red;x") var(--red); fill: url(#fade) }',
  'color:hover .red { --font-body: Linen; color: light-dark(red, pink); width: calc(tan(1deg) * 1px) }',
])('what is no colour to twin is left alone: %s', (css) => {
  expect(inBothSchemes(css, 'light')).toBe(css);
});

test.each([
  ['#111', 'dark'],
  ['#FBF5E4', 'light'],
  ['Navy', 'dark'],
  ['ivory', 'light'],
  ['rgb(10%, 10%, 20%)', 'dark'],
  ['rgb(250 250 240)', 'light'],
  ['hsl(200, 90%, 10%)', 'dark'],
  ['hsl(0, 0%, 96%)', 'light'],
])('paper of %s is %s', (colour, scheme) => {
  expect(schemeOf(`:root { --page: #fff } :root{--text:red;--page:${colour}} .print { --page: #888 }`)).toBe(
    scheme,
  );
});
