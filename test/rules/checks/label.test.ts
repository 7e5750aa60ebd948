import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { vocabularyOf } from '../../../src/locale/languages.js';
import { compareLabel } from '../../../src/rules/checks/label.js';
import { answerFor } from '../../../src/rules/fact.js';
import { formatFact } from '../../../src/rules/format.js';

const fact = (answer) => ({ name: 'x', inputs: {}, uses: [], ...answer });
const value = (data) => fact(answerFor(data));
const chance = (text) => fact({ kind: 'chance', value: new Fraction(text) });
const verdict = (typed, about, language = 'en') =>
  compareLabel(typed, about, { words: vocabularyOf(language) });
const disagreement = (typed, about) => {
  const { correction, warning } = verdict(typed, about);
  return correction ?? warning?.code;
};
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
  ['– 3', -3],
  ['DM−1', -1],
  ['DM+1', 1],
  ['two fewer dice', -2],
  ['two more dice', 2],
  ['5k', 5000],
  ['2M', 2e6],
  ['5m', 5],
  ['5 km', 5],
  ['3 min', 3],
  ['half a dozen', 6],
  ['two and a half thousand', 2500],
  ['two hundred and five thousand', 205_000],
  ['twenty-first', 21],
  ['twenty second rounds', 20],
  ['Level 4', 4],
  ['a hand of four', 4],
  ['the top four cards', 4],
  ['four Grand Masters', 4],
  ['4 negative levels', 4],
  ['30-ft.-radius', 30],
  ['±0', 0],
  ['DC 15', 15],
  ['a bonus of +3', 3],
  ['all four', 4],
  ['exactly four', 4],
  ['×2', 2],
  ['x2', 2],
  ['twice as many', 2],
  ['3/day', 3],
  ['$5', 5],
  ['6"', 6],
  ['4 in', 4],
  ['1,234.5', 1234.5],
  ['.5', 0.5],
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
  ['2-in-6', '1/3'],
  ['once every six rolls', '1/6'],
  ['a two-in-six chance', '1/3'],
  ['one in every six', '1/6'],
  ['1 out of every 6 rolls', '1/6'],
  ['one in a million', '1/1000000'],
  ['1 in 3.6', '5/18'],
  ['fifty-fifty', '1/2'],
  ['≤30%', '5/18'],
  ['<= 30 %', '5/18'],
  ['≥27%', '5/18'],
  ['more than half', '7/12'],
  ['at least half', '1/2'],
  ['no more than a third', '5/18'],
  ['not less than one in four', '5/18'],
  ['25–30%', '5/18'],
  ['between a quarter and a third', '5/18'],
  ['about 28%', '5/18'],
  ['about 30%', '5/18'],
  ['~0.3', '5/18'],
  ['roughly a quarter', '5/18'],
  ['about three in ten', '5/18'],
  ['about one in 200', '1/216'],
  ['about half', '7/12'],
  ['nearly half', '5/12'],
  ['just over half', '7/12'],
  ['60% or so', '7/12'],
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
  ['≥28%', '5/18'],
  ['more than half', '1/2'],
  ['less than half', '1/2'],
  ['not half', '1/2'],
  ['28–30%', '5/18'],
  ['about 25%', '5/18'],
  ['about 20%', '5/18'],
  ['about 10%', '1/18'],
  ['about 100%', '5/6'],
  ['about half', '2/3'],
  ['about half', '1/3'],
  ['about one in six', '1/7'],
  ['about five in six', '7/8'],
  ['nearly half', '1/2'],
  ['nearly half', '7/12'],
  ['nearly half', '1/6'],
  ['just over half', '5/6'],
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
  ['6 or below', '6-', '7-'],
  ['under 7', '6-', '7-'],
  ['up to six', '6-', '5-'],
  ['6−', '6-', '6'],
  ['at least 10', '10+', '11+'],
  ['10 or greater', '10+', '9+'],
  ['more than 9', '10+', '9+'],
  ['not under 10', '10+', '9-'],
  ['a total of 10+', '10+', '10'],
  ['between seven and nine', '7-9', '7-8'],
  ['from −1 to +3', '-1..3', '1-3'],
  ['4 or 5', '4-5', '4-6'],
  ['7, 8, or 9', '7-9', '7-10'],
  ['96–00', '96-100', '96-99'],
  ['two hours', '2 hours', '12 hours'],
  ['d6 + 1', 'd6+1', 'd6-1'],
  ['4/6', '4/6', '2/3'],
  ['4/5', '4-5', '4-6'],
  ['1d8', 'd8', '11d8'],
  ['a d8', '1d8', '2d8'],
  ['2d6+1 damage', '2d6+1', '2d6'],
  ['fire, air and water', ['Fire', 'Air', 'Water'], ['Fire', 'Air']],
  ['yes', true, false],
])('"%s" is compared with ranges, lists and flags', (typed, right, wrong) => {
  expect(disagreement(typed, value(right))).toBeUndefined();
  expect(disagreement(typed, value(wrong))).toBeDefined();
});

