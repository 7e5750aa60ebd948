import type { Vocabulary } from '../../locale/vocabulary.js';
import type { Fact } from '../fact.js';
import { formatData } from '../format.js';

const DIGITS = /(?:(?<![\p{L}\d])[+−-])?\d+(?:[.,/]\d+)*(?:\s?%)?/gu;
const MAX_WORDS = 3;

const spaced = (words: string): string => words.toLowerCase().replaceAll('-', ' ');

/** The start and end of each number in a label, in digits or in words. The later and longer come first. */
function numbersIn(label: string, { cardinals }: Vocabulary, language?: string): [number, number][] {
  const words = [...label.matchAll(/\p{L}+/gu)];
  const phrases = words.flatMap(({ index }, first) =>
    words
      .slice(first, first + MAX_WORDS)
      .map((last): [number, number] => [index, last.index + last[0].length]),
  );
  // "Twice" and "a pair" count too, but no other number can take their place.
  const spelt = phrases.filter((span) => {
    const typed = spaced(label.slice(...span));
    const number = cardinals.get(typed);
    return number !== undefined && spaced(formatData(number, { as: 'words', language })) === typed;
  });
  const digits = [...label.matchAll(DIGITS)].map(({ index, 0: typed }): [number, number] => [
    index,
    index + typed.length,
  ]);
  return [...spelt, ...digits].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}

/**
 * Words that are true of a fact, and as near as can be to the author's own: "eight hours" becomes "six hours".
 * `correction` is what the rules give, which may be written twice, as in "5/12 (41.7%)".
 */
export function correctedLabel(
  label: string,
  correction: string,
  fact: Fact,
  words: Vocabulary,
  isTrue: (label: string) => boolean,
): string | undefined {
  const plain = /^(\S+) \((.+)\)$/.exec(correction)?.slice(1).reverse() ?? [correction];
  if (fact.kind === 'data') return [correction].find(isTrue);
  const { language, kind, value } = fact;
  const spans = numbersIn(label, words, language);
  // Of a chance, the last number is replaced, which in "one in six" is the six.
  const isOneIn = kind === 'chance' && value.n > 0n && spans.some(([, end]) => end < (spans[0]?.[0] ?? 0));
  const whole = isOneIn ? value.inverse().round() : value;
  const formsFor = (typed: string): string[] => {
    if (typed.includes('%')) return plain;
    if (/\d[.,]\d{3}$/.test(typed) && value.d === 1n)
      return [value.valueOf().toLocaleString(language), ...plain];
    if (typed.includes('/')) return [value.toFraction()];
    if (/\d/.test(typed) && !isOneIn) return plain.map((form) => form.replace(/\s?%/, ''));
    if (whole.d !== 1n) return [];
    const as = /\d/.test(typed) ? 'number' : /^\p{Lu}/u.test(typed) ? 'Words' : 'words';
    const spelt = formatData(whole.valueOf(), { as, language });
    return [/^\p{Lu}{2}/u.test(typed) ? spelt.toLocaleUpperCase(language) : spelt];
  };
  const reworded = spans
    .filter(([, end]) => kind !== 'chance' || end === spans[0]?.[1])
    .flatMap(([start, end]) => {
      const [before, old, after] = [label.slice(0, start), label.slice(start, end), label.slice(end)];
      const isOrdinal = /^(st|nd|rd|th)\b/.test(after) && value.d === 1n;
      if (isOrdinal)
        return before + formatData(value.valueOf(), { as: 'ordinal', language }) + after.slice(2);
      // No rule tells "1 hour" from "1 damage", so a noun that may have to change is left to the author.
      const isOne = (number: string): boolean => number === '1' || words.cardinals.get(spaced(number)) === 1;
      const fits = (form: string): boolean =>
        !/^\p{L}/u.test(after) && (isOne(form) === isOne(old) || !/\p{Ll}/u.test(after));
      const article = (form: string): string =>
        words.fallback ? '$&' : /^(8|1[18]$|eight|eleven)/i.test(form) ? '$1n ' : '$1 ';
      return formsFor(old)
        .filter(fits)
        .map((form) => before.replace(/\b(a)n? $/i, article(form)) + form + after);
    });
  // Bare figures can stand for a number or a ratio, but not for "never", "twice" or "two more".
  const isBare = isOneIn || spans.some(([start, end]) => end - start === label.length);
  return [...reworded, ...(isBare ? plain : [])].find(isTrue);
}
