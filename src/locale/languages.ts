import { marksOf } from './numbers.js';
import { baseOf, type Language } from './tags.js';
import { DUTCH } from './vocabularies/dutch.js';
import { ENGLISH } from './vocabularies/english.js';
import { FRENCH } from './vocabularies/french.js';
import { GERMAN } from './vocabularies/german.js';
import { ITALIAN } from './vocabularies/italian.js';
import { type Lexicon, list } from './vocabularies/lexicon.js';
import { POLISH } from './vocabularies/polish.js';
import { PORTUGUESE } from './vocabularies/portuguese.js';
import { RUSSIAN } from './vocabularies/russian.js';
import { SPANISH } from './vocabularies/spanish.js';
import { withEnglish } from './vocabularies/with-english.js';
import type { Vocabulary } from './vocabulary.js';

const LEXICONS: Record<Exclude<Language, 'en'>, Lexicon> = {
  de: GERMAN,
  es: SPANISH,
  fr: FRENCH,
  it: ITALIAN,
  nl: DUTCH,
  pl: POLISH,
  pt: PORTUGUESE,
  ru: RUSSIAN,
};

/** Digits and signs mean the same everywhere, and English words are read in any book. */
const STAND_IN: Vocabulary = { ...ENGLISH, complete: false };

const known = new Map<string, Vocabulary>();

export function vocabularyOf(language: string): Vocabulary {
  const base = baseOf(language);
  if (base === 'en') return language.split('-')[0] === 'en' ? ENGLISH : STAND_IN;
  if (!known.has(language)) {
    const { decimal, group } = marksOf(language);
    // An Austrian may group with a point as a German does, though `Intl` gives Austria a space.
    const marks = {
      decimal,
      groups: [group, marksOf(base).group].filter((mark) => mark !== decimal),
      spaces: true,
    };
    known.set(language, { ...withEnglish(LEXICONS[base], base), marks, fallback: { ...STAND_IN, marks } });
  }
  return known.get(language) as Vocabulary;
}

/** Alternatives for a regular expression: one list of words from every language but English. */
export const inOtherLanguages = (pick: (lexicon: Lexicon) => string): string =>
  Object.values(LEXICONS)
    .flatMap((lexicon) => list(pick(lexicon)))
    .filter((phrase) => /^[\p{L} ]+$/u.test(phrase))
    .join('|');

/** The few words that Rulepress itself prints, in the book's language. */
export type Words = Record<
  'contents' | 'index' | 'page' | 'see' | 'example' | 'notes' | 'chance' | 'die' | 'icons',
  string
>;
