// A distribution is a polynomial. Packed into one BigInt, a slot per value, a single native
// multiplication adds two rolls (Kronecker substitution).
import { type Distribution, each } from '../weighted.js';

export const lowest = (odds: Distribution): number => odds.outcomes[0] as number;
const highest = (odds: Distribution): number => odds.outcomes.at(-1) as number;
export const span = (odds: Distribution): number => highest(odds) - lowest(odds);

/** The slot size, in hex digits, that holds any weight up to `total`. */
export const slotFor = (total: bigint): number => total.toString(16).length;

/** About the steps to pack, multiply and unpack, for a result with so many slots. */
export const packedCost = (length: number, slot: number): number => length * (600 + slot * 50);

export function pack(odds: Distribution, slot: number): bigint {
  const slots = new Array<string>(span(odds) + 1).fill('0'.repeat(slot));
  each(odds, (value, weight) => {
    slots[highest(odds) - value] = weight.toString(16).padStart(slot, '0');
  });
  return BigInt(`0x${slots.join('')}`);
}

/** `first` is the value of the lowest slot. */
export function unpack(packed: bigint, slot: number, first: number, total: bigint): Distribution {
  const digits = packed.toString(16);
  const weights: bigint[] = [];
  for (let end = digits.length; end > 0; end -= slot) {
    weights.push(BigInt(`0x${digits.slice(Math.max(0, end - slot), end)}`));
  }
  return fromDense(weights, first, 1, total);
}

export function fromDense(
  dense: readonly bigint[],
  first: number,
  step: number,
  total: bigint,
): Distribution {
  const outcomes: number[] = [];
  const weights: bigint[] = [];
  for (let index = 0; index < dense.length; index++) {
    if (dense[index] === 0n) continue;
    outcomes.push(first + index * step);
    weights.push(dense[index] as bigint);
  }
  return { outcomes, weights, total };
}
