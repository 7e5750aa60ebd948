// What an expression can come to.
import Fraction from 'fraction.js';
import { DiceError } from './error.js';
import type { Hand } from './hands/hand.js';
import { checkLimit, spend } from './limits.js';

/** A `number` is always whole, and a Fraction never is. */
export type Value = number | Fraction | boolean | string | Hand;

export const isHand = (value: Value | undefined): value is Hand =>
  typeof value === 'object' && 'items' in value;

/** Equal values have equal keys. */
export const keyOf = (value: Value | undefined): number | boolean | string | undefined =>
  typeof value !== 'object' ? value : isHand(value) ? value.key : value.toFraction();

export function keyOfAll(values: readonly (Value | undefined)[]): string {
  let key = '';
  for (const value of values) key += `${keyOf(value)}\0`;
  return key;
}

export function spell(value: Value): string {
  if (isHand(value)) return value.items.map(({ label }) => label).join(', ') || 'nothing';
  return typeof value === 'string' ? `"${value}"` : `${keyOf(value)}`;
}

export function sized(whole: number): number {
  if (whole > 1e15 || whole < -1e15) checkLimit('size', Math.abs(whole));
  // Adding 0 turns −0 into 0.
  return whole + 0;
}

export function simplest(fraction: Fraction): number | Fraction {
  const whole = sized(Number((fraction.s * fraction.n) / fraction.d));
  const digits = fraction.d.toString(16).length * 1.2;
  checkLimit('digits', digits);
  spend(1_500 + 20 * digits ** 2);
  return fraction.d === 1n ? whole : fraction;
}

/** A short decimal is taken as it was typed. A longer one came from a division, which Fraction undoes. */
export function exactly(number: number): number | Fraction {
  if (Number.isInteger(number)) return sized(number);
  return simplest(new Fraction(/^-?[\d.]{1,15}$/.test(`${number}`) ? `${number}` : number));
}

/** True and false count as 1 and 0. */
export function asNumber(value: Value): number | Fraction {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value !== 'string' && !isHand(value)) return value;
  throw new DiceError(
    'not-a-number',
    `${spell(value)} is text, where a number belongs`,
    'name a field that holds a number, as in @card.value, or compare the text, as in count(@hand.name = "Ace")',
  );
}

export function asWhole(value: Value): number {
  const number = asNumber(value);
  if (typeof number === 'number') return number;
  throw new DiceError(
    'dice-invalid',
    `${spell(number)} is not a whole number, and one belongs here`,
    'round it with floor( ), ceil( ) or round( )',
  );
}

export const isTrue = (value: Value): boolean => asNumber(value) !== 0;
