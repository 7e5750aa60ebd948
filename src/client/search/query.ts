import { plainText } from './sections.js';

const LETTERS = /[\p{L}\p{N}\p{M}]+/gu;
const GAP = '[^\\p{L}\\p{N}]';

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** Punctuation round a word is dropped. Within it, any will do, or none: "run-off" finds "run off", and "dont" finds "don't". */
function sourceOf(word: string): string {
  const runs = word.match(LETTERS);
  if (!runs) return escaped(word);
  // A word matches at the start of a word, or anywhere in scripts that have no spaces.
  const start = /^[a-z\u00df-\u052f]/.test(runs[0]) ? '(?<![a-z\\u00df-\\u052f])' : '';
  return start + runs.map((run) => [...run].join("['-]?")).join(`${GAP}{0,3}`);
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
    .split(/[\s,;]+/)
    .filter(Boolean);
  const lettered = all.filter((word) => word.match(LETTERS));
  // A sign by itself, such as †, is looked for as it is.
  const words = lettered.length > 0 ? lettered : all;
  if (words.length === 0) return undefined;
  const sources = words.map(sourceOf);
  return {
    words: sources.map((source) => new RegExp(source, 'u')),
    phrase: new RegExp(sources.join(`${GAP}+`), 'gu'),
    anyWord: new RegExp(sources.join('|'), 'gu'),
    length: words.join(' ').length,
  };
}
