import Fraction from 'fraction.js';
import { Problem } from '../diagnostics/problem.js';
import { suggest } from '../diagnostics/suggest.js';
import { decimal, percent } from '../dice/chance.js';
import { parseRange } from '../dice/range.js';
import { capitalize } from '../locale/casing.js';
import { inWords, type Speller } from '../locale/number-words.js';
import { ordinalEnding, writeDigits } from '../locale/numbers.js';
import { valuePhrases } from '../locale/phrases/values.js';
import { filled, intlTag } from '../locale/tags.js';
import type { Data } from '../schema/data.js';
import { isGroup, isList } from '../schema/data.js';
import { type Answer, answerFor, type Fact, numberOf, type Quantity } from './fact.js';
import { leadText } from './rolls/lead-text.js';

export const STYLES = [
  'number',
  'signed',
  'percent',
  'fraction',
  'one-in',
  'words',
  'Words',
  'ordinal',
  'count',
  'or',
] as const;

export type Style = (typeof STYLES)[number];

export interface Format {
  as?: Style;
  /** Digits after the decimal point. */
  digits?: number;
  /** A tag such as `pt-BR`. A fact is printed in its own language unless this names another. */
  language?: string;
}

const MAX_DIGITS = 12;

/** Reads `as=` and `digits=`. */
export function readFormat({ as, digits }: Record<string, string | undefined>): Format {
  const style = STYLES.find((known) => known === as);
  if (as !== undefined && !style) {
    throw new Problem('bad-option', `there is no format "${as}"`, { hint: suggest(as, STYLES) });
  }
  if (digits !== undefined && !(/^\d+$/.test(digits) && Number(digits) <= MAX_DIGITS)) {
    throw new Problem('bad-option', `digits cannot be "${digits}"`, { hint: `give 0 to ${MAX_DIGITS}` });
  }
  return { as: style, digits: digits === undefined ? undefined : Number(digits) };
}

/** `as=count` turns a list into its length. */
export function countOf(fact: Fact): Fact {
  if (fact.kind === 'data' && typeof fact.value === 'object') {
    const value = new Fraction(Object.keys(fact.value).length);
    // A list and its length are two facts, and need two keys.
    return { ...fact, inputs: { ...fact.inputs, as: 'count' }, kind: 'number', value, style: undefined };
  }
  throw new Problem('bad-option', `${fact.name} is not a list`, { hint: 'remove as=count' });
}

export function formatFact(fact: Fact, format: Format = {}): string {
  const { as = fact.style, digits, language = fact.language } = format;
  if (as === 'count') return formatFact(countOf(fact), { language });
  if (fact.kind === 'data' && (as === 'percent' || as === 'fraction')) numberOf(fact);
  return fact.label ?? leadText(fact, language) ?? formatAnswer(fact, { as, digits, language }, inWords);
}

export const formatData = (data: Data, format: Format = {}): string =>
  formatAnswer(answerFor(data), format, inWords);

/** The caller supplies the number words, so that the web edition's script need not carry every language's. */
export function formatAnswer(answer: Answer, format: Format, spell: Speller): string {
  const { language } = format;
  if (answer.kind !== 'data') {
    const as = format.as ?? (answer.kind === 'chance' ? 'percent' : 'number');
    return formatNumber(answer, { ...format, as }, spell).replace(/^-/, '−');
  }
  const { value } = answer;
  const formatPart = (part: Data): string => formatAnswer(answerFor(part), format, spell);
  if (typeof value === 'boolean') return valuePhrases(language)[value ? 'yes' : 'no'];
  if (isList(value)) {
    const type = format.as === 'or' ? 'disjunction' : 'conjunction';
    return new Intl.ListFormat(intlTag(language), { type }).format(value.map(formatPart));
  }
  if (isGroup(value)) return Object.values(value).map(formatPart).join(', ');
  if (format.as === 'Words') return capitalize(value);
  // Digits that were quoted as text, such as a year or a code, are left as typed.
  return parseRange(value) && !/^\d+$/.test(value) ? typesetRange(value, language) : value;
}

/** A range as a typesetter would set it: 7–9, 6−, −1 to 3. */
export function typesetRange(text: string, language?: string): string {
  const [low = '', high] = text
    .replace(/(?<=\d)-(?=\d)/, '–')
    .replaceAll('-', '−')
    .split('..')
    .map((end) => writeDigits(end, language));
  return high === undefined ? low : filled(valuePhrases(language).range, { low, high });
}

/** A short decimal such as 0.125 prints whole; any other is rounded, but never to nothing or to a certainty. */
function inDecimals(quantity: Quantity, asked: number | undefined): string {
  const { kind, value } = quantity;
  const isAverage = quantity.kind === 'number' && quantity.odds !== undefined;
  const misleads = (digits: number): boolean =>
    value.d > 1n && (kind === 'chance' ? /^[01](\.0*)?$/ : /^0(\.0*)?$/).test(decimal(value, digits));
  if (asked !== undefined) {
    if (kind !== 'chance' || !misleads(asked)) return decimal(value, asked);
    const step = new Fraction(1n, 10n ** BigInt(asked));
    return value.lt(0.5) ? `<${decimal(step, asked)}` : `>${decimal(step.neg().add(1), asked)}`;
  }
  let digits = !isAverage && 1_000_000n % value.d === 0n ? 6 : 2;
  if (misleads(digits)) {
    while (digits < MAX_DIGITS && misleads(digits)) digits++;
    if (misleads(digits)) return inDecimals({ kind: 'chance', value: value.abs() }, digits);
    digits++;
  }
  // An average keeps a last zero only if it is rounded: 3.5 is exact, and 4.10 is not.
  const isRounded = isAverage && 10n ** BigInt(digits) % value.d !== 0n;
  return isRounded ? decimal(value, digits) : decimal(value, digits).replace(/\.?0+$/, '');
}

/** "1 in 1" is a certainty, so a chance that is not gets the digits to show it. */
function asOneIn(value: Fraction, { digits: asked, language }: Format): string {
  const { never, oneIn } = valuePhrases(language);
  if (value.n === 0n) return never;
  let digits = asked ?? 2;
  while (value.lt(1) && digits < MAX_DIGITS && Number(decimal(value.inverse(), digits)) === 1) digits++;
  const text = decimal(value.inverse(), digits);
  return filled(oneIn, {
    count: writeDigits(asked === undefined ? text.replace(/\.?0+$/, '') : text, language),
  });
}

function formatNumber(quantity: Quantity, { as, digits, language }: Format, spell: Speller): string {
  const { value } = quantity;
  if (as === 'percent') return writeDigits(percent(value, digits), language);
  if (as === 'fraction') return value.toFraction();
  if (as === 'one-in')
    return asOneIn(value, {
      digits: digits ?? ('odds' in quantity && quantity.odds ? 2 : undefined),
      language,
    });
  const plain = writeDigits(inDecimals(quantity, digits), language);
  if (as === 'signed') return value.gt(0) && /^\d/.test(plain) ? `+${plain}` : plain;
  const whole = value.valueOf();
  if (value.d !== 1n || !Number.isSafeInteger(whole)) return plain;
  if (as === 'ordinal') return writeDigits(`${whole}`, language) + ordinalEnding(whole, language);
  if (as === 'words') return spell(whole, language) ?? plain;
  return as === 'Words' ? capitalize(spell(whole, language) ?? plain) : plain;
}
