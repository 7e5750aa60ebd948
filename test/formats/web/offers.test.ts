import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { rulesFrom } from '../../../src/client/book-rules.js';
import { auditBook } from '../../../src/commands/audit/audit.js';
import { prepare } from '../../../src/formats/prepare.js';
import { recordOf } from '../../../src/formats/record/record.js';
import { webEdition } from '../../client/reader.js';
import { makeBook, ROOT } from '../../support/books.js';

const TEXT = '# A\n\n:value{of=move.hit stat=1}\n\n## Stealth';
const rulesWith = (...lines) =>
  [
    'rolls:\n  move:\n    inputs: { stat: 0-3 }\n    dice: 2d6 + @stat\n    outcomes: { miss: 6-, hit: 7+ }',
    ...lines,
  ].join('\n    ');
const prepared = async (book, options = {}) => prepare(await loadBook(book, options));
const messagesOf = async (files, options = {}) =>
  (await prepared(makeBook({ 'a.md': TEXT, ...files }), options)).diagnostics.map(
    ({ file, line, severity, code, hint }) => `${path.basename(file)}:${line} ${severity} ${code}: ${hint}`,
  );

test.each([
  ['rule: stelth', 'warning dead-link: did you mean "stealth"?'],
  ['says: You rolled @totl.', 'error unknown-name: did you mean "total"?'],
  ['says: { mis: Oh no. }', 'error unknown-name: did you mean "miss"?'],
  ['says: { hit: "With @stats." }', 'error unknown-name: did you mean "stat"?'],
  ['web: { show: totl }', 'error unknown-name: did you mean "total"?'],
  ['web: { odds: outcomes }', 'error unknown-name: did you mean "outcome"?'],
  ['web: { labels: { stats: Stat } }', 'error unknown-name: did you mean "stat"?'],
  ['web: { shw: total }', 'error unknown-key: did you mean "show"?'],
  ['translations: { en: { says: "@totl" } }', 'error unknown-name: did you mean "total"?'],
  ['translations: { fr: { title: Action } }', 'warning unused-field: use one of: en'],
])('%s is reported at its line', async (line, message) => {
  expect(await messagesOf({ 'rules.yaml': rulesWith('title: A move', line) })).toEqual([
    `rules.yaml:7 ${message}`,
  ]);
});

test('the words of rules.ts are checked at their lines, and may name a result that only some inputs give', async () => {
  const code = `import { defineGame, defineMechanic } from 'rulepress';
export default defineGame(() => ({ mechanics: {
  other: defineMechanic({
    title: 5 as never, web: { odds: true as never },
    play: () => 1,
  }),
  move: defineMechanic({
    inputs: { stat: '0-3' },
    outcomes: ['hit'],
    rule: 'stelth',
    says: '@extra and @extras',
    play: ({ stat }, dice) => ({ outcome: 'hit', ...(stat === 3 && { extra: dice.roll(6) }) }),
  }),
} }));`;
  expect((await messagesOf({ 'rules.ts': code })).toSorted()).toEqual([
    'rules.ts:10 warning dead-link: did you mean "stealth"?',
    'rules.ts:11 error unknown-name: did you mean "extra"?',
    expect.stringContaining('rules.ts:4 error bad-value'),
  ]);
});

test('a rule that only another edition has gives no link, and one that none has is reported', async () => {
  const files = {
    'book.yaml': 'editions: { gm: {}, player: { chapters: [a.md] } }',
    'a.md': `${TEXT}\n\n:::only{edition=gm}\n## Secrets\n:::`,
    'b.md': '# Traps',
  };
  for (const rule of ['secrets', 'traps']) {
    const book = makeBook({ ...files, 'rules.yaml': rulesWith(`rule: ${rule}`) });
    const [gm, player] = [await prepared(book), await prepared(book, { edition: 'player' })];
    expect([gm.offers[0].href, player.offers[0].href, player.diagnostics]).toEqual([
      `#${rule}`,
      undefined,
      [],
    ]);
  }
  const dead = await messagesOf(
    { ...files, 'rules.yaml': rulesWith('rule: nowhere') },
    { edition: 'player' },
  );
  expect(dead).toEqual([expect.stringContaining('rules.yaml:6 warning dead-link')]);
});

test('the words change no fact, and are no rules to diff or audit', async () => {
  const words = [
    'title: A move',
    'description: Not @secret.',
    'rule: stealth',
    'says: You got @total.',
    'web: { odds: false }',
  ];
  const [plain, worded] = [[], words].map((lines) =>
    makeBook({ 'a.md': TEXT, 'rules.yaml': rulesWith(...lines) }),
  );
  const recorded = async (book) => recordOf(await prepared(book), new Map());
  expect(await recorded(worded)).toEqual(await recorded(plain));
  const audited = async (book) => (await auditBook(book, {}, () => {})).rules.map(({ name }) => name);
  expect(await audited(worded)).toEqual(await audited(plain));
});

