// An edition that prints only some items of a list must not give away the others as the choices of a mechanic.
import { NAME } from '../dice/notation/scanner.js';
import type { Needs } from '../rules/collections/needed.js';
import { sourceOf } from '../rules/expressions/at-names.js';
import type { TypedInputs } from '../rules/expressions/schema.js';
import type { Mention } from '../rules/mention.js';
import type { Rules } from '../rules/rules.js';
import { MECHANIC_PARTS } from '../rules/source.js';
import {
  bare,
  type Data,
  dig,
  type Group,
  isGroup,
  isList,
  itemName,
  pathInto,
  pathOf,
} from '../schema/data.js';

type Path = readonly (string | number)[];

/** Each item's place in its list or group, and the name by which it is chosen. */
function itemsOf(data: Data | undefined): { step: string | number; name: string }[] {
  if (!isList(data)) return Object.keys(isGroup(data) ? data : {}).map((name) => ({ step: name, name }));
  return data.map((item, step) => ({ step, name: isGroup(item) ? (itemName(item) ?? '') : String(item) }));
}

const agree = (a: Path, b: Path): boolean => a.every((step, at) => at >= b.length || step === b[at]);

/** Tells whether some names reach the item at a path. A field of a whole list, which has no position, reaches all. */
function reachOf(names: Iterable<string>, values: Group): (item: Path) => boolean {
  const paths = [...new Set(names)].flatMap((name) => {
    const path = pathInto(values, name);
    return Object.hasOwn(values, path[0] ?? '')
      ? [path.includes(-1) ? path.slice(0, path.indexOf(-1)) : path]
      : [];
  });
  return (item) => paths.some((path) => agree(path, item));
}

/** Tells whether the edition prints an item, or asks a mechanic about it. */
function shownBy(printed: readonly Mention[], values: Group): (item: Path, name: string) => boolean {
  // The length of a list tells nothing of its items.
  const facts = printed.map(({ fact }) => fact).filter(({ inputs }) => inputs.as !== 'count');
  const reaches = reachOf(
    facts.map(({ name }) => name),
    values,
  );
  const asked = new Set(
    facts.flatMap(({ inputs }) => Object.values(inputs).map((value) => bare(String(value)))),
  );
  return (item, name) => asked.has(bare(name)) || reaches(item);
}

/** The data with a blank, which keeps the positions of the others, for the item at `path`. */
function blanked(data: Data, [step, ...rest]: Path): Data {
  const change = (part: Data): Data => (rest.length > 0 ? blanked(part, rest) : isGroup(part) ? {} : '');
  if (isList(data)) return data.map((item, at) => (at === step ? change(item) : item));
  const entries = Object.entries(data).filter(([key]) => key !== step || rest.length > 0);
  return Object.fromEntries(entries.map(([key, part]) => [key, key === step ? change(part) : part]));
}

/** The values, less the choices that the edition never shows. `isEmpty`: some input is left with no choice. */
export function valuesShown(
  needs: Needs,
  rules: Rules,
  printed: readonly Mention[],
): { values: Group; isEmpty: boolean } {
  const { values, source } = rules;
  const specs = [...needs.mechanics].flatMap((name) =>
    MECHANIC_PARTS.flatMap((part): { inputs?: TypedInputs }[] => {
      const spec = source.yaml.data[part]?.[name] ?? {};
      return [typeof spec === 'string' ? ({ is: spec } as object) : spec];
    }),
  );
  const lists = new Set(
    specs.flatMap(({ inputs }) => Object.values(inputs ?? {}).flatMap((input) => sourceOf(input) ?? [])),
  );
  if (lists.size === 0) return { values, isEmpty: false };

  // What the mechanics read in any other way must stay, or their odds would change.
  const text = JSON.stringify(
    specs.map(({ inputs, ...rest }) => [
      rest,
      Object.values(inputs ?? {}).map((input) => dig(input as Data, ['default'])),
    ]),
  );
  const named = [...`${text} ${JSON.stringify(values)}`.matchAll(new RegExp(NAME, 'g'))].map(([name]) =>
    name.slice(1),
  );
  const byCode = needs.isCoded
    ? ['', ...needs.mechanics].flatMap((name) => [...rules.engine.usesOf(name)])
    : [];
  const [isRead, isShown] = [reachOf([...named, ...byCode], values), shownBy(printed, values)];
  const words = new Set(text.split(/[\\"'=,()]/).map(bare));
  const shown = { values, isEmpty: false };
  for (const list of lists) {
    const [path, items] = [pathInto(values, list), itemsOf(dig(values, pathOf(list)))];
    const hidden = items.filter(
      ({ step, name }) =>
        !isShown([...path, step], name) && !isRead([...path, step]) && !words.has(bare(name)),
    );
    for (const { step } of hidden) shown.values = blanked(shown.values, [...path, step]) as Group;
    shown.isEmpty ||= hidden.length === items.length;
  }
  return shown;
}

/** The lists in `published` of which the edition shows only some items, each with the first of the others. */
export function partlyShown(
  published: Group,
  rules: Rules,
  printed: readonly Mention[],
): { list: string; item: string }[] {
  const isShown = shownBy(printed, rules.values);
  const search = (data: Data, path: string[]): { list: string; item: string }[] => {
    if (isGroup(data)) return Object.entries(data).flatMap(([key, part]) => search(part, [...path, key]));
    const items = isList(data) && data.every(isGroup) ? itemsOf(data).filter(({ name }) => name) : [];
    const hidden = items.filter(({ step, name }) => !isShown([...path, step], name));
    return hidden[0] && hidden.length < items.length ? [{ list: path.join('.'), item: hidden[0].name }] : [];
  };
  return search(published, []);
}
