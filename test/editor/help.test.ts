import { readFileSync } from 'node:fs';
import path from 'node:path';
import { CompletionContext } from '@codemirror/autocomplete';
import { EditorState } from '@codemirror/state';
import { describe, expect, test, vi } from 'vitest';
import { completeTemplate, completeText } from '../../src/editor/page/writing/complete-text.js';
import { completeYaml } from '../../src/editor/page/writing/complete-yaml.js';
import { insertBlock, insertBox, nestItem, wrapIn } from '../../src/editor/page/writing/insert.js';
import { applyFix } from '../../src/editor/page/writing/underlines.js';
import { check, makeBook, ROOT } from '../support/books.js';
import { editing } from './server.js';

const RULES = `values: { hours: 6, bonus: -2, name: Pim, scores: [2, 1], foes: [{ name: Bog rat, hp: 4 }] }
formulas: { xp: { inputs: { level: 1+ }, is: "100 * @level" } }
rolls:
  die: { dice: d8, outcomes: { top: 8, rest: 7- } }
  dash:
    inputs: { knack: 0-2, pace: [slow walk, run] }
    dice: 2d6 + @knack
    outcomes: { lost: 6-, through: 7+ }
tables: { omen: { dice: d2, rows: { 1: Crow, 2: Dove } } }`;

/** A text in which `|` marks the cursor, or both ends of the selection. */
function viewOf(marked) {
  const [anchor, head = anchor] = [...marked.matchAll(/\|/g)].map(({ index }, count) => index - count);
  return {
    state: EditorState.create({ doc: marked.replaceAll('|', ''), selection: { anchor, head } }),
    dispatch(...changes) {
      this.state = this.state.update(...changes).state;
    },
    focus() {},
  };
}

async function offered(source, marked) {
  const { state } = viewOf(marked);
  return (
    (await source(new CompletionContext(state, state.selection.main.head, false)))?.options.map(
      ({ label }) => label,
    ) ?? []
  );
}

describe('completion', () => {
  test('offers directives, names, inputs, their values and icons, and nothing for a colon of the prose', async () => {
    const { call } = await editing({ 'a.md': '# A\n\n## The Bog', 'rules.yaml': RULES });
    const sources = { help: () => call('help'), icons: (typed) => call('icons', { typed }) };
    const cases = [
      ['It is :va|', [':value']],
      ['::ta|', ['::table']],
      [':::si|', [':::sidebar']],
      [':value{of=|}', ['hours', 'scores', 'dash.lost', 'foes.Bog_rat.hp'], ['dash', 'foes']],
      ['::each{of=|}', ['foes'], ['hours']],
      ['::table[A [b]]{of=d|}', ['dash', 'foes'], ['hours']],
      [':value{of=hours} :is[x]{| of=dash.lost pace=run}', ['knack', 'total'], ['pace', 'of']],
      [':value{of=dash.lost knack=|}', ['0', '2'], ['3']],
      ['::table{of=dash rows=|}', ['knack', 'pace']],
      ['::table{of=foes show="name |', ['hp']],
      [':value{of=hours as=|', ['words']],
      [':page{to=|}', ['the-bog']],
      [':icon[swords cross|]', ['crossed-swords']],
    ];
    for (const [typed, wanted, unwanted = []] of cases) {
      const labels = await offered(completeText(sources), typed);
      expect([typed, labels.filter((label) => [...wanted, ...unwanted].includes(label)).sort()]).toEqual([
        typed,
        wanted.toSorted(),
      ]);
    }
    for (const typed of ['Note:|', 'Attention :|', '::|', ':::|', 'https://a|', '10:3|', 'Here :ta|'])
      expect([typed, await offered(completeText(sources), typed)]).toEqual([typed, []]);
    expect(await offered(completeTemplate(sources), '{{value "da|"}}')).toContain('dash.lost');
    expect(await offered(completeTemplate(sources), '{{value "dash.lost" k|}}')).toEqual(['knack', 'pace']);
  });

  test.each([
    ['book', 'title: A\npa|', 'paper'],
    ['book', 'paper: |', 'half-letter'],
    ['book', 'theme: gr|', 'grimoire'],
    ['book', 'colours: { text: red, ac| }', 'accent'],
    ['book', 'handouts:\n  deck:\n    # size: no\n    data: a.csv\n\n    du|', 'duplex'],
    ['book', 'handouts:\n  deck: { title: "a, b: {", kind: |', 'cards'],
    ['book', 'chapters:\n  - a.md\n  - part: One\n    a|', 'art'],
    ['book', 'editions:\n  gm:\n    w|', 'without'],
    ['rules', 'r|', 'rolls'],
    ['rules', 'rolls:\n  dash:\n    inputs: { a: 1-2 }\n    ou|', 'outcomes'],
    ['rules', 'rolls:\n  dash:\n    cases:\n      - { wh|', 'when'],
    ['rules', 'values:\n  d|', undefined],
    ['book', 'title: Th|', undefined],
    ['book', '# pa|', undefined],
  ])('in %s.yaml, %j offers %s', async (file, typed, wanted) => {
    const schema = async () => JSON.parse(readFileSync(path.join(ROOT, `schemas/${file}.json`), 'utf8'));
    expect(await offered(completeYaml(schema), typed)).toEqual(
      wanted ? expect.arrayContaining([wanted]) : [],
    );
  });
});

