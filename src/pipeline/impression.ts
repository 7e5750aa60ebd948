import type { Place } from '../diagnostics/diagnostic.js';
import type { Passage } from '../render/passages.js';

/** The book's own name among its editions. No handout can have it. */
export const BOOK = '(book)';

/** What one PDF came out as. */
export interface Impression {
  /** Each page's letters, without spaces, running head or page number. */
  texts: string[];
  /** The page, counted from 1, that shows a place in the Markdown. */
  pageOf(place: Place): number | undefined;
}

export function pageFinder(passages: readonly Passage[], pages: readonly number[]): Impression['pageOf'] {
  return ({ file, line, column }) => {
    const index = passages.findLastIndex(
      ({ place }) => place?.file === file && (place.line - line || place.column - column) <= 0,
    );
    return pages[index];
  };
}
