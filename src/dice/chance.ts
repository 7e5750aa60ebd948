import type Fraction from 'fraction.js';

/** Rounds half away from zero, in whole numbers, so that no float decides a digit. */
export function decimal(value: Fraction, digits: number): string {
  const scaled = (value.n * 10n ** BigInt(digits) * 2n + value.d) / (value.d * 2n);
  const text = scaled.toString().padStart(digits + 1, '0');
  const sign = value.s < 0 && scaled > 0n ? '-' : '';
  return digits === 0 ? sign + text : `${sign}${text.slice(0, -digits)}.${text.slice(-digits)}`;
}

/** Only the impossible prints as 0% and only the certain as 100%. */
export function percent(chance: Fraction, digits = 1): string {
  if (chance.d === 1n) return `${chance.mul(100).toFraction()}%`;
  const text = decimal(chance.mul(100), digits);
  const step = 10 ** -digits;
  if (Number(text) === 0) return `<${step.toFixed(digits)}%`;
  if (Number(text) === 100 && chance.lt(1)) return `>${(100 - step).toFixed(digits)}%`;
  return `${text}%`;
}

/** For drawing only. Dividing the parts as floats would overflow with many dice. */
export const approximate = (value: Fraction): number => Number(decimal(value, 12));
