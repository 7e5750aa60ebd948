import { checkLimit, spend } from '../limits.js';
import { certain, type Distribution, measure } from '../weighted.js';
import { binomials } from './binomials.js';
import { lowest, slotFor, span, unpack } from './packed.js';
import { costOf, sumOdds } from './sum.js';

export type End = 'highest' | 'lowest';

export const negate = (odds: Distribution): Distribution => measure(odds, (value) => 0 - value);

/** The total of the `keep` highest or lowest of `count` rolls of `die`. */
export function keepOdds(die: Distribution, count: number, keep: number, end: End): Distribution {
  if (keep >= count) return sumOdds(die, count);
  if (keep === 0) return certain(0);
  if (end === 'lowest') return negate(keepOdds(negate(die), count, keep, 'highest'));
  spend(die.outcomes.length * keep * costOf(die.total, count) * 20);
  return keep === 1 ? highestOne(die, count) : highestSeveral(die, count, keep);
}

function highestOne(die: Distribution, count: number): Distribution {
  let [atMost, earlier] = [0n, 0n];
  const weights = die.weights.map((weight) => {
    const before = earlier;
    atMost += weight;
    earlier = atMost ** BigInt(count);
    return earlier - before;
  });
  return { outcomes: die.outcomes, weights, total: earlier };
}

/**
 * Splits the rolls by the face of the last die kept. Given that face, the total is `keep` times it,
 * plus the excess of the dice above it: a polynomial in the excess of one die.
 */
function highestSeveral(die: Distribution, count: number, keep: number): Distribution {
  checkLimit('outcomes', keep * span(die) + 1);
  const total = die.total ** BigInt(count);
  const slot = slotFor(total);
  const words = (span(die) * slot) / 16;
  spend((die.outcomes.length * keep ** 2 * words * Math.min(words, 8 * Math.sqrt(words))) / 5);

  const slots = (values: number): bigint => BigInt(values * slot * 4);
  const waysAbove = binomials(count, keep - 1);
  // With few dice kept, each power of the excess is held, since to update them needs no product of two long numbers.
  const powers = Array.from({ length: keep < words ? keep : 2 }, (_, power): bigint =>
    power === 0 ? 1n : 0n,
  );
  let [sum, below] = [0n, die.total];
  for (let index = die.outcomes.length - 1; index >= 0; index--) {
    const [face, weight] = [die.outcomes[index] as number, die.weights[index] as bigint];
    below -= weight;
    let totals = 0n;
    for (const [extra, ways] of waysNotAbove(weight, below, count - keep, keep).entries()) {
      const [above, factor] = [keep - 1 - extra, (waysAbove[keep - 1 - extra] as bigint) * ways];
      totals =
        powers.length === keep
          ? totals + (powers[above] as bigint) * factor
          : totals * (powers[1] as bigint) + factor;
    }
    sum += totals << slots(keep * (face - lowest(die)));
    addAndShift(powers, weight, slots(face - (die.outcomes[index - 1] ?? face)));
  }
  return unpack(sum, slot, keep * lowest(die), total);
}

/** Turns the powers of x into those of (x + `weight`) shifted by `bits`, as Pascal's triangle does. */
function addAndShift(powers: bigint[], weight: bigint, bits: bigint): void {
  for (let row = 1; row < powers.length; row++) {
    for (let power = powers.length - 1; power >= row; power--)
      powers[power] = (powers[power] as bigint) + weight * (powers[power - 1] as bigint);
  }
  for (let power = 1; power < powers.length; power++)
    powers[power] = (powers[power] as bigint) << (bits * BigInt(power));
}

/** For `dropped` + 1 … `dropped` + `keep` dice: the ways that none is above a face and at most `dropped` are below. */
function waysNotAbove(on: bigint, below: bigint, dropped: number, keep: number): bigint[] {
  let ways = (on + below) ** BigInt(dropped);
  let oneTooMany = below ** BigInt(dropped + 1);
  return Array.from({ length: keep }, (_, extra) => {
    ways = ways * (on + below) - oneTooMany;
    oneTooMany = (oneTooMany * on * BigInt(dropped + extra + 1)) / BigInt(extra + 1);
    return ways;
  });
}
