import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bestiary, messages, wordsOn } from '../support/bestiary.js';
import { edit } from '../support/books.js';
import { build, inProcess } from '../support/cli.js';

const SETTINGS = 'editions:\n  gm: {}\n  player: { subtitle: For players, without: [monsters.secret] }';
const editions = (text, files) => bestiary(text, { 'book.yaml': SETTINGS, ...files });

test('each edition has its own passages and fields', async () => {
  const book = editions(
    'Locked:only[, but the key is near]{edition=gm}.\n\n:::only{edition=player}\nRun.\n:::\n\n::table{of=monsters where="level = 1"}',
  );
  expect(await wordsOn(book, '--edition', 'gm')).toMatch(/Locked, but the key is near\. Name .*Hoards buttons/);
  const player = await wordsOn(book, '--edition', 'player');
  expect(player).toMatch(/Locked\. Run\. Name .*Bog rat/);
  expect(player).not.toMatch(/secret|buttons/i);
});

test.each([
  [':value{of=monsters.Bog_rat.secret}', /text.md:3 left-out/],
  ['::table{of=monsters show="name secret"}', /text.md:3 left-out/],
  ['::each{of=monsters where=secret}', /text.md:3 left-out/],
  ['See :page[it]{to=crypt}.\n\n:::only{edition=gm}\n## Crypt\n\nDark.\n:::', /text.md:3 /],
])('%j is a fault only where it is left out', async (text, message) => {
  expect(await messages(editions(text), { edition: 'gm' })).toEqual([]);
  expect(await messages(editions(text), { edition: 'player' })).toEqual([expect.stringMatching(message)]);
});

test.each([
  [':only[x]{edition=mg}', {}, /text.md:3 unknown-name there is no edition "mg"/],
  [':::only{edition=gm}\nNever closed.', {}, /text.md:3 unclosed-directive/],
  ['x', { 'book.yaml': SETTINGS.replace('.secret', '.secrets') }, /book.yaml:3 .*did you mean "monsters.secret"/],
])('a slip that would leave a secret in is an error: %j', async (text, files, message) =>
  expect(await messages(editions(text, files), { edition: 'player' })).toEqual([expect.stringMatching(message)]),
);

test('the web page and the record hold only the values that the edition prints or rolls', async () => {
  const book = editions(':value{of=hit.yes}\n\n:::only{edition=gm}\n:value{of=plot}\n:::', {
    'rules.yaml':
      'values: { target: 4711, plot: The vicar }\nrolls:\n  hit: { dice: d6 + @target, outcomes: { no: 4713-, yes: 4714+ } }',
    'book.yaml': 'editions: { gm: {}, player: {} }',
  });
  const { file } = await build(book, '--format', 'html', '--edition', 'player');
  for (const name of ['demo-player.html', 'facts.json']) {
    const text = readFileSync(file(name), 'utf8');
    expect([text.includes('4711'), text.includes('vicar')]).toEqual([true, false]);
  }
});

test('one change to the rules shows the stale sentence of every language', async () => {
  const book = editions('It has :is[five]{of=monsters.Bog_rat.hp}.', {
    'book.yaml': 'editions:\n  en: {}\n  de: { language: de, chapters: [de/text.md] }',
    'de/text.md': '# Moor\n\nSie hat :is[5]{of=monsters.Bog_rat.hp}.',
  });
  const check = async () => JSON.parse((await inProcess(['check', '.', '--json'], { cwd: book })).stdout);
  expect(await check()).toEqual({ diagnostics: [] });
  edit(book, 'data/monsters.csv', '2d4', '4d4');
  expect((await check()).diagnostics.map(({ file, editions }) => [file, editions]).sort()).toEqual([
    ['de/text.md', ['de']],
    ['text.md', ['en']],
  ]);
});

test('diff lists each place that a changed cell reaches', async () => {
  const book = bestiary('::table{of=monsters show="name hp"}\n\n::each{of=monsters}\n\n:value{of=monsters.Bog_rat.hp}');
  const saved = (await build(book, '--format', 'html')).file('facts.json');
  edit(book, 'data/monsters.csv', '2d4', '4d4');
  const env = { RULEPRESS_BROWSER: `${book}/absent` };
  const { stdout } = await inProcess(['diff', '.', '--since', saved, '--json'], { cwd: book, env });
  expect(JSON.parse(stdout).numbers.map((one) => `${one.line}: ${one.old} > ${one.new}`)).toEqual([
    '3: 5 > 10',
    '5: 2d4 > 4d4',
    '5: 5 > 10',
    '7: 5 > 10',
  ]);
});

test('an edition that the book lacks is a wrong command', async () => {
  const { code, stderr } = await inProcess(['check', '.', '--edition', 'playr'], { cwd: editions('x') });
  expect([code, stderr]).toEqual([2, expect.stringContaining('did you mean "player"')]);
});
