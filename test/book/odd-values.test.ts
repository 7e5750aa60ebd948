import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { wordsOf } from '../../src/html/elements.js';
import { check, makeBook } from '../support/books.js';

const PIM = 'handouts/characters/pim.yaml';
const BOOK = {
  'book.yaml': `title: T
authors: [A, B]
language: en
paper: a5
colours: { accent: navy }
fonts: { body: Cinzel }
words: { page: p }
press: { spine: 6mm }
chapters: [a.md]
handouts:
  sheet: { kind: sheet, template: s.hbs, characters: [pim] }
  deck: { data: d.yaml, back: B, offset: { right: 1mm } }`,
  'rules.yaml': `values: { points: 6, arms: [{ name: Axe, harm: 2 }] }
rolls:
  move:
    inputs: { stat: 0-2, lamp: { choices: [false, true], default: false } }
    dice: 2d6 + @stat
    outcomes: { miss: 6-, hit: 7+ }
    cases: [{ when: { lamp: true }, dice: 3d6 }]
characters:
  fields: { might: 1-5, luck: { range: 0-3, default: 1 }, arm: "@arms" }
  check: { points: { of: "@might + @luck", is: "@points-" } }
  derive: { harm: "@arm.harm" }`,
  [PIM]:
    'name: Pim\nmight: 2\nluck: 2\narm: Axe\nWits: 3\ncalling: Sage\ngear: [Rope, { name: Lamp, oil: 2 }]',
  'd.yaml': '- { title: Ambush, text: [Hide, { then: Strike }], count: 2, back: Move }\n- Parley',
  's.hbs': `{{> field name="name"}} {{> field name="Wits"}} {{> field name="gear"}} {{> field name="luck"}}
{{> tick name="calling" is="Sage"}} {{> track name="gear.2.oil" boxes=3}}`,
  'a.md': '# A\n\n:value{of=move.hit stat=1} :value{of=characters.pim.gear} :value{of=arms}',
};
const changed = (file, from, to) => makeBook({ ...BOOK, [file]: BOOK[file].replace(from, to) });

test('a blank in a character is a field to fill in, at any depth', async () => {
  const pim = 'name:\nWits:\ncalling: ~\ngear:\n  -\n  - { name: Lamp, oil: }\nluck:\nmight: 1\narm: Axe';
  for (const [rules, open] of [
    [BOOK['rules.yaml'], ['name', 'Wits']],
    [BOOK['rules.yaml'].split('characters:')[0], ['name', 'Wits', 'luck']],
  ]) {
    const { diagnostics, handouts } = prepare(
      await loadBook(makeBook({ ...BOOK, 'rules.yaml': rules, [PIM]: pim })),
    );
    expect(diagnostics).toEqual([]);
    const { fields, nodes } = handouts.find(({ name }) => name === 'sheet-pim');
    expect(fields.filter(({ kind }) => kind === 'text').map(({ name }) => name)).toEqual(open);
    expect(wordsOf(nodes[0])).toContain('Lamp');
  }
});

test.each([
  [PIM, 'might: 2', 'might:', 2, 'might is blank, and needs a value'],
  ['rules.yaml', 'dice: 2d6 + @stat', 'dice:', 5, 'dice is blank, and needs a value'],
  ['book.yaml', '[A, B]', '[A, ~]', 2, 'an item of authors is blank'],
])('a blank that %s cannot do without is named', async (file, from, to, line, message) => {
  expect((await check(changed(file, from, to))).diagnostics[0]).toMatchObject({ file, line, message });
});

test.each([
  ['title: 007', '007'],
  ['title: Dice: a game', 'Dice: a game'],
  ['title: "Salt"\ntags: [a', 'Salt'],
  ['title:', 'Rules'],
  ['title: [a]', 'Rules'],
])('front matter with %j gives the title %s', async (settings, title) => {
  const { documents } = prepare(await loadBook(makeBook({ 'rules.md': `---\n${settings}\n---\nText` })));
  expect(documents[0].headings[0].text).toBe(title);
});

const ODD =
  `~ | "" | [] | {} | [~] | [[~, 1]] | { a: ~ } | { name: ~ } | true | -1 | 0 | 1.5 | 1e99 | .inf | .nan
  | "@" | "@points" | ../x | "\\0" | !!binary aGk= | !!set { a } | !!timestamp 2001-01-01 | { toString: 1 }
  | { __proto__: 1 } | { constructor: ~ } | { [a]: b } | &a [*a] | { <<: 1 } | constructor`.split(/\s+\| /);

/** Places whose values are turned into text. */
const HARDEST = {
  'book.yaml': [['handouts', 'sheet', 'kind']],
  [PIM]: [['calling'], ['gear', '1', 'oil']],
  'd.yaml': [['0', 'count'], ['1']],
};

const pathsIn = (data) => [
  [],
  ...Object.entries(typeof data === 'object' ? data : {}).flatMap(([key, part]) =>
    pathsIn(part).map((path) => [key, ...path]),
  ),
];

function withValue(text, path, value) {
  const holder = { data: parse(text) };
  const keys = ['data', ...path];
  keys.slice(0, -1).reduce((part, key) => part[key], holder)[keys.at(-1)] = 'HERE';
  return JSON.stringify(holder.data).replace('"HERE"', ` ${value} `);
}

test.each(['book.yaml', 'rules.yaml', PIM, 'd.yaml'])('no value in %s gives a raw error', async (file) => {
  const paths = fc.constantFrom(...pathsIn(parse(BOOK[file])));
  await fc.assert(
    fc.asyncProperty(paths, fc.constantFrom(...ODD), async (path, value) => {
      const { diagnostics } = await check(makeBook({ ...BOOK, [file]: withValue(BOOK[file], path, value) }));
      for (const { message, hint } of diagnostics) {
        expect(message).not.toMatch(/undefined|\[object|Cannot |is not a function|failed:|Invalid/);
        expect(hint).toMatch(/\w/);
      }
    }),
    { seed: 1, numRuns: 30, examples: HARDEST[file]?.map((path) => [path, '{ toString: 1 }']) ?? [] },
  );
});
