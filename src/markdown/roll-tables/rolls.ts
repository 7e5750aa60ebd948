import { plainDashes, type Range } from '../../dice/range.js';
import { inOtherLanguages } from '../../locale/languages.js';

const N = String.raw`([+-]?\d{1,4})`;
const LESS = 'less|lower|fewer|below|under';
const MORE = 'more|higher|greater|above|over|better|up';
const AT_MOST = inOtherLanguages(({ before }) => before.atMost);
const AT_LEAST = inOtherLanguages(({ before, from }) => `${before.atLeast}, ${from}`);
const OR_LESS = inOtherLanguages(({ after }) => after.atMost);
const OR_MORE = inOtherLanguages(({ after }) => after.atLeast);
const TO = inOtherLanguages(({ to }) => to);
const spelt = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'i');

const SPELLINGS: [RegExp, (n: number) => Range][] = [
  [spelt(N), (n) => ({ min: n, max: n })],
  [
    spelt(`${N} ?(?:-|(?:or|and) (?:${LESS})|${OR_LESS})|(?:≤|<=|up to|at most|${AT_MOST}) ?${N}`),
    (max) => ({ min: -Infinity, max }),
  ],
  [
    spelt(`${N} ?(?:\\+|(?:or|and) (?:${MORE})|${OR_MORE})|(?:≥|>=|at least|${AT_LEAST}) ?${N}`),
    (min) => ({ min, max: Infinity }),
  ],
  [spelt(`(?:<|below|under|less than) ?${N}`), (n) => ({ min: -Infinity, max: n - 1 })],
  [spelt(`(?:>|above|over|more than) ?${N}`), (n) => ({ min: n + 1, max: Infinity })],
];
const SPAN = spelt(String.raw`${N} ?(?:-{1,3}?|\.{2,3}|…|~|to|through|${TO}) ?${N}(\+)?`);
const SEPARATOR = / ?(?:, ?(?:or |and )?|;|&|\b(?:or|and) (?=[+-]?\d)) ?/i;

function readOne(text: string): Range | undefined {
  // "1--3" is a typed dash, and not "1 to minus 3".
  const [, first, last, open] = SPAN.exec(text.replace(/^(\d+ ?)-{2,3}/, '$1-')) ?? [];
  if (first !== undefined && last !== undefined) {
    const from = Number(first);
    // "91-00" and "9-0" end on the die's highest face.
    const to = /^0+$/.test(last) && from > 0 ? 10 ** Math.max(last.length, `${from}`.length) : Number(last);
    return { min: Math.min(from, to), max: open ? Infinity : Math.max(from, to) };
  }
  if (/^0{2,3}$/.test(text)) return { min: 10 ** text.length, max: 10 ** text.length };
  for (const [spelling, rangeOf] of SPELLINGS) {
    const found = spelling.exec(text);
    if (found) return rangeOf(Number(found[1] ?? found[2]));
  }
  return undefined;
}

/** The rolls that a cell names, however it spells them: `01–05`, `6 or less`, `1, 3`. */
export function readRolls(words: string): Range[] | undefined {
  if (/^[1-9]\d{0,3}$/.test(words)) return [{ min: Number(words), max: Number(words) }];
  if (words.length > 60 || !/\d/.test(words)) return undefined;
  const parts = plainDashes(words)
    .replace(/[\u200b\u2060]|[*†‡.:]+$|\s\([^)]*\)$/g, '')
    .split(SEPARATOR);
  const ranges = parts.flatMap((part) => readOne(part.trim()) ?? []);
  return ranges.length === parts.length ? ranges : undefined;
}

/** The lowest and highest numbers that are written, so leaving open ends aside. */
export function extentOf(ranges: readonly Range[]): Range {
  const ends = ranges.flatMap(({ min, max }) => [min, max]).filter(Number.isFinite);
  return {
    min: ends.reduce((least, end) => Math.min(least, end), Infinity),
    max: ends.reduce((most, end) => Math.max(most, end), -Infinity),
  };
}

/** On a d10 or d100, a row that starts at 0 starts with the highest face. */
export const zeroAs = (highest: number, ranges: readonly Range[]): Range[] =>
  ranges.flatMap(({ min, max }) =>
    min === 0 ? [...(max > 0 ? [{ min: 1, max }] : []), { min: highest, max: highest }] : { min, max },
  );
