import { facesOf } from '../die.js';
import { DiceError } from '../error.js';
import { addWeight, type Distribution, fromWeights, measure } from '../weighted.js';
import { isAmong, type Pool } from './syntax.js';

/** One die of a pool, with its rerolls, bounds and explosions worked out. */
export interface PoolDie {
  faces: readonly number[];
  rerolls(face: number): boolean;
  bounded(face: number): number;
  /** The odds of the face that stands after rerolls and bounds. */
  odds: Distribution;
  explodes(face: number): boolean;
  depth: number;
}

const NEVER_ENDS = 'this never ends';

/** `sides` is what the pool's number of sides came to, where it has one. */
export function poolDie(pool: Pool, sides: number): PoolDie {
  const { reroll, explode, least = -Infinity, most = Infinity } = pool;
  const faces = facesOf('faces' in pool.die ? pool.die.faces : sides, pool.column);
  const rerolls = (face: number): boolean => reroll !== undefined && isAmong(face, reroll.on);
  const bounded = (face: number): number => Math.min(Math.max(face, least), most);

  const rerolled = faces.filter(rerolls).length;
  if (reroll && !reroll.once && rerolled === faces.length) {
    throw new DiceError(
      'dice-invalid',
      `${NEVER_ENDS}: every face is rerolled`,
      'leave a face that is not rerolled, or reroll once with ro',
      reroll.on.column,
    );
  }
  const weights = new Map<number, bigint>();
  for (const face of faces) {
    addWeight(
      weights,
      face,
      BigInt(reroll?.once ? (rerolls(face) ? 0 : faces.length) + rerolled : Number(!rerolls(face))),
    );
  }
  const total = BigInt(reroll?.once ? faces.length ** 2 : faces.length - rerolled);
  const odds = measure(fromWeights(weights, total), bounded);

  const top = bounded(Math.max(...faces));
  const explodes = (face: number): boolean =>
    explode !== undefined && (explode.on ? isAmong(face, explode.on) : face === top);
  if (explode?.open && odds.outcomes.every(explodes)) {
    throw new DiceError(
      'dice-invalid',
      `${NEVER_ENDS}: every face explodes`,
      'leave a face that does not explode, or give a depth, as in !{3}',
      explode.column,
    );
  }
  return { faces, rerolls, bounded, odds, explodes, depth: explode?.depth ?? 0 };
}
