import { Problem } from '../diagnostics/problem.js';
import { spendOnTask } from '../dice/limits.js';
import { inRange, type Range } from '../dice/range.js';
import { certain, chanceOf, type Distribution, meanOf, measure, type Weighted } from '../dice/weighted.js';
import type { Data } from '../schema/data.js';
import { dig, dotted, isGroup, leafNames, pathOf } from '../schema/data.js';
import { type Answer, answerFor } from './fact.js';
import type { Mechanic } from './mechanic.js';

/** The names of what a mechanic gives, apart from its outcomes. A bare result has the empty name. */
export function fieldsOf(results: Weighted<Data>): string[] {
  const fields = new Set(results.outcomes.flatMap((result) => leafNames(result)));
  fields.delete('outcome');
  return [...fields];
}

/** Each outcome is looked at, and a fraction is put in lowest terms, which is quadratic in its digits. */
const costOfReading = ({ outcomes, total }: Weighted<unknown>, each: number): number =>
  5_000 + outcomes.length * each + total.toString(16).length ** 2;

// A table of totals asks for the same field once in each cell.
const answers = new WeakMap<Weighted<Data>, Map<string, Answer | undefined>>();

/** Computes one field over all of a mechanic's possible results. Returns undefined if there is no such field. */
export function answerFrom(mechanic: Mechanic, results: Weighted<Data>, field: string): Answer | undefined {
  const known = answers.get(results) ?? new Map();
  if (!known.has(field)) answers.set(results, known.set(field, readField(mechanic, results, field)));
  return known.get(field);
}

function readField(mechanic: Mechanic, results: Weighted<Data>, field: string): Answer | undefined {
  spendOnTask(costOfReading(results, 600));
  if (mechanic.outcomes.includes(field)) {
    return { kind: 'chance', value: chanceOf(results, (result) => dig(result, ['outcome']) === field) };
  }
  const path = pathOf(field);
  const parts = results.outcomes.map((result) => dig(result, path));
  if (parts.every((part) => part === undefined)) return undefined;
  if (mechanic.rolls && parts.every((part) => typeof part === 'boolean')) {
    return { kind: 'chance', value: chanceOf(results, (result) => dig(result, path) === true) };
  }
  if (parts.every((part) => typeof part === 'number')) {
    const odds = measure(results, (result) => dig(result, path) as number);
    return odds.outcomes.length === 1
      ? answerFor(parts[0] as number)
      : { kind: 'number', value: meanOf(odds), odds };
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
  throw new Problem('not-a-number', `${name} has no totals`, { hint: 'name a number that the dice decide' });
}

export function chanceOfTotal(name: string, answer: Answer, total: Range): Answer {
  const odds = distributionOf(name, answer);
  spendOnTask(costOfReading(odds, 40));
  return { kind: 'chance', value: chanceOf(odds, (number) => inRange(number, total)) };
}
