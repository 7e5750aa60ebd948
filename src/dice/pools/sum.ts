import { checkLimit, spend } from '../limits.js';
import { certain, type Distribution, each, gcd } from '../weighted.js';
import { fromDense, lowest, pack, packedCost, span, unpack } from './packed.js';

/** About how many machine steps one BigInt operation costs, on numbers up to `base` to the power `count`. */
export const costOf = (base: bigint, count = 1): number => 80 + (base.toString(2).length * count) / 16;

/** The total of `count` rolls of `die`. Each weight follows from earlier ones, so no die is added singly. */
export function sumOdds(die: Distribution, count: number): Distribution {
  if (count === 1) return die;
  if (count === 0 || die.outcomes.length === 1) return certain(count * lowest(die) + 0);
  const step = die.outcomes.reduce((divisor, value) => gcd(divisor, value - lowest(die)), 0);
  const length = (count * span(die)) / step + 1;
  checkLimit('outcomes', length);
  const sides = die.outcomes.length;
  const plain = sides === span(die) / step + 1 && die.total === BigInt(sides);
  const cost = length * (plain ? 3 : sides) * costOf(die.total, count);
  if (!plain && step === 1) {
    // With many faces, one native power of a packed number is quicker than the recurrence.
    const slot = Math.ceil((die.total.toString(2).length * count) / 4);
    if (packedCost(length, slot) < cost) {
      spend(packedCost(length, slot));
      return unpack(pack(die, slot) ** BigInt(count), slot, count * lowest(die), die.total ** BigInt(count));
    }
  }
  spend(cost);
  const weights = plain ? plainSum(sides, count, length) : anySum(die, step, count, length);
  return fromDense(weights, count * lowest(die), step, die.total ** BigInt(count));
}

/** From the derivative of ((1 − xˢ) / (1 − x))ⁿ. The upper half mirrors the lower. */
function plainSum(sides: number, count: number, length: number): bigint[] {
  const weights = new Array<bigint>(length);
  weights[0] = weights[length - 1] = 1n;
  for (let k = 1; k < length / 2; k++) {
    let sum = BigInt(count + k - 1) * (weights[k - 1] as bigint);
    if (k >= sides) sum += BigInt(k - sides - count * sides) * (weights[k - sides] as bigint);
    if (k > sides) sum += BigInt(count * (sides - 1) - k + 1 + sides) * (weights[k - sides - 1] as bigint);
    weights[k] = weights[length - 1 - k] = sum / BigInt(k);
  }
  return weights;
}

/** J. C. P. Miller's recurrence for the power of a polynomial. */
function anySum(die: Distribution, step: number, count: number, length: number): bigint[] {
  const terms: { offset: number; weight: bigint }[] = [];
  each(die, (value, weight) => terms.push({ offset: (value - lowest(die)) / step, weight }));
  const lead = terms.shift()?.weight as bigint;
  const weights = [lead ** BigInt(count)];
  for (let k = 1; k < length; k++) {
    let sum = 0n;
    for (const { offset, weight } of terms) {
      if (offset > k) break;
      sum += BigInt((count + 1) * offset - k) * weight * (weights[k - offset] as bigint);
    }
    weights.push(sum / (BigInt(k) * lead));
  }
  return weights;
}
