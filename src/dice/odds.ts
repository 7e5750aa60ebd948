import type Fraction from 'fraction.js';
import { inOrder, valueOdds } from './evaluate/program.js';
import { inLowestTerms } from './lowest-terms.js';
import { parseDice } from './notation/parse.js';
import { asNumber, type Value } from './value.js';
import { meanOf, type Weighted } from './weighted.js';

/** Exact fractions, as text: `"1/36"`, or `"7"` for a whole number. */
export interface Odds {
  /** The chance of each total. */
  pmf: Record<string, string>;
  mean: string;
}

export const meanOfValues = (odds: Weighted<Value>): Fraction =>
  meanOf({ ...odds, outcomes: odds.outcomes.map(asNumber) });

export function asOdds(odds: Weighted<Value>): Odds {
  const distribution = inOrder(odds);
  const chances = inLowestTerms(distribution);
  const pmf = Object.fromEntries(
    distribution.outcomes.map((total, index) => [total, chances[index] as string]),
  );
  return { pmf, mean: meanOfValues(odds).toFraction() };
}

/** The exact odds of dice notation, such as `'2d6 + @stat'`. `values` gives each `@name`. */
export const odds = (notation: string, values: Record<string, number> = {}): Odds =>
  asOdds(valueOdds(parseDice(notation, (name) => values[name])));
