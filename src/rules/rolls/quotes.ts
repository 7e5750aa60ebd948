// What the text may quote about a roll itself.
import type { Place } from '../../diagnostics/diagnostic.js';
import { NAME } from '../../dice/notation/parse.js';
import { spellRange } from '../../dice/range.js';
import { certain } from '../../dice/weighted.js';
import { type Group, pathOf } from '../../schema/data.js';
import type { Inputs } from '../game.js';
import type { Mechanic } from '../mechanic.js';
import { lookupIn } from './at-names.js';
import { rangeOf } from './outcomes.js';
import type { RollSpec } from './schema.js';

const rangesOf = ({ outcomes = {} }: RollSpec): [string, string][] =>
  Object.entries(outcomes).filter((entry): entry is [string, string] => typeof entry[1] === 'string');

/** `move.dice`, and `move.outcomes.miss` for a range. */
export const rollData = (spec: RollSpec): Group => ({
  dice: spec.dice,
  outcomes: Object.fromEntries(rangesOf(spec)),
});

/** The first part of each @name in some text. */
export const namesIn = (text: string): string[] =>
  (text.match(new RegExp(NAME, 'gu')) ?? []).map((name) => pathOf(name.slice(1))[0] as string);

/** A range such as "@skill-" is quoted as worked out, so it is a formula of the inputs that it names. */
export function rangeFormulas(roll: Mechanic, spec: RollSpec, values: Group, place: Place): Mechanic[] {
  return rangesOf(spec)
    .filter(([, typed]) => /[@(]/.test(typed))
    .map(([outcome, typed]) => {
      const play = (given: Inputs): string => {
        const range = rangeOf(typed, lookupIn(given, spec.inputs, values), place);
        return range.min <= range.max ? spellRange(range) : 'none';
      };
      return {
        ...roll,
        name: `${roll.name}.outcomes.${outcome}`,
        inputs: roll.inputs.filter(({ name }) => namesIn(typed).includes(name)),
        outcomes: [],
        rolls: false,
        play,
        odds: (given) => certain(play(given)),
      };
    });
}
