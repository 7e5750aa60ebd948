// The dice of a pool or group as parts of a hand, once its numbers are known.
import type { Part } from '../hands/fold.js';
import { dieShowing } from '../hands/hand.js';
import { mapOdds } from '../mix.js';
import type { PoolDie } from '../notation/pool-die.js';
import { type Group, type Pool, type Scoring, scorer } from '../notation/syntax.js';
import { keptRanks } from '../pools/select.js';
import { sumOdds } from '../pools/sum.js';
import { addWeight, certain, type Distribution, fromWeights, type Weighted } from '../weighted.js';
import { chainOdds } from './pool-odds.js';

function partsOf(scoring: Scoring, dice: readonly [die: Distribution, count: number][]): Part[] {
  const size = dice.reduce((sum, [, count]) => sum + count, 0);
  const ranks = keptRanks(scoring.selections, size);
  const kept = ranks.to - ranks.from < size ? ranks : undefined;
  const score = scorer(scoring);
  return dice.map(([{ outcomes, weights }, count]) => ({
    items: outcomes.map((face) => dieShowing(face, score(face))),
    weights,
    count,
    replaced: true,
    kept,
  }));
}

export const groupParts = (group: Group, members: readonly Distribution[]): Part[] =>
  partsOf(
    group,
    members.map((member) => [member, 1]),
  );

function only(odds: Distribution, wanted: (face: number) => boolean): Distribution {
  const weights = odds.weights.filter((_, index) => wanted(odds.outcomes[index] as number));
  return { outcomes: odds.outcomes.filter(wanted), weights, total: weights.reduce((a, b) => a + b, 0n) };
}

export function poolParts(pool: Pool, die: PoolDie, count: number): Weighted<Part[]> {
  if (!pool.explode) return certain(partsOf(pool, [[die.odds, count]]));
  if (pool.explode.compounds) return certain(partsOf(pool, [[chainOdds(die, (face) => face), count]]));
  // Given how many dice show an exploding face and how many do not, the two sets are plain pools.
  const [high, low] = [only(die.odds, die.explodes), only(die.odds, (face) => !die.explodes(face))];
  // One number holds both counts: the exploding faces, and below that the dice that end on one.
  const base = count + 1;
  const one = new Map<number, bigint>();
  for (let extra = 0; extra <= die.depth; extra++)
    addWeight(
      one,
      extra * base,
      high.total ** BigInt(extra) * low.total * die.odds.total ** BigInt(die.depth - extra),
    );
  addWeight(one, (die.depth + 1) * base + 1, high.total ** BigInt(die.depth + 1));
  return mapOdds(sumOdds(fromWeights(one, die.odds.total ** BigInt(die.depth + 1)), count), (both) =>
    partsOf(pool, [
      [high, Math.floor(both / base)],
      [low, count - (both % base)],
    ]),
  );
}
