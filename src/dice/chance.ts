/** A sign, numerator and denominator. Unlike a Fraction it need not be in lowest terms, which saves time. */
export interface Ratio {
  s: bigint;
  n: bigint;
  d: bigint;
}

/** Rounds half away from zero, in whole numbers, so that no float decides a digit. */
export function decimal({ s, n, d }: Ratio, digits: number): string {
  const scaled = (n * 10n ** BigInt(digits) * 2n + d) / (d * 2n);
  const text = scaled.toString().padStart(digits + 1, '0');
  const sign = s < 0n && scaled > 0n ? '-' : '';
  return digits === 0 ? sign + text : `${sign}${text.slice(0, -digits)}.${text.slice(-digits)}`;
}

/** Only the impossible prints as 0% and only the certain as 100%. */
export function percent({ s, n, d }: Ratio, digits = 1): string {
  const text = decimal({ s, n: n * 100n, d }, n % d === 0n ? 0 : digits);
  const step = 10 ** -digits;
  if (Number(text) === 0 && n > 0n) return `<${step.toFixed(digits)}%`;
  if (Number(text) === 100 && n < d) return `>${(100 - step).toFixed(digits)}%`;
  return `${text}%`;
}

/** For drawing only. Dividing the parts as floats would overflow with many dice. */
export const approximate = (value: Ratio): number => Number(decimal(value, 12));
