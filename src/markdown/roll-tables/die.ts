import { numbersIn, plainDashes, type Range } from '../../dice/range.js';

export interface Die extends Range {
  /** As `rulepress odds` reads it. */
  notation: string;
}

const DICE = String.raw`(?:[1-9]\d?)?[dw](?:[1-9]\d{0,3}(?:k[hl][1-9]?)?|%|00|f)(?![\p{L}\d])`;
const NAMED = new RegExp(
  String.raw`(?<![\p{L}\d])${DICE}(?: ?\+ ?${DICE}){0,5}(?: ?[+-] ?\d{1,3}(?![\p{L}\d]))?`,
  'giu',
);

/** The Polish and Russian letters. K12 may be a room and 7k4 keeps four dice, so these take only the usual sizes. */
const OTHER_LETTER =
  /(?<=(?<![\p{L}\d])[1-4]?)(?:[kкдКД]|(?<=\d)K|^K(?=\d+$))(?=(?:[468]|1[02]|20|66|100)(?![\p{L}\d]))/gu;

/** One term of a die's notation, such as `+4d6kh3`. A plain number has no parts. */
export function partsOfTerm(
  term: string,
): { count: number; sides: string; kept: number; keepsLow: boolean } | undefined {
  const [, typed, sides, end, kept] = /(\d*)d(\d+|F)(?:k([hl])(\d*))?/.exec(term) ?? [];
  if (!sides) return undefined;
  const count = Number(typed || 1);
  return { count, sides, kept: end ? Math.min(count, Number(kept || 1)) : count, keepsLow: end === 'l' };
}

function rangeOfTerm(term: string): Range {
  const parts = partsOfTerm(term);
  if (!parts) return { min: Number(term), max: Number(term) };
  const { sides, kept: dice } = parts;
  if (sides === 'F') return { min: -dice, max: dice };
  const lowest = /^6{2,3}$/.test(sides) ? Number(sides) / 6 : 1;
  return { min: dice * lowest, max: dice * Number(sides) };
}

function dieOf(typed: string): Die {
  const notation = typed
    .toLowerCase()
    .replaceAll(' ', '')
    .replaceAll('w', 'd')
    .replace(/d(%|00)/g, 'd100')
    .replace(/\b1d/g, 'd')
    .replaceAll('f', 'F');
  const terms = notation.split(/(?=[+-])/).map(rangeOfTerm);
  const sum = (end: keyof Range): number => terms.reduce((total, term) => total + term[end], 0);
  return { notation, min: sum('min'), max: sum('max') };
}

/** The dice that some words name, each with the words on either side. */
export function diceIn(words: string): { die: Die; before: string; after: string }[] {
  if (!/[dwkкд][\d%f]|percentile/i.test(words)) return [];
  const text = plainDashes(words)
    .replace(OTHER_LETTER, 'd')
    .replace(/\bpercentile(?: dice| die)?/gi, 'd100');
  return [...text.matchAll(NAMED)].map(({ 0: typed, index }) => ({
    die: dieOf(typed),
    before: text.slice(0, index),
    after: text.slice(index + typed.length),
  }));
}

/** A d66 has no 17 to 20. */
export const skips = ({ notation }: Die, roll: number): boolean =>
  /^d6{2,3}$/.test(notation) && /[07-9]/.test(`${roll}`);

export const facesOf = (die: Die): number[] => numbersIn(die).filter((roll) => !skips(die, roll));

export const sameRange = (a: Range, b: Range): boolean => a.min === b.min && a.max === b.max;

const USUAL = 'd4 d6 d8 d10 d12 d20 d100 d66 d666 2d4 2d6 2d8 2d10 2d12 3d6'.split(' ').map(dieOf);

/** The common die whose totals span exactly this range, if any. */
export const usualDie = (extent: Range): Die | undefined => USUAL.find((die) => sameRange(die, extent));
