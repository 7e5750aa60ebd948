import { baseOf, intlTag } from './tags.js';

/** The marks with which a language writes numbers in digits. */
export interface NumberMarks {
  decimal: string;
  group: string;
  /** With the space before it, if there is one. */
  percent: string;
}

/** Shorter numbers are not grouped, since they may be years. */
const GROUPED_FROM = 5;

const known = new Map<string, NumberMarks>();

export function marksOf(language?: string): NumberMarks {
  const tag = intlTag(language);
  if (!known.has(tag)) {
    const parts = new Intl.NumberFormat(tag, { style: 'percent', minimumFractionDigits: 1 }).formatToParts(
      1e4,
    );
    // Several of the bundled fonts have no narrow no-break space.
    const mark = (type: string): string =>
      parts.find((part) => part.type === type)?.value.replace('\u202f', '\u00a0') ?? '';
    known.set(tag, { decimal: mark('decimal'), group: mark('group'), percent: `${mark('literal')}%` });
  }
  return known.get(tag) as NumberMarks;
}

/** Rewrites each number in `plain`, such as "<12345.5%". It works on the text, so no digit passes through a float. */
export function writeDigits(plain: string, language?: string): string {
  const marks = marksOf(language);
  return plain.replace(/(\d+)(?:\.(\d+))?(%)?/g, (_, whole: string, decimals?: string, percent?: string) => {
    const lead = whole.length % 3 || 3;
    const grouped =
      whole.length < GROUPED_FROM
        ? whole
        : whole.slice(0, lead) + whole.slice(lead).replace(/\d{3}/g, `${marks.group}$&`);
    return grouped + (decimals ? marks.decimal + decimals : '') + (percent ? marks.percent : '');
  });
}

const ENGLISH_ENDINGS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd', other: 'th' };

/** What follows the digits of an ordinal. Where it shows gender, it is the masculine. */
export function ordinalEnding(number: number, language = 'en'): string {
  const form = new Intl.PluralRules(intlTag(language), { type: 'ordinal' }).select(number);
  return {
    en: ENGLISH_ENDINGS[form] as string,
    de: '.',
    es: '.º',
    fr: form === 'one' ? 'er' : 'e',
    it: 'º',
    nl: 'e',
    pl: '.',
    pt: language === 'pt-PT' ? '.º' : 'º',
    ru: '-й',
  }[baseOf(language)];
}
