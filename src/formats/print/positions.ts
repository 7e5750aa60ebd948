import type { Position } from '../../pdf/browser/show-part.js';
import type { Layout } from '../../pdf/read/destinations.js';
import type { PartHtml } from './part-html.js';
import type { Draft } from './print-part.js';
import { headsOf } from './running-heads.js';

export interface Placement extends Position {
  /** The number of the first page that it brings to the book, which may be a blank one. */
  first: number;
  /** How many of its blank pages the book leaves out. */
  skip: number;
  /** The running head of each page that it brings. */
  heads: string[];
}

const none = (count: number): string[] => new Array(count).fill('');

/** Where each part stands, if each comes out as in `layouts`. Blank pages make the count a multiple of `multiple`. */
export function placeParts(
  parts: readonly PartHtml[],
  drafts: readonly Draft[],
  layouts: readonly Layout[],
  multiple = 1,
  endsBlank = false,
): { placements: Placement[]; pageCount: number } {
  const pageOf = new Map<string, number>();
  let [next, counters]: [number, Position['counters']] = [1, {}];
  const starts = parts.map(({ startsRight, isBackCover, heads }, index) => {
    const layout = layouts[index] as Layout;
    const turn = startsRight && next % 2 === 0 ? 1 : 0;
    const over = (next + turn + layout.count - 1) % multiple;
    const padding = index === parts.length - 1 && (over > 0 || endsBlank) ? multiple - over : 0;
    const [before, after] = isBackCover ? [turn + padding, 0] : [turn, padding];
    const start = next + before;
    // A browser takes its first page for a right-hand one, and for the book's `@page :first`.
    const skip = next === 1 ? 0 : 1 + (next % 2);
    const own = heads ? headsOf(heads, layout, start) : none(layout.count);
    const placement = {
      first: next,
      skip,
      blanks: skip + before,
      blanksAfter: after,
      counters,
      heads: [...none(before), ...own, ...none(after)],
    };
    for (const [id, page] of layout.anchors) if (!pageOf.has(id)) pageOf.set(id, start + page - 1);
    next = start + layout.count + after;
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
