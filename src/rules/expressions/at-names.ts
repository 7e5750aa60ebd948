// What an @name stands for in rules.yaml.
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import type { Lookup, ParseOptions } from '../../dice/notation/parse.js';
import type { Choice, Data } from '../../schema/data.js';
import { dig, type Group, isGroup, isList, itemName, leafNames, pathOf } from '../../schema/data.js';
import type { InputSpec, InputSpecs } from '../game.js';
import type { TypedInputs } from './schema.js';

type TypedInput = TypedInputs[string];

/** The value that an input such as `weapon: "@weapons"` takes its choices from. */
export function sourceOf(spec: TypedInput | undefined): string | undefined {
  const typed = isGroup(spec) && 'choices' in spec ? spec.choices : spec;
  return typeof typed === 'string' && typed.startsWith('@') ? typed.slice(1) : undefined;
}

const offered = new WeakMap<object, Map<Choice, Data>>();

/** Each choice that a list or group offers, and what it stands for. */
function choicesIn(values: Group, source: string): Map<Choice, Data> {
  const data = dig(values, pathOf(source));
  if (data === undefined) throw unknownName(source, leafNames(values));
  if (isGroup(data)) return new Map(Object.entries(data));
  const list = isList(data) ? data : [];
  if (offered.has(list)) return offered.get(list) as Map<Choice, Data>;
  // An edition's page has a blank in the place of each item that it does not print.
  const items = list.filter((item) => (isGroup(item) ? Object.keys(item).length > 0 : item !== ''));
  const choices = new Map(items.map((item) => [typeof item === 'object' ? itemName(item) : item, item]));
  if (items.length > 0 && choices.size === items.length && !choices.has(undefined))
    return offered.set(list, choices as Map<Choice, Data>).get(list) as Map<Choice, Data>;
  throw new Problem('not-a-list', `@${source} is not a list to choose from`, {
    hint: 'name a group, or a list in which each item has a name of its own',
  });
}

/** The inputs, with each "@list" replaced by its choices. */
export function withChoices(specs: TypedInputs, values: Group): InputSpecs {
  const entries = Object.entries(specs).map(([name, spec]): [string, InputSpec] => {
    const source = sourceOf(spec);
    if (source === undefined) return [name, spec as InputSpec];
    return [name, { ...(isGroup(spec) && spec), choices: [...choicesIn(values, source).keys()] }];
  });
  return Object.fromEntries(entries);
}

const unknownName = (name: string, known: string[]): Problem =>
  new Problem('unknown-name', `@${name} is neither an input nor a value`, {
    hint: suggest(name, known, 'add it to the inputs or the values'),
  });

/** Looks in `given` first. An input that chose from a list stands for that item, as in `@weapon.damage`. */
export const lookupIn =
  (given: Group, specs: TypedInputs, values: Group, others: () => Iterable<string> = () => []): Lookup =>
  (name) => {
    const [first = '', ...rest] = pathOf(name);
    const isGiven = Object.hasOwn(given, first);
    const source = isGiven ? sourceOf(specs[first]) : undefined;
    const own = source === undefined ? given[first] : choicesIn(values, source).get(given[first] as Choice);
    const value = (isGiven ? dig(own, rest) : undefined) ?? dig(values, pathOf(name));
    if (value !== undefined) return value;
    if (isGiven && isGroup(own)) throw unknownName(name, leafNames(own, first));
    throw unknownName(name, [...Object.keys(given), ...others(), ...leafNames(values)]);
  };

/** What an input holds as text, and all that it could hold, so that a misspelt choice can be caught. */
export const choiceIn =
  (given: Group, specs: TypedInputs, values: Group): ParseOptions['choiceOf'] =>
  (name) => {
    const [first = '', ...rest] = pathOf(name);
    const spec = Object.hasOwn(given, first) && Object.hasOwn(specs, first) ? specs[first] : undefined;
    if (spec === undefined) return undefined;
    const source = sourceOf(spec);
    const listed = isGroup(spec) && 'choices' in spec ? spec.choices : spec;
    const items = source === undefined ? new Map<Choice, Data>() : choicesIn(values, source);
    const [chosen, all] =
      rest.length === 0
        ? [given[first], isList(listed) ? listed : [...items.keys()]]
        : [
            dig(items.get(given[first] as Choice), rest),
            [...items.values()].flatMap((item) => dig(item, rest) ?? []),
          ];
    if (chosen === undefined || typeof chosen === 'object') return undefined;
    return { chosen, texts: all.some((one) => typeof one === 'string') ? all.map(String) : [] };
  };
