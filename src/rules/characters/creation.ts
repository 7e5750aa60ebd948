// Creation rules that need no code: `characters:` in rules.yaml.
import { NAME } from '../../dice/notation/scanner.js';
import { inRange, spellRange } from '../../dice/range.js';
import { asNumber, spell, type Value } from '../../dice/value.js';
import type { Data, Group } from '../../schema/data.js';
import { lookupIn, withChoices } from '../expressions/at-names.js';
import { conditionOf, rangeOf } from '../expressions/outcomes.js';
import { asData, type Path, Scope, type Setting } from '../expressions/scope.js';
import type { CharacterSpec } from '../game.js';
import { readInputs } from '../inputs.js';
import type { Mechanic } from '../mechanic.js';
import { namesIn, rangeFormula } from '../rolls/quotes.js';
import type { CreationSpec } from '../rules-schema.js';

const ONE_NAME = new RegExp(`^${NAME.source}$`, 'u');
const NO_DICE = 'use only numbers and @names here, or put the dice inside average( )';

const fixedValue = (typed: string, scope: Scope, path: Path): Value =>
  scope.fixed(scope.parse(typed, path), path, NO_DICE);

export function creationRules(
  { fields, check, derive }: CreationSpec,
  setting: Setting,
): CharacterSpec<Group> {
  const withDerived = (character: Group): Group => {
    const whole: Record<string, Data> = { ...character };
    const scope = new Scope(setting, fields, whole);
    for (const [name, typed] of Object.entries(derive)) {
      const path = ['derive', name];
      whole[name] = ONE_NAME.test(typed)
        ? scope.guarded(path, () => lookupIn(whole, fields, setting.values)(typed.slice(1)) as Data)
        : asData(fixedValue(typed, scope, path));
    }
    return whole;
  };
  const specs = new Scope(setting, {}, {}).guarded(['fields'], () => {
    const chosen = withChoices(fields, setting.values);
    // A default that its field refuses is a fault of the rules, not of the first character.
    readInputs(chosen);
    return chosen;
  });

  function faultIn(rule: CreationSpec['check'][string], scope: Scope, path: Path): string | undefined {
    if (typeof rule === 'string')
      return scope.fixed(conditionOf(rule, scope, path), path, NO_DICE) ? undefined : `${rule} does not hold`;
    const sum = scope.guarded(path, () => asNumber(fixedValue(rule.of, scope, path)));
    const range = rangeOf(rule.is, scope, path);
    return inRange(sum.valueOf(), range)
      ? undefined
      : `${rule.of} is ${spell(sum)}, and must be ${spellRange(range)}`;
  }

  return {
    fields: specs,
    derive: withDerived,
    check(character, refuse) {
      const scope = new Scope(setting, fields, withDerived(character));
      for (const [name, rule] of Object.entries(check)) {
        const fault = faultIn(rule, scope, ['check', name]);
        const named = namesIn(typeof rule === 'string' ? rule : rule.of).filter(
          (field) => field in character,
        );
        if (fault) refuse(name, fault, named.slice(0, 1));
      }
    },
  };
}

/** `characters.check.points` quotes the range that a rule allows. */
export function creationQuotes({ fields, check }: CreationSpec, setting: Setting): Mechanic[] {
  const owner = {
    inputs: new Scope(setting, {}, {}).guarded(['fields'], () =>
      readInputs(withChoices(fields, setting.values)),
    ),
    specs: fields,
    setting,
  };
  return Object.entries(check).flatMap(([name, rule]) =>
    typeof rule === 'string' ? [] : rangeFormula(`characters.check.${name}`, rule.is, owner, ['check', name]),
  );
}
