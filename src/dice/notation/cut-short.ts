import Fraction from 'fraction.js';
import { DiceError } from '../error.js';
import { each } from '../weighted.js';
import { oddsOf, sidesOdds } from './odds.js';
import { poolDie } from './pool-die.js';
import type { Expression, Pool } from './syntax.js';

function openPools(expression: Expression): Pool[] {
  if (expression.kind === 'number') return [];
  if (expression.kind === 'abs') return openPools(expression.of);
  if (expression.kind === 'group') return expression.members.flatMap(openPools);
  if (expression.kind !== 'pool') return [expression.left, expression.right].flatMap(openPools);
  const [inner] = [expression.count, ...('sides' in expression.die ? [expression.die.sides] : [])].flatMap(
    openPools,
  );
  if (inner) {
    throw new DiceError(
      'dice-invalid',
      'an explosion that decides other dice needs a depth',
      'give one, as in !{3}',
      inner.explode?.column,
    );
  }
  return expression.explode?.open ? [expression] : [];
}

/** The chance that the default depth stops a die that would have exploded again. Nothing if no default is used. */
export function chanceCutShort(expression: Expression): Fraction | undefined {
  const pools = openPools(expression);
  if (pools.length === 0) return undefined;
  return pools
    .reduce((whole, pool) => whole.mul(chanceWhole(pool)), new Fraction(1))
    .neg()
    .add(1);
}

function chanceWhole(pool: Pool): Fraction {
  const [counts, allSides] = [oddsOf(pool.count), sidesOdds(pool)];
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
