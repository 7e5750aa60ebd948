// The exact odds of a mechanic, as text that is ready to show. It needs no document, so a worker can run it.
import Fraction from 'fraction.js';
import { isSteps } from '../../dice/chains/steps.js';
import { approximate, percent } from '../../dice/chance.js';
import { inLowestTerms } from '../../dice/lowest-terms.js';
import { addWeight, each } from '../../dice/weighted.js';
import { writeDigits } from '../../locale/numbers.js';
import { answerFrom } from '../../rules/answer.js';
import type { FieldOdds, Mechanic, Results } from '../../rules/mechanic.js';
import type { Data } from '../../schema/data.js';
import type { Wording } from './wording.js';

const MAX_ROWS = 200;

export interface Odds {
  /** The results that have odds, and the one that these are for. */
  fields: string[];
  field: string;
  rows: { text: string; percent: string; exact: string; share: number }[];
  /** Only the likeliest rows are given. */
  isCut: boolean;
  average?: string;
}

/** In order: the outcome, the total, then any others that depend on the dice. `chosen` is the author's own list. */
export function fieldsToOffer(
  { outcomes }: Mechanic,
  results: Results,
  chosen?: readonly string[],
): string[] {
  const fields = results.fields.toSorted((a, b) => Number(b === 'total') - Number(a === 'total'));
  const outcome = outcomes.length > 0 || results.oddsOf('outcome') !== undefined ? ['outcome'] : [];
  if (chosen)
    return chosen.flatMap((name) => [...outcome, ...fields].filter((one) => (one || 'result') === name));
  const offered = [...outcome, ...fields.filter((field) => !results.isFixed?.(field))];
  return offered.length > 0 ? offered : fields;
}

/** The weight of each value, by its JSON. `listed` come first, even if they never come up. */
export function weightsOf(odds: FieldOdds, listed: readonly string[] = []): Map<string, bigint> {
  const weights = new Map<string, bigint>(listed.map((outcome) => [JSON.stringify(outcome), 0n]));
  each(odds, (value, weight) =>
    addWeight(weights, JSON.stringify(value instanceof Fraction ? value.valueOf() : (value ?? null)), weight),
  );
  return weights;
}

const rank = (data: Data | undefined): number =>
  typeof data === 'number' || typeof data === 'boolean' ? Number(data) : -Number.MAX_VALUE;

/** Outcomes are in the book's order, and numbers in theirs. */
export function oddsOfField(
  mechanic: Mechanic,
  results: Results,
  field: string,
  wording: Wording,
  language: string,
): Omit<Odds, 'fields'> {
  const odds = results.oddsOf(field) as FieldOdds;
  const all = [...weightsOf(odds, field === 'outcome' ? mechanic.outcomes : [])].map(([json, weight]) => ({
    data: JSON.parse(json) ?? undefined,
    weight,
  }));
  const isCut = all.length > MAX_ROWS;
  const likeliest = isCut ? all.sort((a, b) => Number(b.weight - a.weight)).slice(0, MAX_ROWS) : all;
  const rows = likeliest.sort((a, b) => rank(a.data) - rank(b.data));
  const weights = rows.map(({ weight }) => weight);
  const fractions = inLowestTerms({ ...odds, weights });
  const [most = 1n] = weights.toSorted((a, b) => Number(b - a));
  const last = isSteps(odds) && odds.isOpen ? odds.outcomes.at(-1) : undefined;
  const isNumber = odds.outcomes.every((value) => typeof value === 'number' || value instanceof Fraction);
  const mean = isNumber && answerFrom(mechanic, results, field);
  return {
    field,
    rows: rows.map(({ data, weight: n }, index) => ({
      text: `${wording.value(field, data)}${last !== undefined && data === last ? '+' : ''}`,
      percent: writeDigits(percent({ s: 1n, n, d: odds.total }), language),
      exact: fractions[index] ?? '',
      share: approximate({ s: 1n, n, d: most }),
    })),
    isCut,
    average: mean ? wording.answer(mean) : undefined,
  };
}
