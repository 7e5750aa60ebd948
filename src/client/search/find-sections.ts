import type { Term } from './index-terms.js';
import type { Query } from './query.js';
import type { Section } from './sections.js';

export interface Hit {
  section: Section;
  /** The offset of the first match in the text. Absent if the title has every word. */
  at?: number;
  /** The entry of the index that led here. */
  term?: Term;
  score: number;
}

function hitIn(section: Section, { words, phrase, length }: Query): Hit | [] {
  const { title, text } = section.plain;
  const lacking = words.filter((pattern) => !pattern.test(title));
  if (!lacking.every((pattern) => pattern.test(text))) return [];
  const repeats = text.match(phrase)?.length ?? 0;
  const inText = (10 * repeats) / (repeats + 3);
  const [missing] = lacking;
  if (!missing) return { section, score: 20 + (100 * length) / title.length + inText / 10 };
  return {
    section,
    at: text.search(repeats > 0 ? phrase : missing),
    score: inText - lacking.length / words.length,
  };
}

/** What the author has indexed ranks below a title, and above a mention. */
function hitBy(term: Term, { words, length }: Query): Hit | [] {
  if (!words.every((pattern) => pattern.test(term.plain))) return [];
  const { section, mark, plain } = term;
  const at = section.blocks.findLast(({ element }) => element.contains(mark))?.start;
  return { section, at, term, score: 10 + 9 * Math.min(1, length / plain.length) };
}

/** The sections that have every word, best first. A scan of even a very long book takes less than an index would. */
export function findSections(sections: readonly Section[], terms: readonly Term[], query: Query): Hit[] {
  const hits = [
    ...sections.flatMap((section) => hitIn(section, query)),
    ...terms.flatMap((term) => hitBy(term, query)),
  ].sort((a, b) => b.score - a.score);
  const listed = new Set<Section>();
  return hits.filter(({ section }) => !listed.has(section) && listed.add(section));
}
