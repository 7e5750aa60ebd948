import { checkCount, type Die, facesOf } from './die.js';
import type { Driver } from './driver.js';
import { DiceError } from './error.js';
import { keepOdds } from './pools/keep.js';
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
  /** One of `choices`, each as likely. An example gives its position, from 1, as a die. */
  pick<T>(choices: readonly T[]): T;
}

export const addUp = (numbers: readonly number[]): number => numbers.reduce((sum, value) => sum + value, 0);

export function diceFor(driver: Driver): Dice {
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
      odds: () => odds(measure(uniform(faces), (face) => face)),
      roll: (rollDie) => read(Array.from({ length: count }, () => rollDie(faces)).sort((a, b) => b - a)),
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
    pick<T>(choices: readonly T[]): T {
      if (choices.length === 0)
        throw new DiceError('dice-invalid', 'there is nothing to pick', 'give a choice');
      return choices[choices.length === 1 ? 0 : dice.roll(choices.length) - 1] as T;
    },
  };
  return dice;
}
