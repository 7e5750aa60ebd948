import type { Position } from '../../pdf/browser/show-part.js';
import type { Layout } from '../../pdf/read/destinations.js';
import type { PartHtml } from './part-html.js';
import type { Draft } from './print-part.js';

export interface Placement extends Position {
  /** The number of the first page that it brings to the book, which may be a blank one. */
  first: number;
  /** How many of its blank pages the book leaves out. */
  skip: number;
}

/** Where each part stands, if each comes out as in `layouts`. */
export function placeParts(
  parts: readonly PartHtml[],
  drafts: readonly Draft[],
  layouts: readonly Layout[],
): { placements: Placement[]; pageCount: number } {
  const pageOf = new Map<string, number>();
  let [next, counters]: [number, Position['counters']] = [1, {}];
  const starts = parts.map(({ startsRight }, index) => {
    const { count, anchors } = layouts[index] as Layout;
    const start = startsRight && next % 2 === 0 ? next + 1 : next;
    // A browser takes its first page for a right-hand one, and for the book's `@page :first`.
    const blanks = start === 1 ? 0 : 1 + (start % 2);
    const placement = { first: next, blanks, skip: blanks - (start - next), counters };
    for (const [id, page] of anchors) if (!pageOf.has(id)) pageOf.set(id, start + page - 1);
    next = start + count;
    for (const [name, { set, add }] of Object.entries(drafts[index]?.counters ?? {}))
      counters = { ...counters, [name]: (set ?? counters[name] ?? 0) + add };
    return placement;
  });
  const placements = starts.map((start, index) => ({
    ...start,
    pages: Object.fromEntries(parts[index]?.cites.map((id) => [id, pageOf.get(id)]) ?? []),
  }));
  return { placements, pageCount: next - 1 };
}
