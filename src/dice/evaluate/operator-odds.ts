import { spend } from '../limits.js';
import { mapOdds, mix } from '../mix.js';
import { OPERATORS, type Operator } from '../notation/operators.js';
import { add, higher } from '../pools/combine.js';
import { negate } from '../pools/keep.js';
import { keyOf, sized, type Value } from '../value.js';
import { type Distribution, measure, type Weighted } from '../weighted.js';

/** Ways to join two whole distributions without trying every pair. */
const SHORT_CUTS = new Map<Operator, (a: Distribution, b: Distribution) => Distribution>([
  [OPERATORS['+'], add],
  [OPERATORS['-'], (a, b) => add(a, negate(b))],
  [OPERATORS.max, higher],
  [OPERATORS.min, (a, b) => negate(higher(negate(a), negate(b)))],
]);

const isWide = (odds: Weighted<Value>): boolean =>
  odds.outcomes.length > 1 && odds.outcomes.every((value) => typeof value === 'number');

/** The odds of an operator on one roll, or on two independent ones. */
export function operatorOdds(operator: Operator, a: Weighted<Value>, b?: Weighted<Value>): Weighted<Value> {
  if (!b || b.outcomes.length === 1)
    return mapOdds(a, (x) => operator.run(x, b?.outcomes[0] as Value), keyOf);
  const shortCut = SHORT_CUTS.get(operator.compares ? OPERATORS['-'] : operator);
  if (shortCut && isWide(a) && isWide(b)) {
    spend((a.outcomes.length + b.outcomes.length) * 300);
    const joined = shortCut(measure(a, Number), measure(b, Number));
    for (const end of [0, -1]) sized(joined.outcomes.at(end) as number);
    return operator.compares ? mapOdds(joined, (gap) => operator.run(gap, 0), keyOf) : joined;
  }
  return mix(a, (x) => mapOdds(b, (y) => operator.run(x, y), keyOf), keyOf);
}
