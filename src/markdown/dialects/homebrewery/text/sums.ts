// The sums in `$[…]`, which Rulepress's own expressions work out.
import numberToWords from 'number-to-words';
import type { Driver } from '../../../../dice/driver.js';
import { DiceError } from '../../../../dice/error.js';
import { rollTotal } from '../../../../dice/evaluate/roll.js';
import { rollsDice } from '../../../../dice/notation/inspect.js';
import { parseDice } from '../../../../dice/notation/parse.js';

const NUMERALS = {
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
};

function roman(number: number): string {
  const [numeral, worth] = Object.entries(NUMERALS).find(([, one]) => one <= number) ?? [];
  return numeral && worth ? numeral + roman(number - worth) : '';
}

const letters = (number: number): string =>
  number < 1 ? '' : letters(Math.floor((number - 1) / 26)) + String.fromCharCode(65 + ((number - 1) % 26));

const FORMS: Record<string, (number: number) => string> = {
  sign: (number) => (number < 0 ? '-' : '+'),
  signed: (number) => (number < 0 ? `${number}` : `+${number}`),
  toRomans: roman,
  toChar: letters,
  toWords: (number) => numberToWords.toWords(number),
};
const CASES: Record<string, (text: string) => string> = {
  Upper: (text) => text.toUpperCase(),
  Lower: (text) => text.toLowerCase(),
  Caps: (text) => text.replace(/\b\w/g, (letter) => letter.toUpperCase()),
};
const IN_A_FORM = /^(signed|sign|toRomans|toChar|toWords)(Upper|Lower|Caps)?\((.*)\)$/;
const MOST_SPELT = 100_000;

function numberOf(sum: string, lookUp: (name: string) => string | undefined): number | undefined {
  const filled = sum.replace(/[a-z_]\w*(?![\w(])/gi, (name) => `(${lookUp(name)?.trim() ?? '?'})`);
  if (!/^(?:[\d\s.,()+*/^-]|[a-z]+\()+$/.test(filled)) return undefined;
  try {
    const expression = parseDice(filled, undefined, { generated: true });
    return rollsDice(expression) ? undefined : rollTotal(expression, {} as Driver);
  } catch (error) {
    if (error instanceof DiceError) return undefined;
    throw error;
  }
}

/** What a sum prints, or nothing if it cannot be worked out. */
export function workOut(sum: string, lookUp: (name: string) => string | undefined): string | undefined {
  const [, form = '', casing = '', inner = sum] = IN_A_FORM.exec(sum) ?? [];
  const number = numberOf(inner, lookUp);
  if (number === undefined || (form.startsWith('to') && Math.abs(number) > MOST_SPELT)) return undefined;
  const text = FORMS[form]?.(number) ?? `${number}`;
  return CASES[casing]?.(text) ?? text;
}
