import { numbersIn } from '../../dice/range.js';
import type { Choice } from '../../schema/data.js';
import type { Inputs } from '../game.js';
import { type Input, sampleOf } from '../inputs.js';

const MAX_TRIALS = 64;
const OPEN_END_REACH = 5;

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
export function trialInputs(inputs: readonly Input[]): Inputs[] {
  const most = Math.max(2, Math.floor(MAX_TRIALS ** (1 / inputs.length)));
  return inputs.reduce<Inputs[]>(
    (partial, input) =>
      trialValues(input, most)
        .flatMap((value) => partial.map((given) => ({ ...given, [input.name]: value })))
        .slice(0, MAX_TRIALS * 4),
    [{}],
  );
}