test.each([
  ['fewer than four', 3, 4],
  ['more than four Levels', 5, 4],
  ['at least four', 4, 3],
  ['no more than 4', 4, 5],
  ['four Levels or more', 4, 3],
  ['four or fewer Levels', 4, 5],
  ['4+ hits', 4, 3],
  ['not four', 3, 4],
  ['non-zero', 3, 0],
  ['3 to 5', 4, 6],
  ['about 7', 6.6, 6.4],
  ['about 200', 216, 260],
  ['almost 7', 6.6, 7],
  ['1.5 million', 1_520_000, 1_600_000],
  ['under 50%', 20, 60],
])('"%s" is true of %s and false of %s', (typed, right, wrong) => {
  expect(verdict(typed, value(right))).toEqual({});
  expect(verdict(typed, value(wrong)).correction).toBeDefined();
});

test.each([
  'd4',
  '4d6',
  '4dF',
  '4²',
  '4^2',
  '±4',
  '4‰',
  '÷4',
  'sub-4',
  'twice four',
  'half of four',
  'four squared',
  'four hundreds',
  'four and a bit',
  'four plus your Level',
  '4 + Might',
  '4 - Might',
  'four Levels above',
  'all but four',
  'never four',
  "isn't four",
  'four grand',
  '4 rounded up to five',
  'a multiple of four',
  'beats 4',
  'four or worse still not',
  'at least about four',
  'between four',
  'four to two',
  'almost never',
  'half as much again',
])('"%s" is refused, and not read as the number in it', (typed) => {
  for (const number of [0, 0.5, 4]) expect(() => verdict(typed, value(number))).toThrow(/"/);
});

test('a die is checked against a value that is named for its size', () => {
  const die = (sides) => ({ ...value(sides), name: 'hitDie' });
  expect([disagreement('d8', die(8)), disagreement('d8', die(10))]).toEqual([undefined, '10']);
});

test.each(['17', 'under 30', '120%', 'about 1', '3 to 5', '−5%'])('a chance is not "%s"', (typed) => {
  expect(() => verdict(typed, chance('1/6'))).toThrow('a chance cannot be');
});

test.each(['at most 100%', '≥0%', '0–100%', 'not below 0'])('"%s" could never fail', (typed) => {
  expect(() => verdict(typed, chance('1/6'))).toThrow('can never fail');
});

test.each([
  ['10 or more', 12, 'en', 'loose-bound'],
  ['up to four', 3, 'en', 'loose-bound'],
  ['eclipses 4', 4, 'en', 'unchecked-words'],
  ['färre än 4', 4, 'sv', 'unchecked-words'],
  ['Minst 4', 4, 'sv', 'unchecked-words'],
  ['4 eller fler', 4, 'sv', 'unchecked-words'],
  ['4 oder mehr', 4, 'de', undefined],
  ['4 Stufen', 4, 'de', undefined],
])('"%s" for %s, in %s, warns of %s', (typed, number, language, code) => {
  const { correction, warning } = verdict(typed, value(number), language);
  expect([correction, warning?.code]).toEqual([undefined, code]);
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

test.each([
  ['1/7776', { as: 'number' }, '0.00013'],
  ['7775/7776', { as: 'number' }, '0.99987'],
  ['1/7776', { as: 'number', digits: 2 }, '<0.01'],
  ['7775/7776', { as: 'signed', digits: 2 }, '>0.99'],
  ['7775/7776', { as: 'one-in' }, '1 in 1.0001'],
  [`1/${10n ** 20n}`, { as: 'words' }, '<0.000000000001'],
])('a chance of %s printed %j is %s', (exact, format, text) => {
  expect(formatFact(chance(exact), format)).toBe(text);
  expect(disagreement(text, chance(exact))).toBeUndefined();
});
