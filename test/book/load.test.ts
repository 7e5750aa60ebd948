import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { homePaper, parsePaper } from '../../src/book/measures.js';
import { check, makeBook, scratch } from '../support/books.js';
import { fault, faults, RULES, words } from '../support/demo.js';

test.each([
  ['rules.yaml', 'values:\n  dice: @stat + 2d6\n', 2, 'bad-yaml', 'quotes: "@stat + 2d6"'],
  ['rules.yaml', 'values:\n  dice: {d8,d6}kh1\n', 2, 'bad-yaml', 'quotes: "{d8,d6}kh1"'],
  ['rules.yaml', 'values:\n  dice: {d8,d6} + 1\n', 2, 'bad-yaml', 'quotes: "{d8,d6} + 1"'],
  ['rules.yaml', 'values:\n  dice: @a + max(1,2) # note\n', 2, 'bad-yaml', 'quotes: "@a + max(1,2)"'],
  ['rules.yaml', 'values:\n  roll: { dice: @a, b: 1 }\n', 2, 'bad-yaml', 'quotes: "@a"'],
  ['rules.yaml', 'values:\n  a: 1\n  b: *very* good\n', 3, 'bad-yaml', 'quotes'],
  ['rules.yaml', 'values:\n  a: 1\n  b: *bold*\n', 3, 'bad-yaml', 'quotes'],
  ['rules.yaml', 'values:\n  a: 1\n  b: !important rule\n', 3, 'bad-yaml', 'quotes'],
  ['rules.yaml', 'values:\n\ta: 1\n', 2, 'bad-yaml', 'tabs'],
  ['rules.yaml', 'values:\n  a: 1\n  a: 2\n', 3, 'bad-yaml', 'twice'],
  ['book.yaml', 'paper: a4\ntitle: Dice: a game\n', 2, 'bad-yaml', 'quotes'],
  ['book.yaml', 'paper: a4\ntitle: {Dice}\n', 2, 'bad-value', 'quotes'],
  ['book.yaml', 'paper: a4\ntitel: Dice\n', 2, 'unknown-key', '"title"'],
  ['book.yaml', 'words:\n  contnets: Inhalt\n', 2, 'unknown-key', '"contents"'],
  ['book.yaml', 'title: Dice\npaper: huge\n', 2, 'bad-value', 'letter'],
  ['book.yaml', 'colours:\n  accent: #7a1f1f\n', 2, 'bad-yaml', 'quotes: "#7a1f1f"'],
  ['book.yaml', 'colours:\n  accent: #fa0\n  tint: red\n', 2, 'bad-yaml', 'quotes: "#fa0"'],
  ['book.yaml', 'paper: a4\ntitle: Zine #3\n', 2, 'bad-yaml', 'quotes: "Zine #3"'],
  ['book.yaml', '```yaml\ntitle: Dice\n```\n', 1, 'bad-yaml', 'Markdown'],
  ['book.yaml', 'chapters:\n  - txet.md\n', 2, 'missing-file', '"text.md"'],
])('%s holding %j is reported at line %i', async (file, text, line, code, hint) => {
  expect(await fault('', { [file]: text })).toMatchObject({
    file,
    line,
    code,
    hint: expect.stringContaining(hint),
  });
});

test.each([
  ['a syntax error', 'level / values', 'level / / values', 16, 'rules-syntax'],
  ['an exception', 'Math.ceil(', 'Math.ciel(', 16, 'rules-exception'],
  ['a misspelt value', 'rank.levels', 'rank.levles', 16, 'unknown-name'],
  ['a result that is no number', '(rank - 1)', '(rank - NaN)', 13, 'bad-result'],
  ['a bad range', "'1+'", "'one up'", 13, 'bad-range'],
  ['a missing import', "'rulepress'", "'./gone.ts'", 1, 'rules-syntax'],
  ['no export', 'export default', 'const game =', 1, 'rules-exception'],
])('%s in rules.ts is reported at its line', async (_, from, to, line, code) => {
  const [found] = await faults(':value{of=trait.rank level=5}', {
    'rules.ts': RULES['rules.ts'].replace(from, to),
  });
  expect(found).toMatchObject({ file: 'rules.ts', line, code, hint: expect.any(String) });
});

test('comments are not taken for lost values', async () => {
  const settings =
    'title: Zine # 3rd draft\ncolumns: 1 #2 is cramped\nsubtitle: #add one\ncolours: #1\n  tint: red\n';
  expect(await faults('', { 'book.yaml': settings })).toEqual([]);
});

