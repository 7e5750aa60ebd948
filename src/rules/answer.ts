import Fraction from 'fraction.js';
import { Problem } from '../diagnostics/problem.js';
import { isSteps } from '../dice/chains/steps.js';
import { spendOnTask } from '../dice/limits.js';
import { inRange, type Range } from '../dice/range.js';
import { certain, chanceOf, type Distribution, meanOf, measure, type Weighted } from '../dice/weighted.js';
import { type Data, dotted, isGroup } from '../schema/data.js';
import { type Answer, answerFor } from './fact.js';
import { type FieldOdds, type Mechanic, outcomeNamed, type Results } from './mechanic.js';

/** Each outcome is looked at, and a fraction is put in lowest terms, which is quadratic in its digits. */
const costOfReading = ({ outcomes, total }: Weighted<unknown>, each: number): number =>
  5_000 + outcomes.length * each + total.toString(16).length ** 2;

// A table of totals asks for the same field once in each cell.
const answers = new WeakMap<Results, Map<string, Answer | undefined>>();

/** Computes one field over all of a mechanic's possible results. Returns undefined if there is no such field. */
export function answerFrom(mechanic: Mechanic, results: Results, field: string): Answer | undefined {
  const known = answers.get(results) ?? new Map();
  if (!known.has(field)) answers.set(results, known.set(field, readField(mechanic, results, field)));
  return known.get(field);
}

const isNumeric = (part: unknown): boolean =>
  ['number', 'boolean'].includes(typeof part) || part instanceof Fraction;

function numberFrom(odds: FieldOdds): Answer {
  const exact = {
    ...odds,
    outcomes: odds.outcomes.map((part) => (part instanceof Fraction ? part : Number(part))),
  };
  const totals = measure(exact, Number);
  if (totals.outcomes.length > 1) return { kind: 'number', value: meanOf(exact), odds: totals };
  return { kind: 'number', value: new Fraction(exact.outcomes[0] as Fraction) };
}

function readField(mechanic: Mechanic, results: Results, field: string): Answer | undefined {
  const outcome = outcomeNamed(mechanic, field);
  const odds = results.oddsOf(outcome === undefined ? field : 'outcome');
  if (!odds) return outcome === undefined ? undefined : { kind: 'chance', value: new Fraction(0) };
  if (isSteps(odds)) return { kind: 'number', value: odds.mean(), odds };
  spendOnTask(costOfReading(odds, 600));
  if (outcome !== undefined) return { kind: 'chance', value: chanceOf(odds, (name) => name === outcome) };
  const parts = odds.outcomes;
  if (!parts.every((part) => typeof part === 'boolean')) {
    if (parts.every(isNumeric)) return numberFrom(odds);
  } else if (mechanic.rolls) {
    const totals = field === 'total' ? measure(odds, Number) : undefined;
    return { kind: 'chance', value: chanceOf(odds, Boolean), totals };
  }
  if (field === '' && isGroup(parts[0])) return undefined;
  if (new Set(parts.map((part) => JSON.stringify(part))).size === 1) return answerFor(parts[0] as Data);
  throw new Problem(
    'not-one-value',
    `${dotted(mechanic.name, field)} depends on the dice, and has no average`,
    {
      hint: 'name an outcome or a number, or use it inside :::example',
    },
  );
}

export function distributionOf(name: string, answer: Answer): Distribution {
  if (answer.kind === 'number') return answer.odds ?? certain(answer.value.valueOf());
  if (answer.kind === 'chance' && answer.totals) return answer.totals;
  throw new Problem('not-a-number', `${name} has no totals`, { hint: 'name a number that the dice decide' });
}

export function chanceOfTotal(name: string, answer: Answer, total: Range): Answer {
  const whole = distributionOf(name, answer);
  const odds = isSteps(whole)
    ? whole.upTo(Math.max(0, Number.isFinite(total.max) ? total.max + 1 : total.min))
    : whole;
  spendOnTask(costOfReading(odds, 40));
  return { kind: 'chance', value: chanceOf(odds, (number) => inRange(number, total)) };
}
