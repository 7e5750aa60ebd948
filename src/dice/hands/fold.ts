// The odds of what is read off a hand, without listing the hands. It steps through the kinds of item, weighs how
// many of each there may be, and merges states that no reader can tell apart.
import { checkLimit, spend } from '../limits.js';
import { mapOdds } from '../mix.js';
import { binomials } from '../pools/binomials.js';
import { costOf } from '../pools/sum.js';
import { keyOfAll, type Value } from '../value.js';
import type { Weighted } from '../weighted.js';
import type { Item } from './hand.js';
import { descending, type Reader } from './readers.js';
import { Track } from './track.js';

/** Some like dice, or one draw. */
export interface Part {
  items: readonly Item[];
  /** How likely each item is on a die, or its copies in a deck. */
  weights: readonly bigint[];
  count: number;
  replaced: boolean;
  /** The ranks that are kept, from the highest. Parts that share this object are ranked together. */
  kept?: { from: number; to: number };
}

/** The items of one part that look alike to every reader. */
interface Kind {
  part: number;
  face?: Value;
  values: (Value | undefined)[];
  weight: bigint;
}

/** How many items each part has given so far, and then the state of each reader. */
interface State {
  numbers: number[];
  ways: bigint;
}

function kindsOf(parts: readonly Part[], readers: readonly Reader[]): Kind[] {
  const found = new Map<string, Kind>();
  for (const [part, { items, weights, kept }] of parts.entries()) {
    spend(items.length * (readers.length + 1) * 600);
    for (const [index, item] of items.entries()) {
      const values = readers.map(({ look }) => look(item));
      const key = keyOfAll([part, kept && item.face, ...values]);
      const weight = (weights[index] as bigint) + (found.get(key)?.weight ?? 0n);
      found.set(key, { part, face: item.face, values, weight });
    }
  }
  const kinds = [...found.values()];
  if (parts.some(({ kept }) => kept)) return kinds.sort((a, b) => descending(a.face, b.face));
  // Other ordered readers must keep count of their values, so the one with the most values sets the order.
  const variety = readers.map(({ ordered }, index) =>
    ordered ? new Set(kinds.map(({ values }) => values[index])).size : 0,
  );
  const lead = variety.indexOf(Math.max(1, ...variety));
  return lead < 0 ? kinds : kinds.sort((a, b) => descending(a.values[lead], b.values[lead]));
}

const sumOf = (weights: readonly bigint[]): bigint => weights.reduce((sum, weight) => sum + weight, 0n);

function waysInAll({ weights, count, replaced }: Part): bigint {
  return replaced
    ? sumOf(weights) ** BigInt(count)
    : (binomials(Number(sumOf(weights)), count)[count] as bigint);
}

/** For `left` items still to come, the ways that each number of them is of this kind. `later` weighs the other kinds. */
function choices({ replaced }: Part, weight: bigint, later: bigint, left: number): [number, bigint][] {
  if (replaced && later === 0n) return [[left, weight ** BigInt(left)]];
  const ways = replaced
    ? binomials(left).map((orders, copies) => orders * weight ** BigInt(copies))
    : binomials(Number(weight), Math.min(left, Number(weight)));
  return [...ways.entries()].slice(replaced ? 0 : Math.max(0, left - Number(later)));
}

/** The joint odds of what each of `readers` gives. */
export function foldOdds(all: readonly Part[], readers: readonly Reader[]): Weighted<Value[]> {
  const parts = all.filter(({ count }) => count > 0);
  const kinds = kindsOf(parts, readers);
  const tracks = readers.map(
    (reader, index) =>
      new Track(
        reader,
        kinds.map(({ values }) => values[index]),
      ),
  );
  const total = parts.reduce((product, part) => product * waysInAll(part), 1n);
  const cost = 250 + 50 * (parts.length + readers.length) + 2 * costOf(total);
  const later = parts.map(({ weights }) => sumOf(weights));
  let states: State[] = [{ numbers: new Array(parts.length + readers.length).fill(0), ways: 1n }];

  for (const [step, { part: at, weight }] of kinds.entries()) {
    const part = parts[at] as Part;
    const { kept } = part;
    const rest = (later[at] as bigint) - weight;
    later[at] = rest;
    const peers = [...parts.keys()].filter((index) => parts[index]?.kept === kept);
    const moves = tracks.map((track) => track.advance(step));
    const options: [number, bigint][][] = [];
    const next = new Map<string, State>();
    for (const { numbers, ways } of states) {
      const taken = numbers[at] as number;
      options[taken] ??= choices(part, weight, rest, part.count - taken);
      spend(options[taken].length * cost);
      const rank = kept ? peers.reduce((sum, index) => sum + (numbers[index] as number), 0) : 0;
      for (const option of options[taken]) {
        const copies = option[0];
        const seen = kept
          ? Math.max(0, Math.min(rank + copies, kept.to) - Math.max(rank, kept.from))
          : copies;
        const moved = numbers.slice();
        moved[at] = taken + copies;
        for (let index = 0, slot = parts.length; index < moves.length; index++, slot++)
          moved[slot] = (moves[index] as (typeof moves)[0])(numbers[slot] as number, seen);
        const key = moved.join();
        const same = next.get(key);
        if (same) same.ways += ways * option[1];
        else next.set(key, { numbers: moved, ways: ways * option[1] });
      }
      checkLimit('outcomes', next.size);
    }
    states = [...next.values()];
  }
  return mapOdds(
    { outcomes: states, weights: states.map(({ ways }) => ways), total },
    ({ numbers }) => tracks.map((track, index) => track.result(numbers[parts.length + index] as number)),
    keyOfAll,
  );
}
