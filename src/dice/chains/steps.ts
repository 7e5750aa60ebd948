import type Fraction from 'fraction.js';
import { checkLimit, metered, spend } from '../limits.js';
import { costOf } from '../pools/sum.js';
import { addWeight, type Distribution, fromWeights, lcm, type Weighted } from '../weighted.js';
import type { Exits } from './chain.js';

/** How many steps a process takes. That may have no bound, so it is worked out only as far as it is asked for. */
export interface Steps extends Distribution {
  mean(): Fraction;
  /** The odds in which `last` stands for itself and every higher number. */
  upTo(last: number): Distribution;
  /** Whether the last of its own outcomes stands for higher numbers too. */
  readonly isOpen: boolean;
}

export const isSteps = (odds: Weighted<unknown> | undefined): odds is Steps =>
  odds !== undefined && 'upTo' in odds;

/** Unless more are asked for, the outcomes stop where fewer than one run in this many goes on, or at `MOST_LISTED`. */
const RARE = 1_000n;
const MOST_LISTED = 100;

export function stepsOf(start: Weighted<number>, exits: Exits, mean: () => Fraction): Steps {
  let going = new Map(start.outcomes.map((state, index) => [state, start.weights[index] as bigint]));
  for (const state of going.keys()) if (!exits[state]) going.delete(state);
  const sumOfGoing = (): bigint => [...going.values()].reduce((sum, weight) => sum + weight, 0n);
  /** For each number of steps, the chance of taking more. */
  const longer = [{ ways: sumOfGoing(), total: start.total }];

  function advance(): void {
    checkLimit('steps', longer.length);
    const { total } = longer.at(-1) as (typeof longer)[0];
    let scale = 1n;
    for (const state of going.keys()) scale = lcm(scale, exits[state]?.total as bigint);
    const next = new Map<number, bigint>();
    const cost = costOf(total);
    for (const [state, weight] of going) {
      const { outcomes, weights, total: ways } = exits[state] as Weighted<number>;
      const share = weight * (scale / ways);
      spend(outcomes.length * cost);
      for (const [index, target] of outcomes.entries())
        if (exits[target]) addWeight(next, target, share * (weights[index] as bigint));
    }
    going = next;
    longer.push({ ways: sumOfGoing(), total: total * scale });
  }

  function longerThan(steps: number): (typeof longer)[0] {
    while (longer.length <= steps && going.size > 0) advance();
    return longer[Math.min(steps, longer.length - 1)] as (typeof longer)[0];
  }

  function upTo(last: number): Distribution {
    const { total } = metered(() => longerThan(Math.max(0, last - 1)));
    const weights = new Map<number, bigint>();
    let left = total;
    for (let steps = 0; steps < last && left > 0n; steps++) {
      const { ways, total: outOf } = longerThan(steps);
      const more = ways * (total / outOf);
      weights.set(steps, left - more);
      left = more;
    }
    return fromWeights(weights.set(last, left), total);
  }

  let usual: { odds: Distribution; isOpen: boolean } | undefined;
  function listed(): NonNullable<typeof usual> {
    usual ??= metered(() => {
      let last = 0;
      while (last < MOST_LISTED && longerThan(last).ways * RARE >= longerThan(last).total) last++;
      return { odds: upTo(last), isOpen: longerThan(last).ways > 0n };
    });
    return usual;
  }

  return {
    mean,
    upTo,
    get isOpen() {
      return listed().isOpen;
    },
    get outcomes() {
      return listed().odds.outcomes;
    },
    get weights() {
      return listed().odds.weights;
    },
    get total() {
      return listed().odds.total;
    },
  };
}
