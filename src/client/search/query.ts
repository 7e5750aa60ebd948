import { plainText } from './sections.js';

const LETTERS = /[\p{L}\p{N}\p{M}]+/gu;
const GAP = '[^\\p{L}\\p{N}]';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Letters that may be typed as two. */
const PAIRS: Record<string, string> = { ss: 'ß', ae: 'æ', oe: 'œ' };
const PAIRED = Object.fromEntries(Object.entries(PAIRS).map(([pair, letter]) => [letter, pair]));

/** The words and numbers of what was typed, and the signs that change what a number means. */
const RUNS = /[\p{L}\p{M}]+|\d{1,3}(?:[,.']\d{3})+(?!\d)|\p{N}+|\+(?=\d)|(?<=\d)[+%]|^-(?=\d)/gu;

function sourceOfRun(run: string): string {
  if (/^\d/.test(run)) return run.replace(/\D/g, '').replace(/\B(?=(?:\d{3})+$)/g, "[,.' ]?");
  if (!run.match(LETTERS)) return escaped(run);
  const letters = run.replace(/[ßæœ]/g, (letter) => PAIRED[letter] as string).match(/ss|ae|oe|./gu) ?? [];
  return letters
    .map((one) => (PAIRS[one] ? `(?:${[...one].join("['-]?")}|${PAIRS[one]})` : one))
    .join("['-]?");
}

/** Punctuation round a word is dropped. Within it, any will do, or none: "run-off" finds "run off", and "dont" finds "don't". */
function sourceOf(word: string): string {
  const runs = word.match(RUNS);
  if (!runs) return escaped(word);
  // A word matches at the start of a word, or anywhere in scripts that have no spaces.
  const start = /^[a-z\u00df-\u052f]/.test(runs[0])
    ? '(?<![a-z\\u00df-\\u052f])'
    : /^\d/.test(runs[0])
      ? '(?<!\\d)'
      : '';
  const joined = runs.map((run, at) => {
    const pair = `${runs[at - 1]?.at(-1) ?? ''}${run[0]}`;
    // "1-6" is not 16, and "+1" is not "+10".
    const gap =
      at === 0 ? '' : /[-+%]/.test(pair) ? ' ?' : `[^\\p{L}\\p{N}+]{${/\d\d/.test(pair) ? 1 : 0},3}`;
    return `${gap}${sourceOfRun(run)}${/^[-+]\d/.test(pair) ? '(?!\\d)' : ''}`;
  });
  return start + joined.join('');
}

/** What a reader typed, as patterns for plain text. */
export interface Query {
  words: RegExp[];
  /** All the words, in order. */
  phrase: RegExp;
  anyWord: RegExp;
  length: number;
}

export function readQuery(typed: string): Query | undefined {
  const all = plainText(typed)
    .replace(/\+ (?=\d)/g, '+')
    .split(/[\s;]+|,(?!\d{3}\b)/)
    .filter(Boolean);
  const lettered = all.filter((word) => word.match(LETTERS));
  // A sign by itself, such as †, is looked for as it is.
  const words = lettered.length > 0 ? lettered : all;
  if (words.length === 0) return undefined;
  const sources = words.map(sourceOf);
  return {
    words: sources.map((source) => new RegExp(source, 'u')),
    phrase: new RegExp(sources.join(`${GAP}*`), 'gu'),
    anyWord: new RegExp(sources.join('|'), 'gu'),
    length: words.join(' ').length,
  };
}
