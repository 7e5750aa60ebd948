import { checkCount } from '../die.js';
import type { Driver } from '../driver.js';
import { selected } from '../pools/select.js';
import { sortedOdds } from '../pools/sorted.js';
import { operate, scorer } from './arithmetic.js';
import { type PoolDie, poolDie } from './pool-die.js';
import type { Expression, Pool, Scoring } from './syntax.js';

/** One roll of an expression, and the dice behind it. */
export interface Rolled {
  total: number;
  /** Every die that stood after rerolls. */
  dice: number[];
  kept: number[];
}

const joined = (total: number, parts: readonly Rolled[], kept = parts): Rolled => ({
  total,
  dice: parts.flatMap((part) => part.dice),
  kept: kept.flatMap((part) => part.kept),
});

/** Rolls from left to right. In a pool, all the dice come first, then rerolls, then each round of explosions. */
export function rollExpression(expression: Expression, driver: Driver): Rolled {
  const roll = (part: Expression): Rolled => rollExpression(part, driver);
  switch (expression.kind) {
    case 'number':
      return joined(expression.value, []);
    case 'abs': {
      const inner = roll(expression.of);
      return { ...inner, total: Math.abs(inner.total) };
    }
    case 'group':
      return scored(expression, expression.members.map(roll));
    case 'pool': {
      const count = roll(expression.count).total;
      const sides = 'sides' in expression.die ? roll(expression.die.sides).total : 0;
      checkCount(count, expression.column);
      const faces = rollPool(expression, dieOf(expression, sides), count, driver);
      return scored(
        expression,
        faces.map((face) => ({ total: face, dice: [face], kept: [face] })),
      );
    }
  }
  const [left, right] = [roll(expression.left), roll(expression.right)];
  return joined(operate(expression, left.total, right.total), [left, right]);
}

function scored(scoring: Scoring, parts: Rolled[]): Rolled {
  const kept = selected(parts, scoring.selections, ({ total }) => total);
  const score = scorer(scoring);
  return joined(
    kept.reduce((sum, { total }) => sum + score(total), 0),
    parts,
    kept,
  );
}

// Exact odds roll the same pool once for each branch.
const prepared = new WeakMap<Pool, Map<number, PoolDie & { key: string }>>();

function dieOf(pool: Pool, sides: number): PoolDie & { key: string } {
  const bySides = prepared.get(pool) ?? new Map();
  prepared.set(pool, bySides);
  if (!bySides.has(sides)) {
    const die = poolDie(pool, sides);
    bySides.set(sides, { ...die, key: `${die.odds.outcomes}/${die.odds.weights}` });
  }
  return bySides.get(sides);
}

function rollPool(pool: Pool, die: PoolDie & { key: string }, count: number, driver: Driver): number[] {
  const standing: number[] = [];
  let carried = new Array<number>(count).fill(0);
  for (let round = 0; carried.length > 0; round++) {
    const earlier = carried;
    // Compounding dice carry different totals, so it matters which of them gets which face.
    const singly = round > 0 && pool.explode?.compounds;
    const faces = singly
      ? earlier.flatMap(() => throwDice(pool, die, 1, driver))
      : throwDice(pool, die, earlier.length, driver);
    carried = [];
    for (const [index, face] of faces.entries()) {
      const value = pool.explode?.compounds ? (earlier[index] as number) + face : face;
      const again = round < die.depth && die.explodes(face);
      if (again) carried.push(value);
      if (!again || !pool.explode?.compounds) standing.push(value);
    }
  }
  return standing;
}

function throwDice(
  pool: Pool,
  die: PoolDie & { key: string },
  count: number,
  driver: Driver,
): readonly number[] {
  return driver<readonly number[]>({
    key: `standing ${count} ${die.key}`,
    odds: () => sortedOdds(die.odds, count),
    roll(rollDie) {
      let faces = Array.from({ length: count }, () => rollDie(die.faces));
      do faces = faces.map((face) => (die.rerolls(face) ? rollDie(die.faces) : face));
      while (!pool.reroll?.once && faces.some(die.rerolls));
      return faces.map(die.bounded);
    },
  });
}
