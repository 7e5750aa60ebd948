import type { Driver } from '../driver.js';
import { type PoolDie, poolDie } from '../notation/pool-die.js';
import type { Pool } from '../notation/syntax.js';
import { sortedOdds } from '../pools/sorted.js';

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

/** The faces that stand. All the dice come first, then rerolls, then each round of explosions. */
export function throwPool(pool: Pool, sides: number, count: number, driver: Driver): number[] {
  const die = dieOf(pool, sides);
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
