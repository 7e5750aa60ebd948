import { facesOf } from '../die.js';
import { DiceError } from '../error.js';
import { inRange, spellRange } from '../range.js';
import { addWeight, type Distribution, fromWeights, measure } from '../weighted.js';
import { DEFAULT_DEPTH, type Faces, type Pool } from './syntax.js';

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
  const rerolls = (face: number): boolean => reroll !== undefined && inRange(face, reroll.on);
  const bounded = (face: number): number => Math.min(Math.max(face, least), most);

  const rerolled = faces.filter(rerolls).length;
  if (reroll && !reroll.once && rerolled === faces.length) {
    throw new DiceError(
      'dice-invalid',
      `${NEVER_ENDS}: every face is rerolled`,
      'leave a face that stands, or reroll once with ro',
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
    explode !== undefined && (explode.on ? inRange(face, explode.on) : face === top);
  if (explode && explode.depth === undefined && odds.outcomes.every(explodes)) {
    throw new DiceError(
      'dice-invalid',
      `${NEVER_ENDS}: every face explodes`,
      'leave a face that stops, or give a depth, as in !{3}',
      explode.column,
    );
  }
  if (!('sides' in pool.die) || pool.die.sides.kind === 'number') {
    checkPossible(reroll?.on, faces);
    checkPossible(explode?.on, odds.outcomes);
    if (!explode?.compounds)
      for (const counted of [pool.successes, pool.failures]) checkPossible(counted, odds.outcomes);
  }
  return { faces, rerolls, bounded, odds, explodes, depth: explode ? (explode.depth ?? DEFAULT_DEPTH) : 0 };
}

/** `2d6>=7` counts dice, but whoever types it means the total. */
function checkPossible(wanted: Faces | undefined, faces: readonly number[]): void {
  if (!wanted?.literal || faces.some((face) => inRange(face, wanted))) return;
  const range = spellRange(wanted);
  const hint = `a comparison looks at each die; for the chance of a total, leave it out and add --total ${range} (in a book: total=${range})`;
  throw new DiceError(
    'dice-invalid',
    `no die can show ${Number.isFinite(wanted.min) ? wanted.min : wanted.max}`,
    hint,
    wanted.column,
  );
}
