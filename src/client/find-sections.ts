import { plainText, type Section } from './sections.js';

export interface Hit {
  section: Section;
  /** The offset of the first match in the text. Absent if the title has every word. */
  at?: number;
  score: number;
}

const escaped = (word: string): string => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A query word matches at the start of a word, or anywhere in scripts that have no spaces. */
const source = (word: string): string =>
  (/^[a-z\u00df-\u052f]/.test(word) ? '(?<![a-z\\u00df-\\u052f])' : '') + escaped(word);

const wordsOf = (query: string): string[] =>
  plainText(query)
    .split(/[\s"“”]+/)
    .filter(Boolean);

/** Matches any word of the query, in plain text. */
export const anyWordOf = (query: string): RegExp => new RegExp(wordsOf(query).map(source).join('|'), 'g');

/** The sections that have every word, best first. A scan of even a very long book takes less than an index would. */
export function findSections(sections: readonly Section[], query: string): Hit[] {
  const words = wordsOf(query);
  if (words.length === 0) return [];
  const typed = words.join(' ');
  const phrase = new RegExp(source(typed), 'g');
  const patterns = words.map((word) => new RegExp(source(word)));
  const hits = sections.flatMap((section): Hit | [] => {
    const { title, text } = section.plain;
    const lacking = patterns.filter((pattern) => !pattern.test(title));
    if (!lacking.every((pattern) => pattern.test(text))) return [];
    const repeats = text.match(phrase)?.length ?? 0;
    const inText = (10 * repeats) / (repeats + 3);
    const [missing] = lacking;
    if (!missing) return { section, score: 20 + (100 * typed.length) / title.length + inText / 10 };
    return {
      section,
      at: text.search(repeats > 0 ? phrase : missing),
      score: inText - lacking.length / words.length,
    };
  });
  return hits.sort((a, b) => b.score - a.score);
}
