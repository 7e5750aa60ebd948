import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readYaml } from '../../../src/book/yaml.js';
import { Report } from '../../../src/diagnostics/report.js';
import { checkCharacters } from '../../../src/rules/characters/check.js';
import { Draft } from '../../../src/rules/characters/draft.js';
import { leavesOf, unmarked, valueAt, withValue } from '../../../src/rules/characters/paths.js';
import { Rules } from '../../../src/rules/rules.js';
import { rulesSchema } from '../../../src/rules/rules-schema.js';

const placeOf = () => ({ file: '', line: 1, column: 1 });
const rulesOf = (data, characters) =>
  new Rules(
    {
      yaml: { data: rulesSchema.parse(data), placeOf },
      code: characters && { define: () => ({ characters }), placeOf, script: '' },
    },
    new Report(),
  );

const PLAIN = rulesOf({
  characters: {
    fields: {
      calling: ['Scout', 'Sage', 'Thief'],
      might: '1-5',
      wits: { range: '1-5', default: 2 },
      luck: '0-3',
    },
    check: {
      points: { of: '@might + @wits + @luck', is: '8-' },
      learned: '@calling != "Sage" or @wits >= 3',
    },
    derive: { health: '@might * 2', gap: '@might - @luck', sly: 'if(@calling = "Thief", 2, 0)' },
  },
});

const CODED = rulesOf(
  {},
  {
    fields: { name: 'text', traits: { list: { group: { name: 'text', level: '1-4' } } } },
    check({ traits }, refuse) {
      for (const [index, { level }] of traits.entries())
        if (level === 4 && index > 0) refuse('top', 'only the first may be 4', ['traits', index]);
    },
    derive: ({ traits }) => ({
      traits: traits.map((trait) => ({ ...trait, dice: trait.level * 2 })),
      health: traits.reduce((sum, { level }) => sum + level, 0),
    }),
  },
);

const draftOf = (rules, typed = {}) =>
  new Draft(typed, { ...rules.creation, undeclared: [], isStrict: rules === CODED });

const edits = (names, values) =>
  fc.array(fc.tuple(fc.constantFrom(...names), values), { minLength: 2, maxLength: 14 });
const edited = (draft, changes) =>
  changes.reduce((whole, [name, value]) => whole.with(name.split('.'), value), draft);

/** The character as a build reads it from the saved file, or undefined if the build refuses it. */
function built(rules, draft) {
  const report = new Report();
  const file = readYaml({ shown: String, text: () => stringify(draft.toFile()) }, 'a.yaml', report);
  const { a } = checkCharacters(rules, new Map([['a', file]]), report);
  return report.failed ? undefined : a;
}

const anyValue = fc.oneof(
  { arbitrary: fc.integer({ min: 1, max: 4 }), weight: 8 },
  fc.constantFrom(undefined, 9, 'Sage', 'thief', 'no', '007', '1.500', 'a: #1', '*x', '+2'),
);

test.each([
  ['rules.yaml', PLAIN, { calling: 'Scout', might: 1, luck: 1 }, ['calling', 'Might', 'wits', 'luck']],
  [
    'rules.ts',
    CODED,
    { name: 'Ann', traits: [{ name: 'Spy', level: 1 }] },
    ['traits.1.level', 'traits.1.dice', 'traits.1.note', 'traits.2.name', 'traits.2.level'],
  ],
])(
  'with %s, a build takes a saved file if and only if the maker finds no fault',
  (_, rules, typed, names) => {
    const taken = [];
    fc.assert(
      fc.property(edits([...names, 'health', 'notes', 'gear.3'], anyValue), (changes) => {
        const draft = edited(draftOf(rules, typed), changes);
        const character = built(rules, draft);
        taken.push(character !== undefined);
        expect(character !== undefined).toBe(draft.faults.every(({ kind }) => kind === 'changed'));
        for (const [path] of character ? [...leavesOf(character), ...leavesOf(draft.typed)] : [])
          expect(`${unmarked(valueAt(character, path))}`).toBe(`${unmarked(draft.shownAt(path))}`);
      }),
      { seed: 16, numRuns: 200 },
    );
    expect(taken.filter(Boolean).length).toBeGreaterThan(40);
    expect(taken.filter((one) => !one).length).toBeGreaterThan(20);
  },
);

test('of an unfinished character, only what holds however it is finished is shown', () => {
  const domains = { calling: ['Scout', 'Sage', 'Thief'], might: [1, 2, 3, 4, 5], luck: [0, 1, 2, 3] };
  const all = (open) =>
    Object.entries(domains).reduce(
      (some, [name, values]) =>
        some.flatMap((one) => (name in one ? [one] : values.map((value) => ({ ...one, [name]: value })))),
      [open],
    );
  const optional = (values) => fc.constantFrom(...values);
  const partial = fc.record(
    { calling: optional(domains.calling), might: optional(domains.might), luck: optional(domains.luck) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(partial, (typed) => {
      const draft = draftOf(PLAIN, { ...typed });
      const ends = all({ ...typed }).map(({ calling, might, luck }) => ({
        health: might * 2,
        gap: might - luck,
        sly: calling === 'Thief' ? 2 : 0,
        learned: calling !== 'Sage',
      }));
      for (const name of ['health', 'gap', 'sly']) {
        const values = new Set(ends.map((end) => end[name]));
        expect(draft.shownAt([name])).toBe(values.size === 1 ? ends[0][name] : undefined);
      }
      expect(draft.faults.some(({ rule }) => rule === 'learned')).toBe(ends.every(({ learned }) => !learned));
    }),
    { seed: 16, numRuns: 60 },
  );
});

test('a skipped row is not counted, and faults and derived fields keep their own rows', () => {
  const draft = draftOf(CODED, {
    name: 'Ann',
    traits: ['', { name: 'Spy', level: 4 }, '', { name: 'Cook', level: 4 }],
  });
  expect(draft.faults.map(({ path }) => path)).toEqual([['traits', '4']]);
  expect(['1', '2', '3', '4', '5'].map((row) => draft.shownAt(['traits', row, 'dice']))).toEqual([
    undefined,
    8,
    undefined,
    8,
    undefined,
  ]);
  expect(draft.with(['traits', '4', 'dice'], 1).toFile()['in-play']).toEqual({ traits: { 2: { dice: 1 } } });
});

test('a value can be set under any name, and taken away again', () => {
  const key = fc.constantFrom('a', 'B', '0', '1', '3', '5000', '__proto__', 'constructor');
  fc.assert(
    fc.property(fc.array(key, { minLength: 1, maxLength: 4 }), (path) => {
      const data = withValue({ kept: [1, 2] }, path, 'x');
      expect(leavesOf(data).filter(([, value]) => value === 'x')).toEqual([[path, 'x']]);
      expect(withValue(data, path, undefined)).toEqual({ kept: [1, 2] });
    }),
    { seed: 16 },
  );
});