test('every directive is described, and every table and chart in the menu is sound', async () => {
  const { call, save, faults } = await editing({ 'a.md': '# A', 'rules.yaml': RULES });
  const { directives, odds } = await call('help');
  expect(directives.filter(({ summary }) => !summary)).toEqual([]);
  expect(odds.map(({ name }) => name)).toEqual(['die', 'dash', 'xp', 'omen']);
  await save('a.md', ['# A', ...odds.flatMap(({ table, chart = [] }) => [table, chart].flat())].join('\n\n'));
  expect(await faults()).toEqual([]);
});

test('the facts at a place are those of the directive there, also in an included file and a template', async () => {
  const { call } = await editing({
    'book.yaml': 'handouts: { card: card.hbs }',
    'rules.yaml': RULES,
    'a.md': '# A\n\nSay :value{of=hours} or :value{of=die.top}.\n\n::include{file=b.md}',
    'b.md': '\n:value{of=bonus}',
    'card.hbs': '<p>{{value "xp" level=3}}</p>',
  });
  const at = async (file, line, column) => (await call('factsAt', { file, line, column })).facts;
  expect(await at('a.md', 3, 30)).toEqual([{ name: 'die.top', text: '12.5%', exact: '1/8' }]);
  expect(await at('a.md', 3, 2)).toEqual([]);
  expect(await at('b.md', 2, 4)).toMatchObject([{ text: '−2' }]);
  expect(await at('card.hbs', 1, 8)).toMatchObject([{ name: 'xp level=3', text: '300' }]);
});

