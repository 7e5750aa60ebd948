// Lists in the rules: items by name, inputs that choose from them, and tables to roll on.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, makeBook } from '../../support/books.js';
import { fault, words } from '../../support/demo.js';

const RULES = `values:
  weapons:
    - { name: Knife, damage: d4, reach: 1 }
    - { name: Boat hook, damage: 2d6, reach: 3 }
  training: { green: d6, veteran: d10 }
  sizes: [8, 4]
  twins: [{ name: Ann, age: 1 }, { name: Ann, age: 2 }]
rolls:
  strike:
    inputs: { weapon: "@weapons", armour: 0-1 }
    dice: "@weapon.damage - @armour"
  drill:
    inputs: { rank: { choices: "@training", default: green }, size: "@sizes" }
    dice: "@rank + d@size"
  hook: { dice: "@weapons.boat_hook.damage" }
  test:
    inputs: { skill: 1-95, mood: 0-1 }
    dice: d100
    outcomes: { critical: "1-(floor(@skill/5))", pass: "(floor(@skill/5)+1)-@skill", fail: otherwise, fumble: 96-00 }
`;
const files = { 'rules.yaml': RULES, 'rules.ts': 'export default () => ({});' };
const { fact, diagnostics } = await check(makeBook({ 'rules.yaml': RULES, 'a.md': '# A' }));

test('the rules are sound', () => expect(diagnostics).toEqual([]));

test.each([
  ['weapons.Knife.reach', {}, '1'],
  ['weapons.Boat hook.reach', {}, '3'],
  ['weapons.boat-hook.reach', {}, '3'],
  ['strike', { weapon: 'Knife', armour: 1 }, '3/2'],
  ['strike', { weapon: 'boat hook', armour: 0 }, '7'],
  ['drill', { size: 4 }, '6'],
  ['drill', { rank: 'veteran', size: 8 }, '10'],
  ['hook', {}, '7'],
  ['test.fumble', { skill: 50, mood: 0 }, '1/20'],
  ['test.outcomes.critical', { skill: 60 }, '1-12'],
  ['test.outcomes.critical', { skill: 4 }, 'none'],
])('%s %j is %s', (name, inputs, exact) => expect(fact(name, inputs).exact).toBe(exact));

test('a range that follows an input is printed, checked and tabled as worked out', async () => {
  const text = `:value{of=test.outcomes.pass skill=60}, :is[1 to 12]{of=test.outcomes.critical skill=60}

::table{of=test.outcomes.critical rows=skill skill="5 50"}`;
  expect(await words(text, files)).toContain('13–60, 1 to 12 Skill Critical 5 1 50 1–10');
});

test.each([
  [':value{of=weapons.Knive.reach}', 'unknown-name', 'did you mean "weapons.Knife.reach"?'],
  [':value{of=twins.Ann.age}', 'unknown-name', 'twins.1.age'],
  [':value{of=test.outcomes.critical}', 'missing-input', 'add skill='],
  [':value{of=strike weapon=Boat hook armour=0}', 'unknown-input', 'in quotes'],
  [':page{to=Kit and Cudgels}', 'bad-option', 'in quotes'],
  [':is[two]{of=weapons}', 'stale-value', 'as=count'],
  ['::table{of=sizes rows=2d6}', 'bad-option', 'such as d2'],
])('%s is refused with a hint', async (text, code, hint) => {
  expect(await fault(text, files)).toMatchObject({ code, line: 3, hint: expect.stringContaining(hint) });
});

test.each([
  ['"@twins"', '@pick.age', 'not-a-list'],
  ['"@weapon"', '@pick.damage', 'unknown-name'],
  ['"@weapons"', '@pick.damag', 'unknown-name'],
])('choosing from %s for %s is refused at the roll', async (source, dice, code) => {
  const rules = `${RULES}  bad: { inputs: { pick: ${source} }, dice: "${dice}" }`;
  const line = RULES.split('\n').length;
  expect(await fault('', { ...files, 'rules.yaml': rules })).toMatchObject({
    code,
    file: 'rules.yaml',
    line,
  });
});

const tableOf = (count, die) =>
  words(`::table{of=finds rows=${die}}`, {
    ...files,
    'rules.yaml': `values: { finds: [${Array(count).fill('x')}] }`,
  });

test.each([
  [11, '2d6', '2d6 Finds 2 x 3 x 4 x'],
  [36, 'd66', '15 x 16 x 21 x'],
  [4, 'd66', 'd66 Finds 11–23 x 24–36 x 41–53 x 54–66 x'],
  [2, 'd%', 'd% Finds 1–50 x 51–100 x'],
])('%i items are numbered for %s', async (count, die, rows) => {
  expect(await tableOf(count, die)).toContain(rows);
});

test('each face of the die finds one item', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 2, max: 9 }), async (share, count) => {
      const rows = [...(await tableOf(count, `d${share * count}`)).matchAll(/(\d+)(?:–(\d+))? x/g)];
      const faces = rows.flatMap(([, low, high = low]) =>
        Array.from({ length: high - low + 1 }, (_, step) => Number(low) + step),
      );
      expect(faces).toEqual(Array.from({ length: share * count }, (_, index) => index + 1));
    }),
    { seed: 7, numRuns: 8 },
  ));
