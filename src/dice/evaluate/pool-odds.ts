// The odds of the total of a pool or group, once its numbers are known.
import { checkLimit, spend } from '../limits.js';
import { checkComparison } from '../notation/mistakes.js';
import type { PoolDie } from '../notation/pool-die.js';
import { type Group, type Pool, scorer } from '../notation/syntax.js';
import { add } from '../pools/combine.js';
import { keepOdds } from '../pools/keep.js';
import { mixedOdds } from '../pools/mixed.js';
import { keptRanks, ranksOdds, type Selection } from '../pools/select.js';
import { costOf, sumOdds } from '../pools/sum.js';
import { addWeight, type Distribution, each, fromWeights, measure } from '../weighted.js';

export function poolOdds(pool: Pool, die: PoolDie, count: number): Distribution {
  const { selections, explode, successes } = pool;
  const [first, ...later] = selections;
  const score = scorer(pool);
  if (explode && !explode.compounds) {
    if (!first) return sumOdds(chainOdds(die, score), count);
    return mixedOdds(new Array(count).fill({ ...die, die: die.odds }), [first, ...later], score);
  }
  const one = explode ? chainOdds(die, (face) => face) : die.odds;
  const { from, to } = keptRanks(selections, count);
  if (to - from === count) return sumOdds(measure(one, score), count);
  if (successes || (from > 0 && to < count)) return ranksOdds(one, count, { from, to }, score);
  return keepOdds(one, count, to - from, from === 0 ? 'highest' : 'lowest');
}

/** The score of one die and all that its explosions add. The last extra die counts at face value. */
export function chainOdds({ odds, explodes, depth }: PoolDie, score: (face: number) => number): Distribution {
  const exploding = odds.outcomes.filter(explodes).length;
  let tail = measure(odds, score);
  for (let extra = 0; extra < depth; extra++) {
    spend(exploding * tail.outcomes.length * (200 + costOf(tail.total)));
    const weights = new Map<number, bigint>();
    each(odds, (face, weight) => {
      if (explodes(face)) each(tail, (rest, ways) => addWeight(weights, score(face) + rest, weight * ways));
      else addWeight(weights, score(face), weight * tail.total);
    });
    checkLimit('outcomes', weights.size);
    tail = fromWeights(weights, odds.total * tail.total);
  }
  return tail;
}

export function groupOdds(group: Group, members: readonly Distribution[]): Distribution {
  const score = scorer(group);
  if (group.literal) {
    const faces = members.flatMap(({ outcomes }) => outcomes);
    checkComparison(group.successes, faces, group.failures !== undefined);
  }
  const { from, to } = keptRanks(group.selections, members.length);
  if (to - from === members.length) return members.map((member) => measure(member, score)).reduce(add);
  return mixedOdds(
    members.map((die) => ({ die, depth: 0 })),
    fewestHeld(from, to, members.length),
    score,
  );
}

/** An equivalent selection that tracks as few dice as possible, which means fewer states. */
function fewestHeld(from: number, to: number, count: number): [Selection, ...Selection[]] {
  const [high, low] =
    from <= count - to ? (['highest', 'lowest'] as const) : (['lowest', 'highest'] as const);
  const [skipped, kept] = [Math.min(from, count - to), to - from];
  if (skipped === 0 && count - kept < kept) return [{ action: 'drop', end: low, count: count - kept }];
  return [
    { action: 'keep', end: high, count: skipped + kept },
    { action: 'drop', end: high, count: skipped },
  ];
}
