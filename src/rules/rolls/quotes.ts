// What the text may quote about a roll itself.
import { NAME } from '../../dice/notation/scanner.js';
import { spellRange } from '../../dice/range.js';
import { certain } from '../../dice/weighted.js';
import { type Group, pathOf } from '../../schema/data.js';
import { isCondition, rangeOf } from '../expressions/outcomes.js';
import type { RollSpec, TypedInputs } from '../expressions/schema.js';
import { type Path, Scope, type Setting } from '../expressions/scope.js';
import type { Inputs } from '../game.js';
import type { Input } from '../inputs.js';
import { type Mechanic, resultsIn } from '../mechanic.js';

const rangesOf = ({ outcomes = {} }: RollSpec): [string, string][] =>
  Object.entries(outcomes).filter((entry): entry is [string, string] => typeof entry[1] === 'string');

/** `move.dice`, and `move.outcomes.miss` for a range. */
export const rollData = (spec: RollSpec): Group => ({
  ...(spec.dice !== undefined && { dice: spec.dice }),
  outcomes: Object.fromEntries(rangesOf(spec)),
});

/** The first part of each @name in some text. */
export const namesIn = (text: string): string[] =>
  (text.match(new RegExp(NAME, 'gu')) ?? []).map((name) => pathOf(name.slice(1))[0] as string);

/** A range such as "@skill-" is quoted as worked out, so it is a formula of the inputs that it names. */
export function rangeFormula(
  name: string,
  typed: string,
  owner: { inputs: readonly Input[]; specs: TypedInputs; setting: Setting },
  path: Path,
): Mechanic {
  const play = (given: Inputs): string => {
    const range = rangeOf(typed, new Scope(owner.setting, owner.specs, given), path);
    return range.min <= range.max ? spellRange(range) : 'none';
  };
  return {
    name,
    inputs: owner.inputs.filter((input) => namesIn(typed).includes(input.name)),
    outcomes: [],
    labels: {},
    formats: {},
    rolls: false,
    play,
    odds: (given) => resultsIn(certain(play(given))),
  };
}

export const rangeFormulas = (
  { name, inputs, labels }: Mechanic,
  spec: RollSpec,
  setting: Setting,
): Mechanic[] =>
  rangesOf(spec)
    .filter(([, typed]) => /[@(]/.test(typed) && !isCondition(typed))
    .filter(([, typed]) => !namesIn(typed).some((used) => Object.hasOwn(spec.let ?? {}, used)))
    .map(([outcome, typed]) => ({
      ...rangeFormula(`${name}.outcomes.${outcome}`, typed, { inputs, specs: spec.inputs, setting }, [
        'outcomes',
        outcome,
      ]),
      labels,
    }));
