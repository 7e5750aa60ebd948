// A rule may pass over an input, as when a choice is allowed only below some score. The reader is told.
import { Problem } from '../../diagnostics/problem.js';
import type { Inputs } from '../../rules/game.js';
import { valuesToTry } from '../../rules/inputs.js';
import type { FieldOdds, Mechanic, Results } from '../../rules/mechanic.js';
import type { Rules } from '../../rules/rules.js';
import { firstValue } from './input-fields.js';
import { weightsOf } from './odds.js';

function sameOdds(mine: FieldOdds | undefined, theirs: FieldOdds | undefined): boolean {
  if (!mine || !theirs) return mine === theirs;
  const [these, those] = [weightsOf(mine), weightsOf(theirs)];
  return [...these.keys(), ...those.keys()].every(
    (value) => (these.get(value) ?? 0n) * theirs.total === (those.get(value) ?? 0n) * mine.total,
  );
}

const sameResults = (mine: Results, theirs: Results): boolean =>
  ['outcome', ...mine.fields, ...theirs.fields].every((field) =>
    sameOdds(mine.oddsOf(field), theirs.oddsOf(field)),
  );

/** The inputs that the reader has changed, and that give the same results at each other value that is tried. */
export function ignoredInputs(rules: Rules, mechanic: Mechanic, inputs: Inputs): string[] {
  const changed = mechanic.inputs.filter((input) => inputs[input.name] !== firstValue(input));
  const ignored = changed.filter((input) => {
    try {
      return [firstValue(input), ...valuesToTry(input)].every((other) =>
        sameResults(
          rules.resultsOf(mechanic, inputs),
          rules.resultsOf(mechanic, { ...inputs, [input.name]: other }),
        ),
      );
    } catch (error) {
      // A value that the rule refuses is one that it reads.
      if (error instanceof Problem) return false;
      throw error;
    }
  });
  return ignored.map(({ name }) => name);
}
