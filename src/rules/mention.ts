import type { Place } from '../diagnostics/diagnostic.js';
import type { Fact } from './fact.js';
import { type Format, formatFact } from './format.js';

/** A fact where it appears in a book: printed from the rules, or typed and checked against them. */
export interface Mention {
  fact: Fact;
  text: string;
  typed: boolean;
  place: Place;
  /** If the typed words are out of date, others that would be true. */
  corrected?: string;
  /** The text that would be printed here for a different value of the fact. */
  textFor(fact: Fact): string;
}

export function printed(fact: Fact, place: Place, format?: Format): Mention {
  const textFor = (shown: Fact): string => formatFact(shown, format);
  return { fact, text: textFor(fact), typed: false, place, textFor };
}
