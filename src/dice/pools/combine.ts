import { checkLimit, spend } from '../limits.js';
import { addWeight, type Distribution, each, fromWeights } from '../weighted.js';
import { lowest, pack, packedCost, slotFor, span, unpack } from './packed.js';
import { costOf } from './sum.js';

const pairwiseCost = (a: Distribution, b: Distribution): number =>
  a.outcomes.length * b.outcomes.length * (100 + (costOf(a.total) * costOf(b.total)) / 60);

/** Any function of two independent rolls. */
function combine(a: Distribution, b: Distribution, join: (x: number, y: number) => number): Distribution {
  spend(pairwiseCost(a, b));
  const weights = new Map<number, bigint>();
  each(a, (x, ways) => {
    // Adding 0 turns −0 into 0.
    each(b, (y, moreWays) => addWeight(weights, join(x, y) + 0, ways * moreWays));
    checkLimit('outcomes', weights.size);
  });
  const odds = fromWeights(weights, a.total * b.total);
  checkLimit('size', Math.max(-lowest(odds), odds.outcomes.at(-1) as number));
  return odds;
}

export function add(a: Distribution, b: Distribution): Distribution {
  const total = a.total * b.total;
  const slot = slotFor(total);
  const length = span(a) + span(b) + 1;
  const cost = packedCost(length, slot);
  if (pairwiseCost(a, b) <= cost) return combine(a, b, (x, y) => x + y);
  checkLimit('outcomes', length);
  spend(cost);
  return unpack(pack(a, slot) * pack(b, slot), slot, lowest(a) + lowest(b), total);
}

/** The higher of two rolls, in one pass over their values. */
export function higher(a: Distribution, b: Distribution): Distribution {
  const [first, second] = [a, b].map(
    (odds) => new Map(odds.outcomes.map((value, index) => [value, odds.weights[index]])),
  );
  const values = [...new Set([...a.outcomes, ...b.outcomes])].sort((x, y) => x - y);
  spend(values.length * (300 + (costOf(a.total) * costOf(b.total)) / 60));
  const weights = new Map<number, bigint>();
  let [atMostA, atMostB, earlier] = [0n, 0n, 0n];
  for (const value of values) {
    atMostA += first?.get(value) ?? 0n;
    atMostB += second?.get(value) ?? 0n;
    weights.set(value, atMostA * atMostB - earlier);
    earlier = atMostA * atMostB;
  }
  return fromWeights(weights, earlier);
}
