import { spend } from '../limits.js';
import { addWeight, type Distribution, each, fromWeights } from '../weighted.js';
import { type Selection, selected } from './select.js';

/** One die of a pool. Each time it explodes, up to `depth` times, a separate die joins the pool. */
export interface Member {
  die: Distribution;
  explodes?: (face: number) => boolean;
  depth: number;
}

/** Each state has the highest or lowest dice so far, and the score of the dice that they displaced. */
type States = Map<string, { held: number[]; rest: number; ways: bigint }>;

/** Keeps or drops dice in a pool whose dice differ or explode, adding one die at a time. */
export function mixedOdds(
  members: readonly Member[],
  [first, ...later]: readonly [Selection, ...Selection[]],
  score: (face: number) => number,
): Distribution {
  // What a drop leaves is only summed, unless a later selection needs the dice themselves.
  const holdsAll = first.action === 'drop' && later.length > 0;
  const all = members.reduce((sum, { depth }) => sum + depth + 1, 0);
  const { action, end, count } = holdsAll ? ({ ...first, action: 'keep', count: all } as const) : first;
  const order = end === 'highest' ? (a: number, b: number) => b - a : (a: number, b: number) => a - b;
  const place = (states: States, before: number[], restBefore: number, face: number, ways: bigint): void => {
    const held = [...before, face].sort(order);
    const fallen = held.length > count ? held.pop() : undefined;
    const rest = action === 'drop' && fallen !== undefined ? restBefore + score(fallen) : restBefore;
    const key = `${rest} ${held}`;
    states.set(key, { held, rest, ways: ways + (states.get(key)?.ways ?? 0n) });
  };

  let states: States = new Map([['', { held: [], rest: 0, ways: 1n }]]);
  let total = 1n;
  for (const { die, explodes, depth } of members) {
    const done: States = new Map();
    for (let left = depth; left >= 0; left--) {
      spend(states.size * die.outcomes.length * (700 + Math.min(count, all) * 80));
      const again: States = new Map();
      const unrolled = die.total ** BigInt(left);
      for (const { held, rest, ways } of states.values()) {
        each(die, (face, weight) => {
          if (left > 0 && explodes?.(face)) place(again, held, rest, face, ways * weight);
          else place(done, held, rest, face, ways * weight * unrolled);
        });
      }
      states = again;
    }
    states = done;
    total *= die.total ** BigInt(depth + 1);
  }
  const weights = new Map<number, bigint>();
  for (const { held, rest, ways } of states.values()) {
    const kept = action === 'drop' ? [] : selected(held, holdsAll ? [first, ...later] : later, Number);
    addWeight(
      weights,
      kept.reduce((sum, face) => sum + score(face), rest),
      ways,
    );
  }
  return fromWeights(weights, total);
}
