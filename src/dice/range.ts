/** Whole numbers from `min` to `max`. An open end is infinite. */
export interface Range {
  min: number;
  max: number;
}

export const RANGE_HINT = 'write a range as 7, 7-9, 10+, 6- or -1..3';

/** Any dash or minus sign, as word processors type them, becomes a hyphen. */
export const plainDashes = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-');

const RANGE = /^([+-]?\d+)\s*(?:(\+)|(-)|(?:\.\.|-)\s*([+-]?\d+))?$/;

export function parseRange(text: string): Range | undefined {
  const [, first, orMore, orLess, last] = RANGE.exec(plainDashes(text).trim()) ?? [];
  if (first === undefined) return undefined;
  const min = orLess ? -Infinity : Number(first);
  // Percentile dice show 100 as 00.
  const max = orMore ? Infinity : last === '00' && min > 0 ? 100 : Number(last ?? first);
  return min <= max ? { min, max } : undefined;
}

export const inRange = (value: number, { min, max }: Range): boolean => value >= min && value <= max;

/** The range as it is typed in a file. */
export function spellRange({ min, max }: Range): string {
  if (min === max) return `${min}`;
  if (max === Infinity) return `${min}+`;
  if (min === -Infinity) return `${max}-`;
  return min < 0 ? `${min}..${max}` : `${min}-${max}`;
}

export const numbersIn = ({ min, max }: Range): number[] =>
  Array.from({ length: max - min + 1 }, (_, offset) => min + offset);
