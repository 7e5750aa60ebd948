import { checkLimit, spend } from '../limits.js';
import { certain, type Distribution, type Weighted } from '../weighted.js';
import { binomials } from './binomials.js';
import { costOf } from './sum.js';

/** The `keep` highest of `count` dice, high to low. Steps through faces, so order never multiplies the work. */
export function sortedOdds(die: Distribution, count: number, keep = count): Weighted<readonly number[]> {
  const kept = Math.min(keep, count);
  if (kept === 0) return certain([]);
  const size = Number(binomials(kept + die.outcomes.length - 1, kept).at(-1));
  checkLimit('outcomes', size);
  spend(size * (kept + 5) * costOf(die.total, count));

  const outcomes: number[][] = [];
  const weights: bigint[] = [];
  let partial = [{ faces: [] as number[], ways: 1n }];
  let below = die.total;
  for (let index = die.outcomes.length - 1; index >= 0; index--) {
    const [face, weight] = [die.outcomes[index] as number, die.weights[index] as bigint];
    below -= weight;
    partial = partial.flatMap(({ faces, ways }) => {
      const [left, needed] = [count - faces.length, kept - faces.length];
      const withMore = (more: number): number[] => faces.concat(new Array(more).fill(face));
      let filling = (weight + below) ** BigInt(left);
      const short = (below === 0n ? [] : binomials(left, needed - 1)).map((choices, showing) => {
        const exactly = choices * weight ** BigInt(showing);
        filling -= exactly * below ** BigInt(left - showing);
        return { faces: withMore(showing), ways: ways * exactly };
      });
      outcomes.push(withMore(needed));
      weights.push(ways * filling);
      return short;
    });
  }
  return { outcomes, weights, total: die.total ** BigInt(count) };
}
