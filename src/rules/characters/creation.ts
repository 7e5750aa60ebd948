// Creation rules that need no code: `characters:` in rules.yaml.

import { suggest } from '../../diagnostics/suggest.js';
import { NAME } from '../../dice/notation/scanner.js';
import { inRange, type Range, spellRange } from '../../dice/range.js';
import { asNumber, spell, type Value } from '../../dice/value.js';
import { inEnglishWords } from '../../locale/number-words.js';
import { type Data, dig, type Group, pathOf } from '../../schema/data.js';
import { lookupIn, withChoices } from '../expressions/at-names.js';
import { conditionOf, rangeOf } from '../expressions/outcomes.js';
import { asData, type Path, Scope, type Setting } from '../expressions/scope.js';
import { answerFor } from '../fact.js';
import { formatAnswer } from '../format.js';
import type { CharacterSpec } from '../game.js';
import { readInputs } from '../inputs.js';
import type { Mechanic } from '../mechanic.js';
import { namesIn, rangeFormula } from '../rolls/quotes.js';
import type { CreationSpec } from '../rules-schema.js';
import { unmarked } from './paths.js';

const ONE_NAME = new RegExp(`^${NAME.source}$`, 'u');
const NO_DICE = 'use only numbers and @names here, or put the dice inside average( )';

const fixedValue = (typed: string, scope: Scope, path: Path): Value =>
  scope.fixed(scope.parse(typed, path), path, NO_DICE);

/** A broken rule: a condition, or a sum that is outside its range. */
export type Breach = { condition: string } | { of: string; sum: Value; range: Range };

/** Puts a breach in words. `shown` gives the value of an @name. */
export type Describe = (breach: Breach, shown: (name: string) => string) => string;

const forAuthor: Describe = (breach) =>
  'condition' in breach
    ? `${breach.condition} does not hold`
    : `${breach.of} is ${spell(breach.sum)}, and must be ${spellRange(breach.range)}`;

export const withNames = (text: string, replace: (name: string) => string): string =>
  text.replace(new RegExp(NAME, 'gu'), (name) => replace(name.slice(1)));

/** The @names that the rules expect a character to have, though they are not among its `fields`. */
export function undeclaredNames({ fields, check, derive }: CreationSpec, values: Group): string[] {
  const named = namesIn(JSON.stringify([check, derive]));
  return [...new Set(named)].filter(
    (name) => ![fields, derive, values].some((own) => Object.hasOwn(own, name)),
  );
}

function checkSayings(spec: CreationSpec, setting: Setting): void {
  const scope = new Scope(setting, {}, {});
  const own = [...Object.keys({ ...spec.fields, ...spec.derive }), ...undeclaredNames(spec, setting.values)];
  const lookup = lookupIn({}, {}, setting.values, () => own);
  const checkAll = (path: Path, says: CreationSpec['says'] = {}): void => {
    for (const [rule, sentence] of Object.entries(says)) {
      if (!Object.hasOwn(spec.check, rule)) {
        const hint = suggest(rule, Object.keys(spec.check), 'add it under check');
        throw scope.problem([...path, rule], 'unknown-name', `there is no creation rule "${rule}"`, hint);
      }
      scope.guarded([...path, rule], () =>
        withNames(sentence, (name) => {
          if (!own.includes(pathOf(name)[0] as string)) lookup(name);
          return '';
        }),
      );
    }
  };
  checkAll(['says'], spec.says);
  for (const [language, { says }] of Object.entries(spec.translations ?? {}))
    checkAll(['translations', language, 'says'], says);
}

export function creationRules(
  spec: CreationSpec,
  setting: Setting,
  language: string,
  describe = forAuthor,
): CharacterSpec<Group> {
  const { fields, check, says = {}, derive } = spec;
  checkSayings(spec, setting);
  const undeclared = undeclaredNames(spec, setting.values);
  const withDerived = (character: Group): Group => {
    const whole: Record<string, Data> = { ...character };
    for (const name of undeclared)
      if (Object.hasOwn(whole, name)) whole[name] = unmarked(whole[name] as Data);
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

  function breachOf(rule: CreationSpec['check'][string], scope: Scope, path: Path): Breach | undefined {
    if (typeof rule === 'string')
      return scope.fixed(conditionOf(rule, scope, path), path, NO_DICE) ? undefined : { condition: rule };
    const sum = scope.guarded(path, () => asNumber(fixedValue(rule.of, scope, path)));
    const range = rangeOf(rule.is, scope, path);
    return inRange(sum.valueOf(), range) ? undefined : { of: rule.of, sum, range };
  }

  return {
    fields: specs,
    derive: withDerived,
    check(character, refuse) {
      const whole = withDerived(character);
      const scope = new Scope(setting, fields, whole);
      const shown = (name: string): string => {
        // A choice from a list is shown by its name, and not as the whole item.
        const value = dig(whole, pathOf(name)) ?? lookupIn(whole, fields, setting.values)(name);
        return formatAnswer(answerFor(value as Data), { language }, inEnglishWords);
      };
      for (const [name, rule] of Object.entries(check)) {
        const breach = breachOf(rule, scope, ['check', name]);
        if (!breach) continue;
        const named = namesIn(typeof rule === 'string' ? rule : rule.of).filter(
          (field) => field in character,
        );
        const message = Object.hasOwn(says, name)
          ? scope.guarded(['says', name], () => withNames(says[name] as string, shown))
          : describe(breach, shown);
        refuse(name, message, named.slice(0, 1));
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
