import type { Relation } from '../vocabulary.js';

/** Words and phrases in lower case, with commas between them. */
type List = string;

export const LISTS = [
  'alsoUnits',
  'article',
  'the',
  'zero',
  'minus',
  'plus',
  'percent',
  'and',
  'or',
  'of',
  'outOf',
  'between',
  'from',
  'to',
  'not',
  'fewer',
  'more',
  'unclear',
  'neutral',
  'die',
  'dieSize',
  'yes',
  'no',
  'chance',
] as const;

/** What a language adds to English. The fields that it shares with `Vocabulary` are explained there. */
export interface Lexicon extends Record<(typeof LISTS)[number], List> {
  /** The regions whose number words are read. */
  regions: string[];
  /** In each entry, the word that is said when counting, and then its other forms: "un une". */
  inflections: List;
  /** Numbers that counting does not give, such as "twice". */
  counts: [List, number][];
  /** The words for 1,000 and 100 where they join their neighbours, as in "zweitausendfünfhundert". */
  joined?: [RegExp, number][];
  /** Every form of an ordinal. */
  ordinal(number: number): string[];
  /** The names of one and of several parts of a whole that is cut into so many, from three up. */
  parts(number: number): [one: string[], several: string[]];
  half: List;
  scales: [List, number][];
  constants: [List, string][];
  before: Record<Exclude<Relation, 'exactly'>, List>;
  after: Record<'about' | 'atLeast' | 'atMost', List>;
  /** English words that mean something else in this language. */
  falseFriends: List;
  /** What an outcome's name may end in, in a sentence. */
  endings: List;
}

/** As the tokens of a label have it: a hyphen is a space, and one follows an elided word such as "d'". */
export const asPhrase = (text: string): string =>
  text
    .toLowerCase()
    .replace(/(?<=\p{L})-(?=\p{L})|\s+/gu, ' ')
    .replace(/'(?=\p{L})/gu, "' ");

export const list = (text: List): string[] =>
  text
    .trim()
    .split(/\s*,\s*/)
    .filter(Boolean)
    .map(asPhrase);

/** The text with each of `endings` in the place of what `ending` matches. */
export const declined = (text: string, ending: RegExp, endings: List): string[] =>
  list(endings).map((other) => text.replace(ending, other));
