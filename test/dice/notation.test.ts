import fc from 'fast-check';
import Fraction from 'fraction.js';
import { describe, expect, test } from 'vitest';
import { diceFor } from '../../src/dice/dice.js';
import { enumerate } from '../../src/dice/enumerate.js';
import { rollTotal } from '../../src/dice/evaluate/roll.js';
import { parseDice } from '../../src/dice/notation/parse.js';
import { asOdds } from '../../src/dice/odds.js';
import { measure } from '../../src/dice/weighted.js';
import { odds } from '../../src/index.js';
import { bruteForce } from './brute-force.js';
import reference from './dice.reference.json';

const tidy = (pmf) =>
  Object.fromEntries(
    Object.entries(pmf).map(([total, chance]) => [total, new Fraction(chance).toFraction()]),
  );
const failure = (text) => {
  try {
    odds(text);
  } catch (error) {
    return error;
  }
};

describe.each(reference)('$expr', ({ expr, pmf }) => {
  test('matches the reference', () => expect(odds(expr).pmf).toEqual(tidy(pmf)));
  test('reads the same in capitals and with spaces', () => {
    expect(odds(` ${expr.toUpperCase().replace(/\d+|[(){},*+-]/g, ' $& ')} `).pmf).toEqual(tidy(pmf));
  });
  test('has the same odds when rolled', () => {
    const expression = parseDice(expr);
    const rolled = enumerate((driver) => rollTotal(expression, driver));
    expect(asOdds(measure(rolled, (total) => total)).pmf).toEqual(tidy(pmf));
  });
});

// Each random expression comes with its own plain way to roll it, which shares no code with the engine.
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const selection = fc.array(
  fc.tuple(fc.constantFrom('kh', 'kl', 'dh', 'dl'), fc.integer({ min: 0, max: 3 })),
  {
    maxLength: 3,
  },
);
const select = (values, chosen) =>
  chosen.reduce((left, [word, count]) => {
    const sorted = left.toSorted((a, b) => (word[1] === 'h' ? b - a : a - b));
    return word[0] === 'k' ? sorted.slice(0, count) : sorted.slice(count);
  }, values);
// Typed as numbers, edges such as dropping every die would be refused as slips.
const spelt = (chosen) => chosen.map(([word, count]) => `${word}(@n${count})`).join('');
const NUMBERS = { n0: 0, n1: 1, n2: 2, n3: 3 };

const pool = (mostDice) =>
  fc
    .record({
      count: fc.integer({ min: 0, max: mostDice }),
      faces: fc.constantFrom([1, 2], [1, 2, 3], [1, 2, 2, 5], [-1, 1, 2]),
      reroll: maybe(fc.constantFrom('ro', 'rr')),
      least: fc.boolean(),
      explode: maybe(fc.constantFrom('!', '!!')),
      depth: fc.integer({ min: 0, max: 2 }),
      chosen: selection,
      counts: maybe(fc.constantFrom('>=', '=', '<=')),
    })
    .filter(
      ({ count, reroll, explode, depth }) =>
        count * (reroll === 'ro' ? 2 : 1) * (explode ? depth + 1 : 1) <= Math.min(2 * mostDice, 7),
    )
    .map(({ count, faces, reroll, least, explode, depth, chosen, counts }) => {
      const top = faces.at(-1);
      const one = (die) => {
        let face = die(reroll === 'rr' ? faces.filter((side) => side !== 1) : faces);
        if (reroll === 'ro' && face === 1) face = die(faces);
        return least ? Math.max(face, 2) : face;
      };
      const chain = (die) => {
        const rolled = [one(die)];
        while (explode && rolled.length <= depth && rolled.at(-1) === top) rolled.push(one(die));
        return explode === '!!' ? [sum(rolled)] : rolled;
      };
      const hit = (face) => ({ '>=': face >= 2, '=': face === 2, '<=': face <= 2 })[counts];
      return {
        text: `${count}d{${faces}}${reroll ? `${reroll}1` : ''}${least ? 'min2' : ''}${explode ? `${explode}{${depth}}=${top}` : ''}${spelt(chosen)}${counts ? `${counts}(@n2)` : ''}`,
        roll(die) {
          const kept = select(
            Array.from({ length: count }).flatMap(() => chain(die)),
            chosen,
          );
          return counts ? kept.filter(hit).length : sum(kept);
        },
      };
    });

