import { checkCount } from '../die.js';
import { checkLimit, metered, spend } from '../limits.js';
import { add, combine, higher, mix } from '../pools/combine.js';
import { keepOdds, negate } from '../pools/keep.js';
import { mixedOdds, type Selection } from '../pools/mixed.js';
import { sortedOdds } from '../pools/sorted.js';
import { costOf, sumOdds } from '../pools/sum.js';
import { addWeight, certain, type Distribution, each, fromWeights, measure } from '../weighted.js';
import { operate, scorer } from './arithmetic.js';
import { type PoolDie, poolDie } from './pool-die.js';
import type { Expression, Group, Pool } from './syntax.js';

/** The exact distribution of an expression. */
export const oddsOf = (expression: Expression): Distribution => metered(() => evaluate(expression));

function evaluate(expression: Expression): Distribution {
  switch (expression.kind) {
    case 'number':
      return certain(expression.value);
    case 'abs':
      return measure(evaluate(expression.of), Math.abs);
    case 'pool':
      return anyPoolOdds(expression);
    case 'group':
      return groupOdds(expression);
  }
  const [left, right] = [evaluate(expression.left), evaluate(expression.right)];
  if (expression.kind === '+') return add(left, right);
  if (expression.kind === '-') return add(left, negate(right));
  if (expression.kind === 'max') return higher(left, right);
  if (expression.kind === 'min') return negate(higher(negate(left), negate(right)));
  return combine(left, right, (a, b) => operate(expression, a, b));
}

/** The pool's number of sides, which dice may decide. */
export const sidesOdds = ({ die }: Pool): Distribution => ('sides' in die ? oddsOf(die.sides) : certain(0));

function anyPoolOdds(pool: Pool): Distribution {
  const counts = evaluate(pool.count);
  for (const count of counts.outcomes) checkCount(count, pool.column);
  return mix(sidesOdds(pool), (sides) => {
    spend(sides * 1000);
    const die = poolDie(pool, sides);
    return mix(counts, (count) => poolOdds(pool, die, count));
  });
}

function poolOdds(pool: Pool, die: PoolDie, count: number): Distribution {
  const { select, explode, successes } = pool;
  const score = scorer(pool);
  if (explode && !explode.compounds) {
    if (!select) return sumOdds(chainOdds(die, score), count);
    return mixedOdds(new Array(count).fill({ ...die, die: die.odds }), select, score);
  }
  const one = explode ? chainOdds(die, (face) => face) : die.odds;
  if (!select) return sumOdds(measure(one, score), count);
  const { end, count: keep } = asKeep(select, count);
  if (!successes) return keepOdds(one, count, keep, end);
  const sign = end === 'highest' ? 1 : -1;
  const kept = sortedOdds(end === 'highest' ? one : negate(one), count, keep);
  return measure(kept, (faces) => faces.reduce((sum, face) => sum + score(sign * face), 0));
}

function asKeep(select: Selection, dice: number): Selection {
  if (select.action === 'keep') return select;
  return {
    action: 'keep',
    end: select.end === 'highest' ? 'lowest' : 'highest',
    count: Math.max(0, dice - select.count),
  };
}

/** The score of one die and all that its explosions add. The last extra die counts at face value. */
function chainOdds({ odds, explodes, depth }: PoolDie, score: (face: number) => number): Distribution {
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

function groupOdds(group: Group): Distribution {
  const members = group.members.map(evaluate);
  const score = scorer(group);
  if (!group.select) return members.map((member) => measure(member, score)).reduce(add);
  // Holding the fewer of the kept and the dropped makes for fewer states.
  const keep = asKeep(group.select, members.length);
  const dropped = asKeep({ ...keep, action: 'drop' }, members.length);
  const select: Selection = dropped.count < keep.count ? { ...dropped, action: 'drop' } : keep;
  return mixedOdds(
    members.map((die) => ({ die, depth: 0 })),
    select,
    score,
  );
}
