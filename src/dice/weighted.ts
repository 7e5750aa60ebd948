import Fraction from 'fraction.js';

/** Exact odds: each outcome has the chance `weight / total`. No weight is zero. */
export interface Weighted<T> {
  readonly outcomes: readonly T[];
  readonly weights: readonly bigint[];
  readonly total: bigint;
}

/** Odds over numbers, in ascending order. */
export type Distribution = Weighted<number>;

export const certain = <T>(outcome: T): Weighted<T> => ({ outcomes: [outcome], weights: [1n], total: 1n });

export const uniform = <T>(outcomes: readonly T[]): Weighted<T> => ({
  outcomes,
  weights: outcomes.map(() => 1n),
  total: BigInt(outcomes.length),
});

export function each<T>(odds: Weighted<T>, visit: (outcome: T, weight: bigint) => void): void {
  for (let index = 0; index < odds.outcomes.length; index++) {
    visit(odds.outcomes[index] as T, odds.weights[index] as bigint);
  }
}

export function chanceOf<T>(odds: Weighted<T>, happens: (outcome: T) => boolean): Fraction {
  let sum = 0n;
  each(odds, (outcome, weight) => {
    if (happens(outcome)) sum += weight;
  });
  return new Fraction(sum, odds.total);
}

export function meanOf(odds: Weighted<number | Fraction>): Fraction {
  let whole = 0n;
  let parts = new Fraction(0);
  each(odds, (value, weight) => {
    if (Number.isInteger(value)) whole += BigInt(value as number) * weight;
    else parts = parts.add(new Fraction(value).mul(weight));
  });
  return parts.add(whole).div(odds.total);
}

/** A distribution from the weight of each value. */
export function fromWeights(weights: ReadonlyMap<number, bigint>, total: bigint): Distribution {
  const outcomes = [...weights.keys()].filter((value) => weights.get(value) !== 0n).sort((a, b) => a - b);
  return { outcomes, weights: outcomes.map((value) => weights.get(value) as bigint), total };
}

export function addWeight<K>(weights: Map<K, bigint>, key: K, weight: bigint): void {
  weights.set(key, (weights.get(key) ?? 0n) + weight);
}

/** The distribution of a number read off each outcome. */
export function measure<T>(odds: Weighted<T>, read: (outcome: T) => number): Distribution {
  const weights = new Map<number, bigint>();
  each(odds, (outcome, weight) => addWeight(weights, read(outcome), weight));
  return fromWeights(weights, odds.total);
}

export const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

export function lcm(a: bigint, b: bigint): bigint {
  let [divisor, rest] = [a, b];
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}

/** Adds up chances with unlike denominators, merging outcomes that are equal as data. */
export class Tally<T> {
  private readonly positions = new Map<string, number>();
  private readonly outcomes: T[] = [];
  private weights: bigint[] = [];
  private total = 1n;

  add(outcome: T, weight: bigint, outOf: bigint): void {
    if (this.total % outOf !== 0n) {
      const scale = lcm(this.total, outOf) / this.total;
      this.weights = this.weights.map((earlier) => earlier * scale);
      this.total *= scale;
    }
    const key = JSON.stringify(outcome);
    const position = this.positions.get(key) ?? this.outcomes.push(outcome) - 1;
    this.positions.set(key, position);
    this.weights[position] = (this.weights[position] ?? 0n) + weight * (this.total / outOf);
  }

  get odds(): Weighted<T> {
    return { outcomes: this.outcomes, weights: this.weights, total: this.total };
  }
}
