import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { disagreement } from '../../src/rules/agrees.js';
import { answerFor } from '../../src/rules/fact.js';
import { formatFact } from '../../src/rules/format.js';

const fact = (answer) => ({ name: 'x', inputs: {}, uses: [], ...answer });
const value = (data) => fact(answerFor(data));
const chance = (text) => fact({ kind: 'chance', value: new Fraction(text) });
const SEEDED = { seed: 7, numRuns: 500 };

test.each([
  ['4', 4],
  ['Four', 4],
  ['four Levels', 4],
  ['+4', 4],
  ['plus four', 4],
  ['−2', -2],
  ['–2', -2],
  ['minus two', -2],
  ['twenty-one', 21],
  ['twenty one', 21],
  ['a hundred and five', 105],
  ['1,200', 1200],
  ['1\u202f200', 1200],
  ['two thousand five hundred', 2500],
  ['two million', 2_000_000],
  ['third', 3],
  ['3rd', 3],
  ['twice', 2],
  ['a dozen', 12],
  ['two dozen', 24],
  ['none', 0],
  ['no dice', 0],
  ['—', 0],
  ['d8', 8],
  ['six-sided', 6],
  ['2.5', 2.5],
  ['2,5', 2.5],
  ['0,125', 0.125],
  ['1½', 1.5],
  ['2 1/2', 2.5],
  ['−1½', -1.5],
  ['two and a half', 2.5],
  ['six seconds', 6],
  ['one second', 1],
  ['a second die', 2],
])('"%s" is %s and no other number', (typed, number) => {
  expect(disagreement(typed, value(number))).toBeUndefined();
  expect(disagreement(typed, value(number + 1))).toBeDefined();
});

test.each([
  ['1/6', '1/6'],
  ['6/36', '1/6'],
  ['⅙', '1/6'],
  ['one in six', '1/6'],
  ['five times out of six', '5/6'],
  ['a sixth', '1/6'],
  ['two-thirds', '2/3'],
  ['half', '1/2'],
  ['17%', '1/6'],
  ['16.7%', '1/6'],
  ['16.67 %', '1/6'],
  ['16⅔%', '1/6'],
  ['fifty per cent', '1/2'],
  ['<1%', '1/1296'],
  ['0%', '0'],
  ['100%', '1'],
  ['never', '0'],
  ['always', '1'],
])('"%s" agrees with a chance of %s', (typed, exact) => {
  expect(disagreement(typed, chance(exact))).toBeUndefined();
});

test.each([
  ['1/6', '167/1000'],
  ['16%', '1/6'],
  ['16.6%', '1/6'],
  ['17.0%', '1/6'],
  ['0%', '1/1296'],
  ['0.0%', '1/7776'],
  ['100%', '1295/1296'],
  ['0.00', '1/1296'],
  ['1.00', '1295/1296'],
  ['never', '1/1296'],
  ['<1%', '1/36'],
  ['17', '1/6'],
])('"%s" does not agree with a chance of %s', (typed, exact) => {
  expect(disagreement(typed, chance(exact))).toBeDefined();
});

test('the right answer comes in the form that was typed', () => {
  expect(disagreement('+3', value(4))).toBe('+4');
  expect(disagreement('20.00%', chance('1/6'))).toBe('16.67%');
  expect(disagreement('1/5', chance('1/6'))).toBe('1/6 (16.7%)');
});

test('a label must hold exactly one number', () => {
  expect(() => disagreement('several', value(3))).toThrow('no number');
  expect(() => disagreement('3 or 4', value(3))).toThrow('more than one');
});

test.each([
  ['7 to 9', '7-9', '7-10'],
  ['ten or more', '10+', '11+'],
  ['6 or less', '6-', '6+'],
  ['fire, air and water', ['Fire', 'Air', 'Water'], ['Fire', 'Air']],
  ['yes', true, false],
])('"%s" is compared with ranges, lists and flags', (typed, right, wrong) => {
  expect(disagreement(typed, value(right))).toBeUndefined();
  expect(disagreement(typed, value(wrong))).toBeDefined();
});

test('a value prints with all the digits that the rules give it', () => {
  expect([0.125, 0.001, 100, 2.5].map((number) => formatFact(value(number)))).toEqual([
    '0.125',
    '0.001',
    '100',
    '2.5',
  ]);
});

test('a whole number agrees with each way of printing it, and its neighbour with none', () => {
  const style = fc.constantFrom('number', 'signed', 'words', 'Words');
  fc.assert(
    fc.property(fc.integer({ min: -9999, max: 99_999 }), style, (number, as) => {
      const text = formatFact(value(number), { as });
      expect(disagreement(text, value(number))).toBeUndefined();
      expect(disagreement(text, value(number + 1))).toBeDefined();
    }),
    SEEDED,
  );
});

test('an uncertain chance never prints as 0% or 100%, and agrees with how it prints', () => {
  const part = fc.integer({ min: 1, max: 10 ** 7 });
  fc.assert(
    fc.property(part, part, fc.integer({ min: 0, max: 4 }), (wins, losses, digits) => {
      const odds = chance(`${wins}/${wins + losses}`);
      const text = formatFact(odds, { digits });
      expect(text).not.toMatch(/^(0|100)(\.0+)?%$/);
      expect(disagreement(text, odds)).toBeUndefined();
    }),
    SEEDED,
  );
});
