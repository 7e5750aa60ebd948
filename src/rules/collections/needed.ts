// The part of the rules that some mechanics and facts need, so that no more than that is published.
import { NAME } from '../../dice/notation/scanner.js';
import { bare, type Data, dig, type Group, isGroup, isList, pathInto, pathOf } from '../../schema/data.js';
import type { Rules } from '../rules.js';
import type { RulesFile } from '../rules-schema.js';
import { isInYaml, MECHANIC_PARTS } from '../source.js';

type Path = readonly (string | number)[];

/** What a draw or an input reads of every item. */
const ALWAYS_READ = ['name', 'title', 'count'];

export interface Needs {
  mechanics: Set<string>;
  /** Paths into the values. */
  paths: Path[];
  /** The names after a dot in its expressions, which may be fields of items. */
  fields: Set<string | undefined>;
  /** It reads whole lists, as code may. */
  isCoded: boolean;
}

/** What some mechanics read, themselves or through what they call. Expressions are searched, so every branch counts. */
export function needsOf(names: Iterable<string>, rules: Rules): Needs {
  const { data } = rules.source.yaml;
  const needs: Needs = { mechanics: new Set(names), paths: [], fields: new Set(ALWAYS_READ), isCoded: false };
  const seen = new Set<string>();
  const search = (text: string): void => {
    for (const [, field] of text.matchAll(/\.([\p{L}_][\p{L}\d_]*)/gu)) needs.fields.add(bare(field));
    for (const [, word] of text.matchAll(/([\p{L}_][\p{L}\d_-]*)\s*\(/gu))
      for (const name of rules.mechanics.keys()) if (bare(name) === bare(word)) needs.mechanics.add(name);
    for (const [typed] of text.matchAll(new RegExp(NAME, 'g'))) use(typed.slice(1));
  };
  const use = (name: string): void => {
    const value = dig(data.values, pathOf(name));
    if (value === undefined || seen.has(name)) return;
    seen.add(name);
    needs.paths.push(pathInto(data.values, name));
    search(
      JSON.stringify(value, (_, part) => (typeof part === 'string' && !/@|\w\(/.test(part) ? '' : part)),
    );
  };
  for (const name of needs.mechanics) {
    if (name === 'characters' && data.characters) search(JSON.stringify(data.characters));
    else if (isInYaml(data, name)) {
      search(JSON.stringify(MECHANIC_PARTS.map((part) => data[part]?.[name])));
      for (const table of rules.mechanics.get(name)?.leadsTo ?? []) needs.mechanics.add(table);
    } else {
      needs.isCoded = true;
      for (const value of [...rules.engine.usesOf(''), ...rules.engine.usesOf(name)]) use(value);
    }
  }
  return needs;
}

/** The data at `paths`. Of a list that is wanted whole, the items keep only `fields`, unless there are none. */
function picked(data: Data, paths: readonly Path[], fields?: ReadonlySet<string | undefined>): Data {
  const isWhole = paths.some(({ length }) => length === 0);
  if (typeof data !== 'object') return data;
  const below = new Map<string, Path[]>();
  for (const [first, ...rest] of paths)
    if (first !== undefined && !below.get(`${first}`)?.push(rest)) below.set(`${first}`, [rest]);
  const partsOf = (key: string, part: Data): Path[] => {
    const wanted =
      isList(data) && isGroup(part) && fields
        ? Object.keys(part).filter((field) => fields.has(bare(field)))
        : undefined;
    const whole = wanted?.map((field) => [field]) ?? [[]];
    // An item keeps its name, by which it is found.
    const named = isList(data) && below.has(key) ? [['name'], ['title']] : [];
    return [...(isWhole ? whole : []), ...(below.get(key) ?? []), ...named];
  };
  const entries = Object.entries(data).map(([key, part]) => [key, part, partsOf(key, part)] as const);
  // The other items leave a blank, so that positions hold.
  if (isList(data))
    return entries.map(([, part, wanted]) =>
      wanted.length > 0 ? picked(part, wanted, fields) : isGroup(part) ? {} : '',
    );
  return Object.fromEntries(
    entries
      .filter(([, , { length }]) => length > 0)
      .map(([key, part, wanted]) => [key, picked(part, wanted, fields)]),
  );
}

/** The rules with only what `needs` and the facts `printed` use. `values` are those that may be shown. */
export function rulesWith(
  rules: Rules,
  needs: Needs,
  values: Group,
  printed: Iterable<string> = [],
): RulesFile {
  const { data } = rules.source.yaml;
  const parts = MECHANIC_PARTS.flatMap((part) => {
    const kept = Object.entries(data[part] ?? {}).filter(([name]) => needs.mechanics.has(name));
    return kept.length > 0 ? [[part, Object.fromEntries(kept)]] : [];
  });
  const fieldsOf = (path: Path, part: Data | undefined): Path[] =>
    isList(part)
      ? part.flatMap((item, index) =>
          isGroup(item) ? Object.keys(item).map((field) => [...path, index, field]) : [[...path, index]],
        )
      : [path];
  const shown = [...new Set(printed)].flatMap((name) => {
    const [part, path] = [dig(values, pathOf(name)), pathInto(values, name)];
    if (part === undefined) return [];
    return isGroup(part) ? Object.keys(part).map((field) => [...path, field]) : fieldsOf(path, part);
  });
  const kept = picked(values, [...needs.paths, ...shown], needs.isCoded ? undefined : needs.fields);
  return { values: kept as Group, rolls: {}, ...Object.fromEntries(parts) };
}

/** Whether the mechanics read anything that the edition leaves out. */
export const readsHidden = (needs: Needs, rules: Rules): boolean =>
  [...needs.mechanics].some((name) => rules.leavesOut(name)) ||
  JSON.stringify(rulesWith(rules, needs, rules.source.yaml.data.values)) !==
    JSON.stringify(rulesWith(rules, needs, rules.values));
