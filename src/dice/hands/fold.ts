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

/** The states that differ only in how many items the present part has given. */
interface Row {
  /** How many items each of the other parts has given. */
  taken: readonly number[];
  /** The state of each reader, by its number. */
  read: readonly number[];
  /** The ways to each number of items from the present part. It has holes. */
  ways: bigint[];
}

class Rows extends Map<string, Row> {
  waysAt(taken: readonly number[], read: readonly number[]): bigint[] {
    const key = `${taken.join()} ${read.join()}`;
    const row = this.get(key) ?? { taken, read, ways: [] };
    checkLimit('outcomes', this.set(key, row).size);
    spend(700);
    return row.ways;
  }
}

/** The same states, with the part `to` as the present one in place of `from`. */
function turned(rows: Rows, from: number, to: number): Rows {
  const next = new Rows();
  for (const { taken, read, ways } of rows.values()) {
    ways.forEach((some, count) => {
      next.waysAt(taken.with(from, count).with(to, 0), read)[taken[to] as number] = some;
    });
  }
  return next;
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
function choices(
  { replaced }: Part,
  weight: bigint,
  later: bigint,
  left: number,
): { fewest: number; factors: bigint[] } {
  spend(left * 300);
  if (replaced && later === 0n) return { fewest: left, factors: [weight ** BigInt(left)] };
  if (replaced)
    return { fewest: 0, factors: binomials(left).map((orders, copies) => orders * weight ** BigInt(copies)) };
  const fewest = Math.max(0, left - Number(later));
  return { fewest, factors: binomials(Number(weight), Math.min(left, Number(weight))).slice(fewest) };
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
  const cost = costOf(total);
  const later = parts.map(({ weights }) => sumOf(weights));
  let [rows, present] = [new Rows(), kinds[0]?.part ?? 0];
  rows.waysAt(new Array(parts.length).fill(0), new Array(readers.length).fill(0))[0] = 1n;

  for (const [step, { part: at, weight }] of kinds.entries()) {
    const part = parts[at] as Part;
    const { kept } = part;
    const rest = (later[at] as bigint) - weight;
    later[at] = rest;
    const moves = tracks.map((track) => track.advance(step));
    const options: ReturnType<typeof choices>[] = [];
    const next = new Rows();
    for (const { taken, read, ways } of (at === present ? rows : turned(rows, present, at)).values()) {
      const above = kept
        ? taken.reduce((sum, some, other) => sum + (parts[other]?.kept === kept ? some : 0), 0)
        : 0;
      const targets: bigint[][] = [];
      let work = ways.length;
      for (let before = 0; before < ways.length; before++) {
        const some = ways[before];
        if (some === undefined) continue;
        options[before] ??= choices(part, weight, rest, part.count - before);
        const { fewest, factors } = options[before] as ReturnType<typeof choices>;
        for (let copies = fewest; copies < fewest + factors.length; copies++) {
          const seen = kept ? keptAmong(kept, above + before, copies) : copies;
          targets[seen] ??= next.waysAt(
            taken,
            moves.map((move, reader) => move(read[reader] as number, seen)),
          );
          const target = targets[seen] as bigint[];
          target[before + copies] =
            (target[before + copies] ?? 0n) + some * (factors[copies - fewest] as bigint);
        }
        work += factors.length * cost;
      }
      spend(work);
    }
    [rows, present] = [next, at];
  }
  const outcomes = [...rows.values()];
  return mapOdds(
    { outcomes, weights: outcomes.map(({ ways }) => ways.at(-1) as bigint), total },
    ({ read }) => tracks.map((track, index) => track.result(read[index] as number)),
    keyOfAll,
  );
}

/** How many of `copies` dice are kept, when `rank` dice are higher. */
const keptAmong = ({ from, to }: NonNullable<Part['kept']>, rank: number, copies: number): number =>
  Math.max(0, Math.min(rank + copies, to) - Math.max(rank, from));