test('safe mode does not run rules.ts', async () => {
  const trace = path.join(scratch(), 'ran');
  const book = makeBook({
    'a.md': '# A',
    'rules.ts': `import { writeFileSync } from 'node:fs';\nwriteFileSync(${JSON.stringify(trace)}, '');\nexport default () => ({});`,
  });
  expect((await check(book, { safe: true })).diagnostics).toMatchObject([{ code: 'unsafe-code' }]);
  expect(existsSync(trace)).toBe(false);
  await check(book);
  expect(existsSync(trace)).toBe(true);
});

test('files saved on Windows read the same', async () => {
  const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const files = Object.fromEntries(Object.entries(RULES).map(([name, text]) => [name, windows(text)]));
  const chapter = windows('# Two\n\n:::sidebar\nAdd :value{of=trait.bonus level=5}.\n:::\n');
  expect(await words('', { ...files, 'two.md': chapter })).toContain('Add 3.');
});

test('YAML copied from a web page reads the same', async () => {
  const pasted = {
    'rules.yaml': RULES['rules.yaml'].replace(/^ +|(?<=^ *\w+:|-) /gm, (gap) => '\u00a0'.repeat(gap.length)),
  };
  expect(await words(':value{of=trait.bonus level=5} for an :value{of=weapons.2.name}.', pasted)).toContain(
    '3 for an Axe.',
  );
});

test('a number in quotes or with a typeset minus is a number', async () => {
  const files = {
    'book.yaml': 'columns: "2"\ntitle: "1984"',
    'rules.yaml': 'values: { a: "3", b: −1, agent: "007" }',
    'rules.ts': 'export default ({ a, b }) => ({ mechanics: { sum: { play: () => a + b } } });',
  };
  expect(await words('Is :value{of=sum}, :value{of=agent}.', files)).toContain('Is 2, 007.');
});

test('with no list of chapters, files go in natural order', async () => {
  const files = { '10.md': '# X\n\nten', '2.md': '# Y\n\ntwo', '3/a.md': '# Z\n\nthree' };
  expect(await words('', files)).toMatch(/ two .* three .* ten /);
});

test.each([
  ['A4', 595, 842],
  ['US Letter', 612, 792],
  ['half letter', 396, 612],
  ['6 × 9', 432, 648],
  ['170x240mm', 482, 680],
  ['8.5" x 11"', 612, 792],
  ['14,8 x 21 cm', 420, 595],
])('the paper %s is %i by %i points', (typed, width, height) => {
  expect(parsePaper(typed)).toEqual({ width: expect.closeTo(width, 0), height: expect.closeTo(height, 0) });
});

const party = (character) => ({
  'rules.ts': `export default (values) => ({ characters: {
    fields: { name: 'text', level: '1-9' },
    check({ level }, refuse) { if (level > values.rank.levels) refuse('first rank', 'too high', ['level']); },
    derive: ({ level }) => ({ health: level * 2 }),
  } });`,
  'handouts/characters/zoe.yaml': character,
});

test('a character gains what the rules derive', async () => {
  expect(await words('Has :value{of=characters.zoe.health}.', party('name: Zoé\nlevel: 3'))).toContain(
    'Has 6.',
  );
});

test.each([
  ['level: 5', 'creation-rule'],
  ['level: 12', 'bad-value'],
  ['level: 1\nlevl: 1', 'unknown-key'],
  ['', 'missing-key'],
])('a character with %j is refused as %s', async (text, code) => {
  expect(await fault('', party(`name: Zoé\n${text}`))).toMatchObject({
    file: 'handouts/characters/zoe.yaml',
    code,
  });
});

test('an edition or title that looks like a number keeps its zeros', async () => {
  const { settings } = await loadBook(makeBook({ 'book.yaml': 'title: 007\nEdition: 1.10', 'a.md': '# A' }));
  expect(settings.data).toMatchObject({ title: '007', edition: '1.10' });
});

test.each([
  ['6x9', 'en', 612],
  ['6x9', 'en-GB', 595],
  ['6x9', 'de', 595],
  ['half-letter', 'en-GB', 612],
  ['a5', 'en-US', 595],
])('a book on %s in %s goes with home paper %i points wide', (paper, language, width) => {
  expect(Math.round(homePaper({ paper: parsePaper(paper), language }).width)).toBe(width);
});
