import { checkCount, type Die, facesOf } from './die.js';
import type { Driver, RollDie } from './driver.js';
import { DiceError } from './error.js';
import { oddsOf } from './evaluate/program.js';
import { rollTotal } from './evaluate/roll.js';
import { deckOf, drawOf, partOf } from './hands/deck.js';
import { type Depth, depthOf } from './notation/depth.js';
import { parseDice } from './notation/parse.js';
import type { Expression } from './notation/syntax.js';
import { keepOdds } from './pools/keep.js';
import { opposedOdds, type Pairs, pairOff } from './pools/opposed.js';
import { largestSetOdds, setSizes, setsOdds } from './pools/sets.js';
import { sortedOdds } from './pools/sorted.js';
import { sumOdds } from './pools/sum.js';
import { type Distribution, measure, uniform, type Weighted } from './weighted.js';

/**
 * What a mechanic rolls with. The same calls give exact odds, replay an example or roll for real.
 * Ask for the least that the rule needs: each call branches once for every answer that it can give.
 */
export interface Dice {
  /** One die. */
  roll(die: Die): number;
  /** The total of `count` dice. */
  sum(count: number, die: Die): number;
  /** The highest of `count` dice, or the total of the `keep` highest. No dice give 0. */
  highest(count: number, die: Die, keep?: number): number;
  /** The lowest of `count` dice, or the total of the `keep` lowest. No dice give 0. */
  lowest(count: number, die: Die, keep?: number): number;
  /** How many of `count` dice show `target` or more. */
  successes(count: number, die: Die, target: number): number;
  /** The faces of `count` dice from high to low, or only the `keep` highest. */
  sorted(count: number, die: Die, keep?: number): number[];
  /** How many of `count` dice match, set by set, largest first: a full house is `[3, 2]`. */
  sets(count: number, die: Die): number[];
  /** The most of `count` dice that show the same face. */
  largestSet(count: number, die: Die): number;
  /** Two pools paired off, highest against highest. Dice with no opposite do not count. */
  opposed(mine: number, theirs: number, die: Die): Pairs;
  /** The result of dice notation, such as `'4d6kh3'`. */
  total(notation: string): number;
  /** One of `choices`, each as likely. An example gives its position, from 1, as a die. */
  pick<T>(choices: readonly T[]): T;
  /** `count` of `items`, none put back, in the list's order. An item's own `count` is its number of copies. */
  draw<T>(count: number, items: readonly T[]): T[];
}

const addUp = (numbers: readonly number[]): number => numbers.reduce((sum, value) => sum + value, 0);

const oddsOfDie = (faces: readonly number[]): Distribution => measure(uniform(faces), (face) => face);

const throwSorted = (count: number, faces: readonly number[], rollDie: RollDie): number[] =>
  Array.from({ length: count }, () => rollDie(faces)).sort((a, b) => b - a);

export function diceFor(driver: Driver, depth: Depth = depthOf()): Dice {
  /** Rolls a pool and reads something off its faces, sorted from high to low. */
  function pool<T>(
    reading: string,
    count: number,
    die: Die,
    odds: (one: Distribution) => Weighted<T>,
    read: (faces: number[]) => T,
  ): T {
    checkCount(count);
    const faces = facesOf(die);
    return driver({
      key: `${reading} ${count}d${typeof die === 'number' ? die : `[${die}]`}`,
      odds: () => odds(oddsOfDie(faces)),
      roll: (rollDie) => read(throwSorted(count, faces, rollDie)),
    });
  }

  function kept(end: 'highest' | 'lowest', count: number, die: Die, keep: number): number {
    checkCount(keep);
    return pool(
      `${end} ${keep}`,
      count,
      die,
      (one) => keepOdds(one, count, keep, end),
      (faces) => addUp((end === 'highest' ? faces : faces.reverse()).slice(0, keep)),
    );
  }

  const dice: Dice = {
    roll: (die) => dice.sum(1, die),
    sum: (count, die) => pool('sum', count, die, (one) => sumOdds(one, count), addUp),
    highest: (count, die, keep = 1) => kept('highest', count, die, keep),
    lowest: (count, die, keep = 1) => kept('lowest', count, die, keep),
    successes: (count, die, target) =>
      pool(
        `successes ${target}`,
        count,
        die,
        (one) =>
          sumOdds(
            measure(one, (face) => Number(face >= target)),
            count,
          ),
        (faces) => faces.filter((face) => face >= target).length,
      ),
    sorted(count, die, keep = count) {
      checkCount(keep);
      const highest = (faces: number[]): readonly number[] => faces.slice(0, keep);
      return [...pool(`sorted ${keep}`, count, die, (one) => sortedOdds(one, count, keep), highest)];
    },
    sets: (count, die) => [
      ...pool<readonly number[]>('sets', count, die, (one) => setsOdds(one, count), setSizes),
    ],
    largestSet: (count, die) =>
      pool(
        'largest',
        count,
        die,
        (one) => largestSetOdds(one, count),
        (faces) => setSizes(faces)[0] ?? 0,
      ),
    opposed(mine, theirs, die) {
      for (const count of [mine, theirs]) checkCount(count);
      const faces = facesOf(die);
      const pairs = driver({
        key: `opposed ${mine} ${theirs} ${faces}`,
        odds: () => opposedOdds(oddsOfDie(faces), mine, theirs),
        roll: (rollDie) => pairOff(throwSorted(mine, faces, rollDie), throwSorted(theirs, faces, rollDie)),
      });
      return { ...pairs };
    },
    total(notation) {
      const parsed = (): Expression => parseDice(notation, undefined, { depth, generated: true });
      // Cached odds skip the parser, so the use of the default depth is detected here.
      depth.used ||= /!(?![\s!]*\{)/.test(notation);
      return driver({
        key: `total ${depth.most} ${notation}`,
        odds: () => oddsOf(parsed()),
        roll: (rollDie) => rollTotal(parsed(), (draw) => draw.roll(rollDie)),
      });
    },
    draw<T>(count: number, items: readonly T[]): T[] {
      checkCount(count);
      const deck = deckOf('the list', items);
      const drawn = driver(drawOf(partOf(deck, count, false)));
      const positions = drawn.map(({ id }) => deck.items.findIndex((item) => item.id === id));
      return positions.sort((a, b) => a - b).map((position) => deck.entries[position] as T);
    },
    pick<T>(choices: readonly T[]): T {
      if (choices.length === 0)
        throw new DiceError('dice-invalid', 'there is nothing to pick', 'give a choice');
      return choices[choices.length === 1 ? 0 : dice.roll(choices.length) - 1] as T;
    },
  };
  return dice;
}
