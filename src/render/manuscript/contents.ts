// Chooses the headings for the contents, so that they suit the book's size.
import { wordsOf } from '../../html/elements.js';
import { type Group, outlineOfGroups } from './book-parts.js';
import type { OutlineEntry } from './chapters.js';

/** About one page of contents, and the words of the twenty pages that it may stand for. */
const [PAGE_OF_ENTRIES, WORDS_FOR_A_PAGE] = [90, 14_000];
/** A book of some pages with so few entries can list another level. */
const [FEW_ENTRIES, SOME_PAGES] = [12, 2_500];

export const sizeOf = (entries: readonly OutlineEntry[]): number =>
  entries.reduce((size, { children }) => size + 1 + sizeOf(children), 0);

/** The chapters with the most sections, such as a bestiary, give up their lists first. */
function trimmed(entries: OutlineEntry[], most: number): OutlineEntry[] {
  let size = sizeOf(entries);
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
  const size = sizeOf(usual);
  if (depth !== undefined || (size >= FEW_ENTRIES && size <= PAGE_OF_ENTRIES)) return usual;
  const words = groups
    .flatMap(({ documents }) => documents)
    .reduce((sum, { tree }) => sum + wordsOf(tree).split(' ').length, 0);
  const most = PAGE_OF_ENTRIES * Math.ceil(words / WORDS_FOR_A_PAGE);
  if (size > PAGE_OF_ENTRIES) return trimmed(usual, most);
  const deeper = outlineOfGroups(groups, 3, false);
  return words >= SOME_PAGES && sizeOf(deeper) <= most ? deeper : usual;
}
