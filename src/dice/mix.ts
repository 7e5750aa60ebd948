// Odds that follow from other odds. Outcomes with equal keys are merged; with no `keyOf`, none are.
import { checkLimit, spend } from './limits.js';
import { costOf } from './pools/sum.js';
import { lcm, type Weighted } from './weighted.js';

type KeyOf<T> = (outcome: T) => unknown;

class Merger<T> {
  readonly outcomes: T[] = [];
  readonly weights: bigint[] = [];
  private readonly positions = new Map<unknown, number>();

  constructor(private readonly keyOf?: KeyOf<T>) {}

  add(outcome: T, weight: bigint): void {
    const key = this.keyOf?.(outcome);
    const position = this.positions.get(key);
    if (position !== undefined) {
      this.weights[position] = (this.weights[position] as bigint) + weight;
      return;
    }
    if (this.keyOf) this.positions.set(key, this.outcomes.length);
    this.weights.push(weight);
    checkLimit('outcomes', this.outcomes.push(outcome));
  }
}

export function mapOdds<T, U>(odds: Weighted<T>, read: (outcome: T) => U, keyOf?: KeyOf<U>): Weighted<U> {
  spend(odds.outcomes.length * 200);
  const merger = new Merger(keyOf);
  for (let index = 0; index < odds.outcomes.length; index++)
    merger.add(read(odds.outcomes[index] as T), odds.weights[index] as bigint);
  return { outcomes: merger.outcomes, weights: merger.weights, total: odds.total };
}

/** One roll decides which roll follows. */
export function mix<T, U>(
  first: Weighted<T>,
  then: (outcome: T) => Weighted<U>,
  keyOf?: KeyOf<U>,
): Weighted<U> {
  if (first.outcomes.length === 1) return then(first.outcomes[0] as T);
  let scale = 1n;
  const parts = first.outcomes.map((outcome) => {
    const part = then(outcome);
    spend(300 + part.outcomes.length * 100);
    if (scale % part.total !== 0n) scale = lcm(scale, part.total);
    return part;
  });
  const merger = new Merger(keyOf);
  const cost = costOf(scale) * (1 + costOf(first.total) / 60);
  for (const [index, { outcomes, weights, total }] of parts.entries()) {
    spend(outcomes.length * cost);
    const share = (first.weights[index] as bigint) * (scale / total);
    for (let at = 0; at < outcomes.length; at++)
      merger.add(outcomes[at] as U, share * (weights[at] as bigint));
  }
  return { outcomes: merger.outcomes, weights: merger.weights, total: first.total * scale };
}

/** Every way that independent rolls can fall together. */
export const together = <T>(rolls: readonly Weighted<T>[]): Weighted<T[]> =>
  rolls.reduce<Weighted<T[]>>(
    (earlier, roll) => mix(earlier, (outcomes) => mapOdds(roll, (outcome) => [...outcomes, outcome])),
    { outcomes: [[]], weights: [1n], total: 1n },
  );