const OPERATIONS = [
  [(a, b) => `${a}+${b}`, (a, b) => a + b],
  [(a, b) => `${a}-${b}`, (a, b) => a - b],
  [(a, b) => `${a}*${b}`, (a, b) => a * b],
  [(a, b) => `min(${a},${b})`, Math.min],
  [(a, b) => `max(${a},${b})`, Math.max],
  [(a, b) => `abs(${a}-${b})`, (a, b) => Math.abs(a - b)],
  [(a, b) => `floor((${a}-${b})/2)`, (a, b) => Math.floor((a - b) / 2)],
  [(a, b) => `ceil(${a}/(abs(${b})+1))`, (a, b) => Math.ceil(a / (Math.abs(b) + 1))],
];
const operation = fc
  .tuple(fc.constantFrom(...OPERATIONS), pool(2), pool(1))
  .map(([[spell, apply], a, b]) => ({
    text: spell(a.text, b.text),
    roll: (die) => apply(a.roll(die), b.roll(die)),
  }));
const group = fc
  .tuple(fc.array(pool(1), { minLength: 2, maxLength: 3 }), selection)
  .map(([members, chosen]) => ({
    text: `{${members.map(({ text }) => text)}}${spelt(chosen)}`,
    roll: (die) =>
      sum(
        select(
          members.map(({ roll }) => roll(die)),
          chosen,
        ),
      ),
  }));

