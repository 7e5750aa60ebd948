import type Fraction from 'fraction.js';
import { Problem } from '../diagnostics/problem.js';
import { decimal } from '../dice/chance.js';
import { parseRange, plainDashes } from '../dice/range.js';
import { isList } from './data.js';
import { answerFor, type Fact } from './fact.js';
import { formatData, formatFact } from './format.js';
import { inDigits, readNumbers, type TypedNumber } from './typed-number.js';

/** Compares an author's words with a fact. Gives nothing if they agree, or else what the rules say, in like form. */
export function disagreement(typed: string, fact: Fact): string | undefined {
  if (fact.kind === 'data') return dataAgrees(typed, fact) ? undefined : formatFact(fact);
  if (fact.kind === 'chance' && fact.value.d === 1n && /^yes$/i.test(typed)) return disagreement('1', fact);
  if (/^[-–—]$/.test(typed.trim())) return disagreement('0', fact);
  const [read, ...others] = readNumbers(typed);
  if (!read || others.length > 0) {
    throw new Problem(
      'unreadable-number',
      `"${typed}" holds ${read ? 'more than one' : 'no'} number to check`,
      {
        hint: `mark just one number, such as 3, +3, three, 1/6 or 16.7%; the rules give ${formatFact(fact)}`,
      },
    );
  }
  const number = isPercentage(fact, read) ? { ...read, percent: false, digits: undefined } : read;
  if (numberAgrees(number, fact.value, fact.kind === 'chance')) return undefined;
  if (number.percent) return formatFact(fact, { as: 'percent', digits: number.digits });
  if (
    number.digits !== undefined &&
    decimal(fact.value, number.digits) !== decimal(number.value, number.digits)
  )
    return formatFact(fact, { as: 'number', digits: number.digits });
  if (fact.value.d === 1n)
    return formatData(fact.value.valueOf(), { as: number.signed ? 'signed' : 'number' });
  return fact.value.d < 100_000n ? `${fact.value.toFraction()} (${formatFact(fact)})` : formatFact(fact);
}

/** A skill of 20 may be typed as 20%, and a multiplier of 2 as 200%. The nearer reading is meant. */
const isPercentage = (fact: Fact, { percent, value }: TypedNumber): boolean =>
  percent && fact.kind === 'number' && fact.value.d === 1n && value.abs().lt(fact.value.abs().mul(10));

function numberAgrees(
  { value, percent, digits, bound }: TypedNumber,
  exact: Fraction,
  isChance: boolean,
): boolean {
  const truth = percent ? exact.mul(100) : exact;
  if (bound) return bound === '<' ? truth.lt(value) : truth.gt(value);
  // Rounding may not turn the unlikely into the impossible, nor the likely into the certain.
  const absolute = (percent || isChance) && (value.equals(0) || value.equals(percent ? 100 : 1));
  if (digits === undefined || absolute) return value.equals(truth);
  return decimal(truth, digits) === decimal(value, digits);
}

const comparable = (text: string): string =>
  inDigits(plainDashes(text).normalize('NFKC')).replace(/[‘’]/g, "'").replace(/\s+/g, '');

/** "7 to 9", "10 or more" and "6 or less" as ranges are typed. */
const asRange = (text: string): string =>
  comparable(text)
    .replace(/or(more|higher|above|better)$|andup$/, '+')
    .replace(/or(less|lower|under|fewer)$/, '-')
    .replace('to', '..');

function dataAgrees(typed: string, fact: Fact & { kind: 'data' }): boolean {
  const { value } = fact;
  if (typeof value === 'boolean')
    return (value ? /^(yes|true|always|✓)$/i : /^(no|false|never|[-–—]?)$/i).test(typed);
  if (isList(value)) {
    const items = typed.split(/\s*,\s*(?:(?:and|or)\s+)?|\s+(?:and|or)\s+/);
    const each = (item: string, index: number): boolean =>
      disagreement(item, { ...fact, ...answerFor(value[index] ?? '') }) === undefined;
    if (items.length === value.length && items.every(each)) return true;
  }
  const range = typeof value === 'string' && parseRange(value);
  if (range) {
    const stated = parseRange(asRange(typed));
    return stated?.min === range.min && stated.max === range.max;
  }
  return [formatData(value), fact.label].some(
    (text) => text !== undefined && comparable(text) === comparable(typed),
  );
}