test('what is left out stays out of the page, and a page with nothing to try has no engine', async () => {
  const book = makeBook({
    'book.yaml': `editions: { player: { without: [plot] } }
handouts: { omens: { kind: cards, data: omens.csv } }`,
    'omens.csv': 'title\nCrow',
    'a.md': `${TEXT}\n\n::table{of=road.rows}`,
    'rules.yaml': `${rulesWith('description: Not @secret.', 'web: false')}
  plot: { dice: d6, title: Swordfish }
values: { secret: Swordfish }
tables:
  road: { rows: [Nothing, { table: lair }], web: false }
  lair: { rows: [Swordfish, Dust] }`,
  });
  const html = readFileSync(await webEdition(book), 'utf8');
  expect([/Swordfish|id="rp-rules"/.test(html), html.includes('Crow')]).toEqual([false, true]);
  expect(/<script>(.*?)<\/script>/s.exec(html)[1].length).toBeLessThan(30_000);
});

test('a table that is marked .roll, and cannot be rolled, is reported', async () => {
  const table = '# A\n\n| Depth | Is |\n|-|-|\n| 1-3 | Low |\n| 4-7 | High |\n{: .roll }';
  expect(await messagesOf({ 'a.md': table })).toEqual([expect.stringContaining('a.md:3 warning roll-die')]);
});

test.each([
  ['elementary', ['roll', 'cascade']],
  ['live-stock', ['draw']],
  ['twice-forsaken-earth', 'conflict roll trouble collateral pump gang led trait combine'.split(' ')],
])('%s lists only what a player uses, each with its words and its rule', async (game, names) => {
  const { offers } = await prepared(path.join(ROOT, 'content', game));
  expect(offers.map(({ name }) => name)).toEqual(names);
  expect(offers.filter(({ description, href, says }) => !description || !href || !says)).toEqual([]);
});

const MONSTERS = `values:
  monsters:
    - { name: Dragon, damage: d12, known: false }
    - { name: Eel, damage: d6, known: true }
    - { name: Pike, damage: d8, known: false }
rolls:`;

test('an edition offers only the choices that it prints or asks about', async () => {
  const book = makeBook({
    'book.yaml': `editions: { player: {} }
handouts: { foes: { kind: cards, data: monsters, where: "known = true", show: damage } }`,
    'a.md': '# A\n\n:value{of=bite.total monster=Pike}\n\n::table{of=monsters where="known = true"}',
    'rules.yaml': `${MONSTERS}\n  bite: { inputs: { monster: "@monsters" }, dice: "@monster.damage" }`,
  });
  const file = await webEdition(book);
  const [html, facts] = [file, path.join(file, '../facts.json')].map((one) => readFileSync(one, 'utf8'));
  expect(html + facts).not.toMatch(/Dragon|"d12"/);
  const data = JSON.parse(/id="rp-rules"[^>]*>(.*?)<\/script>/s.exec(html)[1]);
  expect(rulesFrom(data, 'en').mechanics.get('bite').inputs[0].choices).toEqual(['Eel', 'Pike']);
});

test('a mechanic that needs the items that an edition does not print is reported', async () => {
  const messages = await messagesOf({
    'book.yaml': 'editions: { player: {} }',
    'a.md': '# A\n\n:value{of=meet.total}\n\n::table{of=monsters where="known = true"}',
    'rules.yaml': `${MONSTERS}\n  meet: { let: { met: "draw(1, @monsters)" }, dice: 'count(@met.name = "Eel")' }`,
  });
  expect(messages).toEqual([expect.stringContaining('rules.yaml:7 warning may-reveal')]);
});

test('a mechanic that no sentence asks about is in each edition that has its rule, and may show what it reads', async () => {
  const book = makeBook({
    'book.yaml': 'editions: { gm: { without: [lost] }, player: { without: [secret, lost] } }',
    'a.md': '# Fights\n\n:::only{edition=gm}\n## Plots\n:::',
    'rules.yaml': `values: { secret: 2, lost: 1 }
rolls:
  parry: { dice: d20, title: Parry, rule: fights }
  twist: { dice: d6, title: Twist, rule: plots }
  ambush: { dice: d6 + @secret, title: Ambush, rule: fights }
  stray: { dice: d6, title: Stray }
  doom: { dice: d6 + @lost, title: Doom, rule: fights }`,
  });
  for (const [edition, names] of [
    ['gm', ['parry', 'twist', 'ambush']],
    ['player', ['parry']],
  ]) {
    const { offers, diagnostics } = await prepared(book, { edition });
    expect(offers.map(({ name }) => name)).toEqual(names);
    expect(diagnostics.map(({ line, code }) => `${line} ${code}`)).toEqual([
      '6 unlisted-rule',
      '7 unlisted-rule',
    ]);
  }
});
