import { ENGLISH } from './english.js';
import type { Vocabulary } from './vocabulary.js';

const VOCABULARIES: Record<string, Vocabulary> = { en: ENGLISH };

/** Digits and signs mean the same everywhere, and English words are read in any book. */
const STAND_IN: Vocabulary = { ...ENGLISH, complete: false };

export const vocabularyOf = (language: string): Vocabulary =>
  VOCABULARIES[language.split('-')[0] as string] ?? STAND_IN;

/** The few words that Rulepress itself prints, in the book's language. */
export type Words = Record<
  'contents' | 'index' | 'page' | 'see' | 'example' | 'notes' | 'chance' | 'die' | 'icons' | 'quotes',
  string
>;
