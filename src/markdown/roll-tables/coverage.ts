import { inRange, type Range } from '../../dice/range.js';
import { type Die, facesOf, skips } from './die.js';
import type { RollTable } from './find.js';
import { type Entry, rangesOf } from './layout.js';

export interface Gap {
  rolls: Range;
  /** The entry that follows the gap, or else the last. */
  near: Entry;
}

export interface Overlap {
  rolls: Range;
  entry: Entry;
  earlier: Entry;
}

/** The part of a range that the die can give, if any. */
function rollable({ min, max }: Range, die: Die): Range | undefined {
  while (min <= max && Number.isFinite(min) && skips(die, min)) min++;
  while (min <= max && Number.isFinite(max) && skips(die, max)) max--;
  return min <= max ? { min, max } : undefined;
}

/** The rolls that no entry has, and those that two have. A modified roll may start and end anywhere. */
export function coverageOf({ die, entries, modified, vague }: RollTable): {
  gaps: Gap[];
  overlaps: Overlap[];
} {
  const spans = entries
    .flatMap((entry, order) => entry.ranges.map((range) => ({ ...range, entry, order })))
    .sort((a, b) => a.min - b.min || 0);
  const [gaps, overlaps]: [Gap[], Overlap[]] = [[], []];
  const lack = (min: number, max: number, near: Entry): void => {
    const rolls = vague ? undefined : rollable({ min, max }, die);
    if (rolls) gaps.push({ rolls, near });
  };
  let [furthest] = spans;
  if (!furthest) return { gaps, overlaps };
  if (!modified) lack(die.min, furthest.min - 1, furthest.entry);
  for (const span of spans.slice(1)) {
    lack(furthest.max + 1, span.min - 1, span.entry);
    const rolls = rollable({ min: span.min, max: Math.min(span.max, furthest.max) }, die);
    const [first, second] = span.order < furthest.order ? [span, furthest] : [furthest, span];
    if (rolls && first.entry !== second.entry)
      overlaps.push({ rolls, entry: second.entry, earlier: first.entry });
    if (span.max > furthest.max) furthest = span;
  }
  if (!modified) lack(furthest.max + 1, die.max, furthest.entry);
  return { gaps, overlaps };
}

/** The share of a die's faces that have an entry. */
export function shareCovered(die: Die, entries: readonly Entry[]): number {
  const [faces, ranges] = [facesOf(die), rangesOf(entries)];
  return faces.filter((face) => ranges.some((range) => inRange(face, range))).length / faces.length;
}
