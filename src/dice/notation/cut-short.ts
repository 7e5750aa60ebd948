import Fraction from 'fraction.js';
import { DiceError } from '../error.js';
import { oddsOf } from '../evaluate/program.js';
import { certain, each } from '../weighted.js';
import { childrenOf } from './inspect.js';
import { poolDie } from './pool-die.js';
import type { Expression, Pool } from './syntax.js';

function openPools(expression: Expression): Pool[] {
  const inner = childrenOf(expression).flatMap(openPools);
  if (expression.kind !== 'pool') return inner;
  if (inner[0]) {
    throw new DiceError(
      'dice-invalid',
      'an explosion that decides other dice needs a depth',
      'give one, as in !{3}',
      inner[0].explode?.column,
    );
  }
  return expression.explode?.open ? [expression] : [];
}

/** Whether each of its pools is rolled exactly once, whatever the others show. */
export const isUnconditional = (node: Expression): boolean =>
  !['if', 'variable', 'call', 'average'].includes(node.kind) &&
  !('late' in node) &&
  childrenOf(node).every(isUnconditional);

/** For an unconditional roll, the chance that the default depth stops a die that would have exploded again. */
export function chanceCutShort(expression: Expression): Fraction | undefined {
  const pools = openPools(expression);
  if (pools.length === 0) return undefined;
  return pools
    .reduce((whole, pool) => whole.mul(chanceWhole(pool)), new Fraction(1))
    .neg()
    .add(1);
}

function chanceWhole(pool: Pool): Fraction {
  const [counts, allSides] = [oddsOf(pool.count), 'sides' in pool.die ? oddsOf(pool.die.sides) : certain(0)];
  let whole = new Fraction(0);
  each(allSides, (sides, sidesWeight) => {
    const { odds, explodes, depth } = poolDie(pool, sides);
    const exploding = odds.weights
      .filter((_, index) => explodes(odds.outcomes[index] as number))
      .reduce((a, b) => a + b, 0n);
    const [cut, all] = [exploding, odds.total].map((ways) => ways ** BigInt(depth + 1)) as [bigint, bigint];
    each(counts, (count, weight) => {
      whole = whole.add(sidesWeight * weight * (all - cut) ** BigInt(count), all ** BigInt(count));
    });
  });
  return whole.div(counts.total * allSides.total);
}
