import { toCardinal as german } from 'n2words/de-DE';
import { toCardinal as spanish } from 'n2words/es-ES';
import { toCardinal as belgian } from 'n2words/fr-BE';
import { toCardinal as french } from 'n2words/fr-FR';
import { toCardinal as italian } from 'n2words/it-IT';
import { toCardinal as dutch } from 'n2words/nl-NL';
import { toCardinal as polish } from 'n2words/pl-PL';
import { toCardinal as portuguese } from 'n2words/pt-PT';
import { toCardinal as russian } from 'n2words/ru-RU';
import numberToWords from 'number-to-words';
import { baseOf, type Language } from './tags.js';

/** Gives nothing for a number that is to stay in digits. */
export type Speller = (number: number, language?: string) => string | undefined;

/** From here on, countries that share a language name numbers differently. */
const BILLION = 1e9;

const SPELLERS: Record<Exclude<Language, 'en'>, (number: number, tag: string) => string> = {
  de: (number, tag) => (/-(CH|LI)/.test(tag) ? german(number).replaceAll('ß', 'ss') : german(number)),
  // The library drops an accent, and does not shorten "uno" before "mil" and "millones".
  es: (number) =>
    spanish(number)
      .replaceAll('dieciseis', 'dieciséis')
      .replaceAll('veintiuno mil', 'veintiún mil')
      .replaceAll('uno mil', 'un mil'),
  fr: (number, tag) => (/-(BE|CH)/.test(tag) ? belgian(number) : french(number)),
  it: (number) => italian(number),
  nl: (number) => dutch(number, { noHundredPairing: true }),
  pl: (number) => polish(number),
  // As for `Intl`, plain `pt` is the Portuguese of Brazil.
  pt: (number, tag) =>
    /^pt(-BR|$)/.test(tag) ? portuguese(number).replace(/deza(?=ss|n)/g, 'deze') : portuguese(number),
  ru: (number) => russian(number),
};

export const inEnglishWords: Speller = (number, language) =>
  baseOf(language) === 'en' ? numberToWords.toWords(number) : undefined;

/** A whole number as it is said when counting. */
export const inWords: Speller = (number, language = 'en') => {
  const base = baseOf(language);
  if (base === 'en') return inEnglishWords(number);
  return Math.abs(number) < BILLION ? SPELLERS[base](number, language) : undefined;
};
