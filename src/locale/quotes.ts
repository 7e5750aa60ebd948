import { baseOf, type Language } from './tags.js';

type Pair = readonly [opening: string, closing: string];

export interface Quotes {
  outer: Pair;
  inner: Pair;
}

const CURLED: Quotes = { outer: ['“', '”'], inner: ['‘', '’'] };
const ANGLED: Quotes = { outer: ['«', '»'], inner: ['“', '”'] };
const SWISS: Quotes = { outer: ['«', '»'], inner: ['‹', '›'] };

const QUOTES: Record<Language, Quotes> = {
  en: CURLED,
  de: { outer: ['„', '“'], inner: ['‚', '‘'] },
  es: ANGLED,
  fr: { outer: ['«\u00a0', '\u00a0»'], inner: ['“', '”'] },
  it: ANGLED,
  nl: CURLED,
  pl: { outer: ['„', '”'], inner: ['«', '»'] },
  pt: CURLED,
  ru: { outer: ['«', '»'], inner: ['„', '“'] },
};

const REGIONAL: Record<string, Quotes> = { 'de-CH': SWISS, 'de-LI': SWISS, 'it-CH': SWISS, 'pt-PT': ANGLED };

export const quotesOf = (language: string): Quotes =>
  REGIONAL[language.split('-', 2).join('-')] ?? QUOTES[baseOf(language)];
