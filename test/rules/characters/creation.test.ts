// Creation rules in rules.yaml, with no code.
import { expect, test } from 'vitest';
import { check, makeBook } from '../../support/books.js';

const RULES = `values:
  points: 7
  weapons: [{ name: Knife, damage: d4 }, { name: Axe, damage: d8 }]
characters:
  fields: { Might: 1-5, Wits: 1-5, weapon: { choices: "@weapons", default: Knife } }
  check:
    points: { of: "@Might + @Wits", is: "@points" }
    frailty: { of: "@health", is: 4+ }
  derive:
    health: "@Might * 2"
    half: floor(@health / 4)
    damage: "@weapon.damage"
`;
const admit = (character, rules = RULES, files = {}) =>
  check(
    makeBook({ 'rules.yaml': rules, 'a.md': '# A', 'handouts/characters/ada.yaml': character, ...files }),
  );

test('a sound character keeps its other fields, in any letter case, and gains the derived ones', async () => {
  const { diagnostics, fact } = await admit('name: Ada\nmight: 5\nWITS: 2\nweapon: axe\nkit: [rope]');
  expect(diagnostics).toEqual([]);
  const names = ['name', 'Wits', 'kit', 'health', 'half', 'damage'];
  expect(names.map((name) => fact(`characters.ada.${name}`).text).join()).toBe('Ada,2,rope,10,2,d8');
});

test.each([
  ['name: Ada\nMight: 5\nWits: 3', 2, 'ada breaks the rule "points": @Might + @Wits is 8, and must be 7'],
  ['Might: 6\nWits: 1', 1, 'Might cannot be 6'],
  ['Might: 5', 1, '"Wits" is missing'],
  ['Might: 5\nWits: 2\nweapon: Spoon', 3, 'weapon cannot be Spoon'],
])('%j is refused at its line', async (character, line, message) => {
  const { diagnostics } = await admit(character);
  expect(diagnostics).toMatchObject([{ file: 'handouts/characters/ada.yaml', line, message }]);
});

test('a rule can look at a derived field', async () => {
  const { diagnostics } = await admit('Might: 1\nWits: 5', RULES.replace('points: 7', 'points: 6'));
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('"frailty": @health is 2') }]);
});

test.each([
  ['@Might * 2', '@Mihgt * 2', 10, 'unknown-name'],
  ['@Might * 2', '@Might + d6', 10, 'not-a-number'],
  ['@Might * 2', '@Might *', 10, 'dice-syntax'],
  ['is: 4+', 'is: many', 8, 'bad-range'],
  ['default: Knife', 'default: Fork', 5, 'input-out-of-range'],
])('changing %s to %s is a fault in rules.yaml', async (from, to, line, code) => {
  const { diagnostics } = await admit('Might: 5\nWits: 2', RULES.replace(from, to));
  expect(diagnostics).toMatchObject([{ file: 'rules.yaml', line, code, hint: expect.any(String) }]);
});

test('rules for characters in both files are refused', async () => {
  const code = { 'rules.ts': 'export default () => ({ characters: { fields: {} } });' };
  const { diagnostics } = await admit('Might: 5', RULES, code);
  expect(diagnostics).toMatchObject([{ file: 'rules.yaml', line: 4, code: 'duplicate-name' }]);
});
