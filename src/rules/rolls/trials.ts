// Faults of the rules are found when a book loads, whether or not its text asks about those inputs.
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { asTask } from '../../dice/limits.js';
import { numbersIn } from '../../dice/range.js';
import type { Choice } from '../../schema/data.js';
import type { Inputs } from '../game.js';
import { type Input, sampleOf } from '../inputs.js';
import type { Mechanic, Results } from '../mechanic.js';

const MAX_TRIALS = 64;
const OPEN_END_REACH = 5;
const TRIAL_STEPS = 5e8;

function trialValues(input: Input, most: number): readonly Choice[] {
  if ('choices' in input) return input.choices;
  const { min, max } = input.range;
  const from = Number.isFinite(min) ? min : max - OPEN_END_REACH;
  const to = Number.isFinite(max) ? max : min + OPEN_END_REACH;
  const count = Math.min(to - from + 1, most);
  if (count === 1) return [sampleOf(input)];
  return numbersIn({ min: 0, max: count - 1 }).map(
    (step) => from + Math.round((step * (to - from)) / (count - 1)),
  );
}

/** Inputs to try a roll at when it is loaded: all of them if they are few, else a spread that includes the ends. */
function trialInputs(inputs: readonly Input[]): Inputs[] {
  const most = Math.max(2, Math.floor(MAX_TRIALS ** (1 / inputs.length)));
  return inputs.reduce<Inputs[]>(
    (partial, input) =>
      trialValues(input, most)
        .flatMap((value) => partial.map((given) => ({ ...given, [input.name]: value })))
        .slice(0, MAX_TRIALS * 4),
    [{}],
  );
}

/** Throws the first fault. A result that is only too large is left until the text asks for it, unless the very first is. */
export function tryMechanic(
  mechanic: Mechanic,
  resultsAt: (inputs: Inputs) => Results,
  report: Report,
): void {
  const [first = {}, ...others] = trialInputs(mechanic.inputs);
  const fieldsOf = ({ fields }: Results): string[] => [
    ...(mechanic.outcomes.length > 0 ? ['outcome'] : []),
    ...fields,
  ];
  const opening = resultsAt(first);
  opening.oddsOf(fieldsOf(opening)[0] ?? '');
  for (const { place, code, message, hint } of opening.warnings ?? [])
    if (place) report.warn(place, code, message, hint);

  const unseen = new Set(mechanic.outcomes);
  const tryAll = (): boolean => {
    for (const inputs of [first, ...others]) {
      const results = resultsAt(inputs);
      for (const field of fieldsOf(results)) {
        const odds = results.oddsOf(field);
        if (field === 'outcome') for (const outcome of odds?.outcomes ?? []) unseen.delete(outcome as string);
      }
    }
    return true;
  };
  try {
    if (!asTask(TRIAL_STEPS, tryAll, () => false)) return;
  } catch (error) {
    if (error instanceof Problem && error.code === 'dice-limit') return;
    throw error;
  }
  for (const outcome of unseen) {
    const place = mechanic.placeOfOutcome?.(outcome);
    const hint = mechanic.isTable
      ? 'check its range against the dice'
      : 'the first outcome that holds is the result, so put a narrow one, such as a critical, above a wide one';
    if (place) report.warn(place, 'unreachable-outcome', `"${outcome}" never comes up`, hint);
  }
}