test("a stale number's fix keeps the author's way of saying it, and makes the book sound", async () => {
  const cases = [
    [':is[eight]{of=hours}', 'six'],
    [':is[Twenty-one hours]{of=hours}', 'Six hours'],
    [':is[**8**]{of=hours}', '**6**'],
    [':is[at least 8]{of=hours}', 'at least 6'],
    [':is[2nd Level]{of=hours}', '6th Level'],
    [':is[+1]{of=bonus}', '−2'],
    [':is[one time in six]{of=die.top}', 'one time in eight'],
    [':is[1 in 6]{of=die.top}', '1 in 8'],
    [':is[1/6]{of=die.top}', '1/8'],
    [':is[about 40%]{of=die.rest}', 'about 88%'],
    [':is[40.0%]{of=die.rest}', '87.5%'],
    [':is[1 HP]{of=hours}', '6 HP'],
    [':is[one time in six]{of=dash.lost knack=0 pace=run}', '41.7%'],
    [':is[an eight]{of=hours}', 'a six'],
    [':is[EIGHT]{of=hours}', 'SIX'],
    [':is[2d6]{of=die.dice}', 'd8'],
    [':is[Pam]{of=name}', 'Pim'],
  ];
  const table = (cell) => `:::check{of=xp rows=level}\n| Level | XP |\n|---|---|\n| 12 | ${cell} |\n:::`;
  const text = ['# A', ...cases.map(([typed]) => typed), table('1,100')].join('\n\n');
  const { book } = await editing({ 'a.md': text, 'rules.yaml': RULES });
  const view = { ...viewOf('|'), state: EditorState.create({ doc: text }) };
  for (const finding of book.state.problems.findings.toReversed()) applyFix(view, finding);
  const fixed = view.state.doc.toString();
  expect(fixed.split('\n\n').slice(1)).toEqual([
    ...cases.map(([typed, words]) => typed.replace(/\[.*\]/, `[${words}]`)),
    table('1,200'),
  ]);
  expect((await check(makeBook({ 'a.md': fixed, 'rules.yaml': RULES }))).diagnostics).toEqual([]);
  expect(applyFix(view, book.state.problems.findings[0])).toBe(false);
});

test('no fix is offered where figures would make nonsense of the words', async () => {
  const text =
    '# A\n\n:is[twice]{of=hours} :is[a pair]{of=hours} :is[never]{of=die.top} :is[one foot]{of=hours} :is[two more]{of=bonus}';
  const { book } = await editing({ 'a.md': text, 'rules.yaml': RULES });
  expect(book.state.problems.findings.map(({ code, fix }) => [code, fix])).toEqual(
    new Array(5).fill(['stale-value', undefined]),
  );
});

test.each([
  ['---\na: |1\n\nb: 2\n---\n# A', (view) => insertBlock(view, 'X'), '---\na: 1\n\nb: 2\n---\n\nX\n\n# A'],
  ['- a\n- |b|\n- c', (view) => insertBox(view, 'sidebar', 'X'), ':::sidebar\n- a\n- b\n- c\n:::'],
  [
    ':::only\nA.\n\nB|.\n:::\n\nC|.',
    (view) => insertBox(view, 'sidebar', 'X'),
    ':::only\nA.\n\nB.\n:::\n\nC.\n\n:::sidebar\nX\n:::\n',
  ],
  ['One| line\nand two.\n\nNext.', (view) => insertBlock(view, 'X'), 'One line\nand two.\n\nX\n\nNext.'],
  ['One.\n|\nNext.', (view) => insertBlock(view, 'X'), 'One.\n\nX\n\nNext.'],
  ['# A|\nText.', (view) => insertBlock(view, 'X'), '# A\n\nX\n\nText.'],
  ['|', (view) => insertBlock(view, 'X'), 'X\n'],
  [
    'A.\n\nB|e.\n\nC|e.\n\nD.',
    (view) => insertBox(view, 'sidebar', 'X'),
    'A.\n\n:::sidebar\nBe.\n\nCe.\n:::\n\nD.',
  ],
  [
    ':::example\nA|.\n:::\n\nD.',
    (view) => insertBox(view, 'sidebar', 'X'),
    ':::example\nA.\n:::\n\n:::sidebar\nX\n:::\n\nD.',
  ],
  ['1. Roll\n2. Look|', nestItem, '1. Roll\n   1. Look'],
  ['- Lamp\n|', nestItem, '- Lamp\n  '],
  ['- Lamp\n\nProse|', nestItem, '- Lamp\n\nProse'],
  ['a |b| c', wrapIn('**'), 'a **b** c'],
  ['a **|b|** c', wrapIn('**'), 'a b c'],
  ['a **|b|** c', wrapIn('*'), 'a ***b*** c'],
])('inserting in %j', (marked, act, result) => {
  const view = viewOf(marked);
  const steps = vi.spyOn(view, 'dispatch');
  act(view);
  // One press of Undo takes it all back.
  expect(steps.mock.calls.length).toBeLessThan(2);
  expect(view.state.doc.toString()).toBe(result);
});
