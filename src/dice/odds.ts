import { inLowestTerms } from './lowest-terms.js';
import { oddsOf } from './notation/odds.js';
import { parseDice } from './notation/parse.js';
import { type Distribution, meanOf } from './weighted.js';

/** Exact fractions, as text: `"1/36"`, or `"7"` for a whole number. */
export interface Odds {
  /** The chance of each total. */
  pmf: Record<string, string>;
  mean: string;
}

export function asOdds(distribution: Distribution): Odds {
  const chances = inLowestTerms(distribution);
  const pmf = Object.fromEntries(
    distribution.outcomes.map((total, index) => [total, chances[index] as string]),
  );
  return { pmf, mean: meanOf(distribution).toFraction() };
}

/** The exact odds of dice notation, such as `'2d6 + @stat'`. `values` gives each `@name`. */
export const odds = (notation: string, values: Record<string, number> = {}): Odds =>
  asOdds(oddsOf(parseDice(notation, (name) => values[name])));
