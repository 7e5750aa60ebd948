import { createHash } from 'node:crypto';
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { WORKLOADS } from '../../bench/dice-workloads.js';
import { Process } from '../../src/dice/chains/process.js';
import { percent } from '../../src/dice/chance.js';
import { diceFor } from '../../src/dice/dice.js';
import { enumerate } from '../../src/dice/enumerate.js';
import { inLowestTerms } from '../../src/dice/lowest-terms.js';
import { rollRandomly } from '../../src/dice/random.js';
import { replay } from '../../src/dice/script.js';
import { rulesFrom } from '../support/rules.js';
import { bruteForce } from './brute-force.js';

const withDice = (play) => (driver) => play(diceFor(driver));
const table = (odds) =>
  Object.fromEntries(
    inLowestTerms(odds).map((chance, index) => [JSON.stringify(odds.outcomes[index]), chance]),
  );
const exact = (play) => table(enumerate(withDice(play)));
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const sizes = (faces) =>
  [...new Set(faces)].map((face) => faces.filter((other) => other === face).length).sort((a, b) => b - a);

const PRIMITIVES = {
  sum: [(dice, n, die) => dice.sum(n, die), sum],
  highest: [(dice, n, die, k) => dice.highest(n, die, k), (faces, k) => sum(faces.slice(0, k))],
  lowest: [(dice, n, die, k) => dice.lowest(n, die, k), (faces, k) => sum(faces.toReversed().slice(0, k))],
  successes: [
    (dice, n, die, k) => dice.successes(n, die, k),
    (faces, k) => faces.filter((face) => face >= k).length,
  ],
  sorted: [(dice, n, die, k) => dice.sorted(n, die, k), (faces, k) => faces.slice(0, k)],
  sets: [(dice, n, die) => dice.sets(n, die), sizes],
  largestSet: [(dice, n, die) => dice.largestSet(n, die), (faces) => sizes(faces)[0] ?? 0],
};
const anyDie = fc.oneof(
  fc.constantFrom([1], [1, 2], [1, 2, 3], [1, 2, 3, 4]),
  fc.array(fc.integer({ min: -3, max: 9 }), { minLength: 1, maxLength: 4 }),
);
const throwOf = (roll, count, faces) =>
  Array.from({ length: count }, () => roll(faces)).sort((a, b) => b - a);

test.each(Object.entries(PRIMITIVES))('%s agrees with brute force, computed and rolled', (_, [ask, read]) => {
  fc.assert(
    fc.property(fc.nat(5), anyDie, fc.nat(5), (count, die, k) => {
      const expected = bruteForce((roll) => read(throwOf(roll, count, die), k), JSON.stringify);
      expect(exact((dice) => ask(dice, count, die, k))).toEqual(expected);
      expect(
        bruteForce(
          (roll) =>
            ask(
              diceFor((draw) => draw.roll(roll)),
              count,
              die,
              k,
            ),
          JSON.stringify,
        ),
      ).toEqual(expected);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('opposed pools agree with brute force', () => {
  fc.assert(
    fc.property(fc.nat(3), fc.nat(3), anyDie, (mine, theirs, die) => {
      const expected = bruteForce((roll) => {
        const [a, b] = [throwOf(roll, mine, die), throwOf(roll, theirs, die)];
        const count = (test) => a.filter((face, index) => index < b.length && test(face, b[index])).length;
        return {
          wins: count((x, y) => x > y),
          ties: count((x, y) => x === y),
          losses: count((x, y) => x < y),
        };
      }, JSON.stringify);
      expect(exact((dice) => dice.opposed(mine, theirs, die))).toEqual(expected);
    }),
    { seed: 4, numRuns: 60 },
  );
});

test('Risk, three against two, gives the published figures', () => {
  const wins = exact((dice) => dice.opposed(3, 2, 6).wins);
  expect([2, 1, 0].map((count) => percent(new Fraction(wins[count]), 2))).toEqual([
    '37.17%',
    '33.58%',
    '29.26%',
  ]);
});

test.each(WORKLOADS)('$name has the hash of its reference distribution', ({ play, rules, hash }) => {
  const chances = rules
    ? play({ load: (field) => rulesFrom(rules).odds('it', field) })
    : exact((dice) => play({ dice }));
  const lines = Object.entries(chances)
    .sort(([a], [b]) => a - b)
    .map(([total, chance]) => `${total}:${chance}\n`);
  expect(createHash('sha256').update(lines.join('')).digest('hex').slice(0, 16)).toBe(hash);
});

test('four dice against four take 36 runs', () => {
  let runs = 0;
  exact((dice) => ++runs && dice.highest(4, 6) - dice.highest(4, 6) > 0);
  expect(runs).toBe(36);
});

test('one definition replays and rolls', () => {
  const play = withDice((dice) => dice.highest(2, 6) - dice.total('2d4ro1'));
  expect(replay(play, '2 6 1 3 2').result).toBe(1);
  expect(rollRandomly(play, () => 0.99).result).toBe(-2);
  expect(() => replay(play, '2 6 4')).toThrow(/too few/);
  expect(() => replay(play, '2 6 4 4 4')).toThrow(/too many/);
  expect(() => replay(play, '2 7 4 4')).toThrow(/shows 7/);
});

test('a process agrees with playing every step', () => {
  const step = (total, roll) => (total > 3 ? roll([1, 2]) : total + roll([1, 2, 3]));
  const process = new Process(0, (total, driver) => step(total, (faces) => diceFor(driver).roll(faces)));
  expect(table(process.after(6))).toEqual(
    bruteForce((roll) => [1, 2, 3, 4, 5, 6].reduce((total) => step(total, roll), 0)),
  );
});

test('a mechanic that branches too much, or for ever, is refused by name', () => {
  expect(() => exact((dice) => sum(Array.from({ length: 12 }, () => dice.roll(6))))).toThrow(
    /250,000 branches/,
  );
  const untilOne = (dice) => (dice.roll(2) === 1 ? 0 : 1 + untilOne(dice));
  expect(() => exact(untilOne)).toThrow(/200 rolls/);
});

test.each([
  ['7775/7776', '>99.9%'],
  ['1/7776', '<0.1%'],
  ['1', '100%'],
  ['0', '0%'],
  ['1/16', '6.3%'],
])('%s prints as %s', (chance, text) => expect(percent(new Fraction(chance))).toBe(text));
