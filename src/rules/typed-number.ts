import Fraction from 'fraction.js';
import numberToWords from 'number-to-words';
import { plainDashes } from '../dice/range.js';

/** A number as an author typed it. */
export interface TypedNumber {
  /** For a percentage, 62.4 and not 0.624. */
  value: Fraction;
  percent: boolean;
  signed: boolean;
  /** Digits after the point, where the form is a rounded one. */
  digits?: number;
  bound?: '<' | '>';
}

const WORDS = new Map<string, number>([
  ['once', 1],
  ['single', 1],
  ['twice', 2],
  ['both', 2],
  ['pair', 2],
  ['double', 2],
  ['thrice', 3],
  ['triple', 3],
]);
const ORDINALS = new Map<string, number>();
for (let number = 0; number < 100; number++) {
  WORDS.set(numberToWords.toWords(number), number);
  ORDINALS.set(numberToWords.toWordsOrdinal(number), number);
}
const PARTS = new Map<string, number>([...ORDINALS, ['half', 2], ['halve', 2], ['quarter', 4]]);
const HEAPS = { dozen: 12, million: 1e6, billion: 1e9 };
const ALONE = new Map([
  ...['no', 'none', 'nothing', 'never', 'impossible'].map((word) => [word, '0'] as const),
  ...['a', 'an', 'always', 'certain'].map((word) => [word, '1'] as const),
]);

function wordInDigits(word: string): string {
  if (ORDINALS.has(word)) return word;
  return `${
    WORDS.get(word) ??
    word
      .split('-')
      .map((part) => WORDS.get(part) ?? part)
      .join(' ')
  }`;
}

/** "A third" is a fraction; "third", "a second die" and "the third" count. */
function partInDigits(whole: string, times: string | undefined, word: string): string {
  const parts = PARTS.get(word.replace(/s$/, ''));
  if (!parts) return whole;
  // "Six seconds" is a time.
  if (/^(seconds|firsts)$/.test(word) || (/^(second|first)$/.test(word) && Number(times))) return whole;
  const counts = ORDINALS.has(word) && (!times || parts <= 2);
  return counts ? `${parts}` : `${Number(times) || 1}/${parts}`;
}

/** Rewrites English number words as digits: "two thirds" as 2/3, "five times in six" as 5/6. */
export function inDigits(text: string): string {
  return text
    .toLowerCase()
    .replace(/\b([a-z]+ty) ([a-z]+)\b/g, (whole, tens, units) =>
      WORDS.has(`${tens}-${units}`) ? `${tens}-${units}` : whole,
    )
    .replace(/\b[a-z]+(?:-[a-z]+)?\b/g, wordInDigits)
    .replace(
      /\b(?:(\d+|a) )?hundred(?:(?: and)? (\d+))?/g,
      (_, times, rest) => `${(Number(times) || 1) * 100 + Number(rest ?? 0)}`,
    )
    .replace(
      /\b(?:(\d+|a) )?thousand(?:,?(?: and)? (\d+))?/g,
      (_, times, rest) => `${(Number(times) || 1) * 1000 + Number(rest ?? 0)}`,
    )
    .replace(/\bhalf a dozen\b/g, '6')
    .replace(
      /(?:\b(\d+(?:\.\d+)?|a) )?\b(dozen|million|billion)\b/g,
      (_, times, word: keyof typeof HEAPS) => `${Math.round((Number(times) || 1) * HEAPS[word])}`,
    )
    .replace(/\b(?:(\d+|an?) )?([a-z]+(?:-[a-z]+)?)\b/g, partInDigits)
    .replace(
      /\b(\d+) (?:and )?(\d+)[/⁄](\d+)/g,
      (_, whole, above, below) => `${BigInt(whole) * BigInt(below) + BigInt(above)}/${below}`,
    )
    .replace(/(\d+) (?:[a-z]+ )?(?:in|out of) (\d[\d,]*)/g, '$1/$2')
    .replace(/\b(?:minus|negative) (?=\d)/g, '-')
    .replace(/\bplus (?=\d)/g, '+')
    .replace(/ ?per ?cent\b/g, '%');
}

const NUMBER =
  /([<>])?\s*((?<![\p{L}\d])[+-])?([1-9]\d{0,2}(?:,\d{3})+(?!\d)|\d+)(?:[.,](\d+)|\s*[/⁄]\s*(\d+(?:,\d{3})*))?\s*(%)?/gu;

/** Every number in a label, in order. */
export function readNumbers(label: string): TypedNumber[] {
  const plain = plainDashes(label)
    // Normalizing alone would turn 1½ into 11/2.
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, ',')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .trim();
  const text = ALONE.get(plain.toLowerCase()) ?? inDigits(plain).replace(/(?<!\d)\.(?=\d)/g, '0.');
  // "No dice" is a number, and "no more than two" another.
  const counted = /\d/.test(text) ? text : text.replace(/^no /, '0 ');
  return [...counted.matchAll(NUMBER)].flatMap(
    ([, bound, sign = '', whole = '', decimals, below, percent]) => {
      const denominator = below ? BigInt(below.replaceAll(',', '')) : 10n ** BigInt(decimals?.length ?? 0);
      if (denominator === 0n) return [];
      return {
        value: new Fraction(BigInt(sign + whole.replaceAll(',', '') + (decimals ?? '')), denominator),
        percent: percent !== undefined,
        signed: sign !== '',
        digits: decimals?.length ?? (percent && !below ? 0 : undefined),
        bound: bound as TypedNumber['bound'],
      };
    },
  );
}
