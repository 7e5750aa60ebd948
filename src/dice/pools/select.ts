// Keeping and dropping dice by their rank.
import { spend } from '../limits.js';
import { addWeight, certain, type Distribution, fromWeights } from '../weighted.js';
import { binomials } from './binomials.js';
import type { End } from './keep.js';
import { costOf } from './sum.js';

export interface Selection {
  action: 'keep' | 'drop';
  end: End;
  count: number;
}

/** What is left of `dice` after each selection in turn. With none, all of them, from high to low. */
export function selected<Die>(
  dice: readonly Die[],
  selections: readonly Selection[],
  faceOf: (die: Die) => number,
): Die[] {
  let left = dice.toSorted((a, b) => faceOf(b) - faceOf(a));
  for (const { action, end, count } of selections) {
    left.sort((a, b) => (end === 'lowest' ? faceOf(a) - faceOf(b) : faceOf(b) - faceOf(a)));
    left = action === 'keep' ? left.slice(0, count) : left.slice(count);
  }
  return left;
}

/** Which of `count` dice are kept, by rank from the highest: `from` up to but not including `to`. */
export function keptRanks(selections: readonly Selection[], count: number): { from: number; to: number } {
  let [from, to] = [0, count];
  for (const selection of selections) {
    const taken = Math.min(selection.count, to - from);
    const dropped = selection.action === 'drop' ? taken : to - from - taken;
    if ((selection.action === 'drop') === (selection.end === 'highest')) from += dropped;
    else to -= dropped;
  }
  return { from, to };
}

/** The score of the dice at some ranks. Steps down the faces, choosing how many dice show each. */
export function ranksOdds(
  die: Distribution,
  count: number,
  { from, to }: { from: number; to: number },
  score: (face: number) => number,
): Distribution {
  if (from === to) return certain(0);
  const finished = new Map<number, bigint>();
  // The ways to each score so far, by how many dice are higher than the present face.
  let open = [new Map([[0, 1n]])];
  let below = die.total;
  for (let index = die.outcomes.length - 1; index >= 0; index--) {
    const [points, weight] = [score(die.outcomes[index] as number), die.weights[index] as bigint];
    below -= weight;
    const next = Array.from({ length: to }, () => new Map<number, bigint>());
    for (const [placed, scores] of open.entries()) {
      const [left, needed] = [count - placed, to - placed];
      spend((scores.size + 4) * needed * 3 * costOf(die.total, count));
      const carry = (target: Map<number, bigint>, showing: number, ways: bigint): void => {
        const gained = points * Math.max(0, placed + showing - Math.max(placed, from));
        for (const [sum, earlier] of scores) addWeight(target, sum + gained, earlier * ways);
      };
      let enough = (weight + below) ** BigInt(left);
      for (const [showing, choices] of binomials(left, needed - 1).entries()) {
        const ways = choices * weight ** BigInt(showing);
        enough -= ways * below ** BigInt(left - showing);
        carry(next[placed + showing] as Map<number, bigint>, showing, ways);
      }
      carry(finished, needed, enough);
    }
    open = next;
  }
  return fromWeights(finished, die.total ** BigInt(count));
}
