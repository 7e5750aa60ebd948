// Chooses the headings for the contents, so that they suit the book's size.
import { wordsOf } from '../../html/elements.js';
import { type Group, outlineOfGroups } from './book-parts.js';
import type { OutlineEntry } from './chapters.js';

/** The lines of one page of contents, and the words of the twenty pages that it may stand for. */
const [PAGE_OF_LINES, WORDS_FOR_A_PAGE] = [85, 14_000];
/** A book of some pages with so few entries can list another level. */
const [FEW_ENTRIES, SOME_PAGES] = [12, 2_500];

export const sizeOf = (entries: readonly OutlineEntry[]): number =>
  entries.reduce((size, { children }) => size + 1 + sizeOf(children), 0);

/** A chapter's entry is larger, and has a gap above it. */
const linesOf = (entries: readonly OutlineEntry[]): number => sizeOf(entries) + entries.length;

/** The chapters with the most sections, such as a bestiary, give up their lists first. */
function trimmed(entries: OutlineEntry[], most: number): OutlineEntry[] {
  let size = linesOf(entries);
  const bare = new Set<OutlineEntry>();
  for (const entry of entries.toSorted((a, b) => b.children.length - a.children.length)) {
    if (size <= most) break;
    size -= sizeOf(entry.children);
    bare.add(entry);
  }
  return entries.map((entry) => (bare.has(entry) ? { ...entry, children: [] } : entry));
}

export function contentsOf(groups: readonly Group[], depth: number | undefined): OutlineEntry[] {
  const usual = outlineOfGroups(groups, depth ?? 2, false);
  const isLong = linesOf(usual) > PAGE_OF_LINES;
  if (depth !== undefined || (sizeOf(usual) >= FEW_ENTRIES && !isLong)) return usual;
  const words = groups
    .flatMap(({ documents }) => documents)
    .reduce((sum, { tree }) => sum + wordsOf(tree).split(' ').length, 0);
  const most = PAGE_OF_LINES * Math.max(1, Math.round(words / WORDS_FOR_A_PAGE));
  if (isLong) return usual.length > 1 ? trimmed(usual, most) : usual;
  const deeper = outlineOfGroups(groups, 3, false);
  return words >= SOME_PAGES && linesOf(deeper) <= most ? deeper : usual;
}