test('random expressions agree with brute force, computed and rolled', () => {
  fc.assert(
    fc.property(fc.oneof(pool(5), pool(3), operation, group), ({ text, roll }) => {
      const expected = bruteForce(roll);
      expect(odds(text, NUMBERS).pmf, text).toEqual(expected);
      const expression = parseDice(text, (name) => NUMBERS[name]);
      const rolled = enumerate((driver) => rollTotal(expression, driver));
      expect(asOdds(measure(rolled, (total) => total)).pmf, text).toEqual(expected);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('any text gives odds or a dice error, and never a crash', () => {
  const piece = fc.constantFrom(
    ...'1 2 6 0 d d6 dF kh dl ro rr ! { } ( ) , + - * / >= = < f min floor( @a .. %'.split(' '),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
      expect(failure(pieces.join(''))?.constructor.name ?? 'DiceError').toBe('DiceError');
    }),
    { seed: 2, numRuns: 3000 },
  );
});

test.each([
  ['0d6', '0'],
  ['2d6kh3', '7'],
  ['(3d6+30)*5', '405/2'],
  ['d66', '77/2'],
  ['d{1,1,2..4}', '11/5'],
  ['1000d6', '3500'],
  ['100d20 − 100d10', '500'],
  ['3d6cs>4', '1'],
  ['d(d2)', '5/4'],
  ['3d20dl1dh1', '21/2'],
  ['100d6dl10dh10', '280'],
  ['1d6kh1', '7/2'],
  ['4d6 d1', '15869/1296'],
  ['d100<=100', '1'],
  ['1+3d6>=4', '5/2'],
  ['d6>=4+d8>=5', '1'],
  ['5+(d20>=11)', '11/2'],
  ['1 - 6', '-5'],
  ['(d20>=11)*4+1', '3'],
  ['6d6>=4-1', '2'],
])('the mean of %s is %s', (text, mean) => expect(odds(text).mean).toBe(mean));

test.each([
  ['(@n)d6dl1', 1, '0'],
  ['2d6dl@n', 3, '0'],
  ['3d6<=@n', 10, '3'],
  ['2d@n<=6', 4, '2'],
  ['2d@n>=6', 4, '0'],
  ['2d6min@n', 7, '14'],
  ['1d100cs<=@n', 25, '1/4'],
])('%s keeps working at its edge, n=%i', (text, n, mean) => expect(odds(text, { n }).mean).toBe(mean));

test('notation that code wrote keeps working at its edges', () => {
  expect(enumerate((driver) => diceFor(driver).total('1d6dl1')).outcomes).toEqual([0]);
});

test('published figures', () => {
  const outOf = (text, all) =>
    Object.entries(odds(text).pmf)
      .sort(([a], [b]) => a - b)
      .map(([, chance]) => new Fraction(chance).mul(all).valueOf());
  expect(outOf('4dF', 81)).toEqual([1, 4, 10, 16, 19, 16, 10, 4, 1]);
  expect(outOf('4d6dl1', 1296)).toEqual([1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]);
  const atLeast = (text, least) => sum(outOf(text, 100).slice(least)).toFixed(2);
  expect([atLeast('4d6>=4', 1), atLeast('4d6=6', 1), atLeast('4d6=6', 2)]).toEqual([
    '93.75',
    '51.77',
    '13.19',
  ]);
});

test.each([
  ['(5-10)d10', 1, /-5 dice.*negative/],
  ['(d4-2)d6', 1, /-1 dice/],
  ['d1!', 3, /never ends/],
  ['d2rr<=2', 5, /never ends/],
  ['2d6>=7', 4, /no die can show 7.*--total 7\+/],
  ['3d6>4', 4, /3d6>=4.*Roll20.*3d6>=5.*Foundry/],
  ['2d6ro<2', 6, /2d6ro<=2.*Roll20.*2d6ro<=1.*Foundry/],
  ['d6r1', 3, /d6rr1.*Roll20.*d6ro1.*Foundry/],
  ['{3d6+d8}kh1', 1, /Roll20.*Foundry/],
  ['4d6kh3!', 7, /out of place/],
  ['2d6 + $', 7, /found "\$"/],
  ['(2d6', 5, /expected \)/],
  ['d6/2', 3, /floor/],
  ['floor(d6/(d2-1))', 9, /zero/],
  ['d0', 1, /0 sides/],
  ['2d6 d8', 5, /drops 8 dice.*2d6\+d8.*2d6dl8/],
  ['6d6 d4+1', 5, /6d6\+d4\+1.*6d6dl4\+1/],
  ['2d6d8', 1, /drops more dice than it rolls.*2d6\+d8/],
  ['3d6dl2dh1', 1, /drops all the dice/],
  ['{d6,d8}dl2', 1, /drops all the dice/],
  ['d20kh1', 1, /only one die.*2d20kh1/],
  ['3d6<=10', 4, /every face passes.*total=10-/],
  ['2d6ro<=6', 6, /every face passes/],
  ['{d6,d8}>=10', 8, /no die can show 10/],
  ['1d20cs>19+5', 5, /Roll20.*1d20\+5.*\(1d20>=20\)\+5.*Foundry/],
  ['2d20kh1cs>19', 8, /Roll20 and Foundry/],
  ['5+d20>=15', 6, /only the dice just before.*total=15\+/],
  ['2d8+2d6>=5', 8, /only the dice just before/],
  ['5+2d20kh1>=15', 10, /only the dice just before/],
  ['d100<=40+10', 5, /changes the count.*d100<=\(40\+10\)/],
  ['2d6ro1-2', 6, /<=2.*1 - 2/],
  ['6d6=5-6', 4, />=5/],
  ['3d6min8', 1, /max\(3d6, 8\)/],
  ['2d6max10', 1, /min\(2d6, 10\)/],
  ['max(2d6)', 1, /2d6kh1/],
  ['1-6', 1, /d\{1\.\.6\}/],
  ['d{1-6}', 3, /d\{1\.\.6\}/],
])('%s is refused at column %i', (text, column, words) => {
  const error = failure(text);
  expect(`${error.message} ${error.hint}`).toMatch(words);
  expect(error.column).toBe(column);
});

test.each([
  ['100000000d20', /2,000 dice/],
  ['d99999', /10,000 sides/],
  ['2000d10000', /100,000 different outcomes/],
  ['d10000*d10000', /limit of/],
  ['1000d100kh500', /arithmetic steps/],
  [`${'('.repeat(60)}d6${')'.repeat(60)}`, /50 levels/],
  ['d6+'.repeat(1000), /2,000 characters/],
  ['d6!{1000}', /100 extra dice/],
])('a limit is named for case %#', (text, words) => expect(failure(text).message).toMatch(words));
