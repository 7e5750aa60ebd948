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
  expect(await wordsOn(book, '--edition', 'gm')).toMatch(
    /Locked, but the key is near\. Name .*Hoards buttons/,
  );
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
  [
    'x',
    { 'book.yaml': SETTINGS.replace('.secret', '.secrets') },
    /book.yaml:3 .*did you mean "monsters.secret"/,
  ],
])('a slip that would leave a secret in is an error: %j', async (text, files, message) =>
  expect(await messages(editions(text, files), { edition: 'player' })).toEqual([
    expect.stringMatching(message),
  ]),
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
  const book = bestiary(
    '::table{of=monsters show="name hp"}\n\n::each{of=monsters}\n\n:value{of=monsters.Bog_rat.hp}',
  );
  const saved = (await build(book, '--format', 'html')).file('facts.json');
  edit(book, 'data/monsters.csv', '2d4', '4d4');
  const env = { RULEPRESS_BROWSER: `${book}/absent` };
  const { stdout } = await inProcess(['diff', '.', '--since', saved, '--json'], { cwd: book, env });
  expect(JSON.parse(stdout).numbers.map((one) => `${one.file}:${one.line} ${one.old} > ${one.new}`)).toEqual([
    'text.md:3 5 > 10',
    'data/monsters.csv:3 2d4 > 4d4',
    'data/monsters.csv:3 5 > 10',
    'text.md:7 5 > 10',
  ]);
});

test('an edition that the book lacks is a wrong command', async () => {
  const { code, stderr } = await inProcess(['check', '.', '--edition', 'playr'], { cwd: editions('x') });
  expect([code, stderr]).toEqual([2, expect.stringContaining('did you mean "player"')]);
});

test.each([
  ['![A rat :only[and its king]{edition=gm}](x.png)', {}, /text.md:3 bad-directive/],
  ['[A rat](#marsh ":only[Its king]{edition=gm}")', {}, /text.md:3 bad-directive/],
  ['Note::only[the king]{edition=gm}.', {}, /text.md:3 bad-directive/],
  ['    :::only{edition=gm}\n    The king.\n    :::', {}, /text.md:3 bad-directive/],
  ['x', { 'book.yaml': `title: ":only[Kings]{edition=gm}"\n${SETTINGS}` }, /book.yaml:1 bad-directive/],
  ['## The king {edition=gm}', {}, /text.md:3 bad-/],
  [
    '::each{of=monsters template=t.hbs}',
    { 't.hbs': '\n:only[{{name}}]{edition=gm}' },
    /t.hbs:2 bad-directive/,
  ],
  [
    'x',
    { 'rules.yaml': 'data: { monsters: data/monsters.csv, again: data/monsters.csv }' },
    /may-reveal again.secret/,
  ],
  [
    'x',
    { 'rules.yaml': 'data: { monsters: { items: [{ name: A, secret: a }, { name: B, secrets: b }] } }' },
    /may-reveal monsters.secrets/,
  ],
  [
    'x',
    { 'book.yaml': 'editions: { gm: { chapters: [text.md, gm.md] }, player: {} }', 'gm.md': '# Plot' },
    /may-reveal player lists no chapters/,
  ],
  [
    'x',
    { 'book.yaml': `${SETTINGS}\nhandouts: { deck: { kind: cards, data: data/monsters.csv } }` },
    /book.yaml:4 left-out .*write data: monsters/,
  ],
  [
    'x',
    { 'rules.yaml': 'data:\n  monsters: { from: data/monsters.csv, derive: { copy: "@secret" } }' },
    /rules.yaml:2 may-reveal monsters.copy is worked out from monsters.secret/,
  ],
])('a secret that would get out another way is reported: %#', async (text, files, message) =>
  expect(await messages(editions(text, files), { edition: 'player' })).toContainEqual(
    expect.stringMatching(message),
  ),
);

test('the record of an edition that counts a list does not hold its items', async () => {
  const { file } = await build(
    editions(':value{of=monsters as=count}'),
    '--format',
    'html',
    '--edition',
    'player',
  );
  expect(readFileSync(file('facts.json'), 'utf8')).not.toContain('Eel king');
});

test("an edition is not compared with another's record", async () => {
  const book = editions('x');
  const saved = (await build(book, '--format', 'html', '--edition', 'gm')).file('facts.json');
  const { code, stderr } = await inProcess(['diff', '.', '--since', saved, '--edition', 'player'], {
    cwd: book,
  });
  expect([code, stderr]).toEqual([2, expect.stringContaining('edition gm')]);
});

test.each([
  'handouts: { plot: secrets/plot.md }\neditions: { gm: {}, player: { handouts: {} } }',
  'handouts: { s: { kind: screen, panels: [secrets/plot.md] } }\neditions: { gm: {}, player: { handouts: {} } }',
  'editions: { gm: { front: [secrets/plot.md] }, player: {} }',
])("another edition's handout or front matter is no chapter: %#", async (settings) => {
  const book = editions('Open.', { 'book.yaml': settings, 'secrets/plot.md': '# Plot\n\nThe vicar.' });
  const { file } = await build(book, '--format', 'html', '--edition', 'player');
  expect(readFileSync(file('demo-player.html'), 'utf8')).not.toContain('vicar');
});

test('a chapter may have the name of the collection that a deck prints', async () => {
  const book = editions('Open.', {
    'book.yaml': `${SETTINGS}\nhandouts: { deck: { kind: cards, data: monsters } }`,
    'monsters.md': '# Monsters\n\nThey bite.',
  });
  const { file } = await build(book, '--format', 'html', '--edition', 'player');
  expect(readFileSync(file('demo-player.html'), 'utf8')).toContain('They bite.');
});
