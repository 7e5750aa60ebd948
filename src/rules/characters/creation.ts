// Creation rules that need no code: `characters:` in rules.yaml.
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { DiceError } from '../../dice/error.js';
import { type Lookup, NAME, parseDice } from '../../dice/notation/parse.js';
import { inRange, spellRange } from '../../dice/range.js';
import type { Data, Group } from '../../schema/data.js';
import type { CharacterSpec } from '../game.js';
import { readInputs } from '../inputs.js';
import { lookupIn, withChoices } from '../rolls/at-names.js';
import { rangeOf } from '../rolls/outcomes.js';
import { namesIn } from '../rolls/quotes.js';
import type { CreationSpec } from '../rules-schema.js';

const ONE_NAME = new RegExp(`^${NAME.source}$`, 'u');

function sumOf(typed: string, lookup: Lookup): number {
  const expression = parseDice(typed, lookup);
  if (expression.kind === 'number') return expression.value;
  throw new Problem('not-a-number', `"${typed}" rolls dice`, { hint: 'use only numbers and @names here' });
}

function at<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof Problem) throw new Problem(error.code, error.message, { place, ...error.details });
    if (error instanceof DiceError) throw new Problem(error.code, error.message, { place, hint: error.hint });
    throw error;
  }
}

export function creationRules(
  { fields, check, derive }: CreationSpec,
  values: Group,
  placeOf: (...path: string[]) => Place,
): CharacterSpec<Group> {
  const withDerived = (character: Group): Group => {
    const whole: Record<string, Data> = { ...character };
    const lookup = lookupIn(whole, fields, values);
    for (const [name, typed] of Object.entries(derive)) {
      whole[name] = at(placeOf('derive', name), () =>
        ONE_NAME.test(typed) ? (lookup(typed.slice(1)) as Data) : sumOf(typed, lookup),
      );
    }
    return whole;
  };
  const specs = at(placeOf('fields'), () => withChoices(fields, values));
  // A default that its field refuses is a fault of the rules, not of the first character.
  at(placeOf('fields'), () => readInputs(specs));
  return {
    fields: specs,
    derive: withDerived,
    check(character, refuse) {
      const lookup = lookupIn(withDerived(character), fields, values);
      for (const [rule, { of, is }] of Object.entries(check)) {
        const place = placeOf('check', rule);
        const [sum, range] = at(place, () => [sumOf(of, lookup), rangeOf(is, lookup, place)] as const);
        const field = namesIn(of).filter((name) => name in character);
        if (!inRange(sum, range))
          refuse(rule, `${of} is ${sum}, and must be ${spellRange(range)}`, field.slice(0, 1));
      }
    },
  };
}
