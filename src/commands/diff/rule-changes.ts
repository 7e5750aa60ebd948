import { isDeepStrictEqual } from 'node:util';
import { diffArrays } from 'diff';
import type { BookRecord } from '../../formats/record/format.js';
import { MECHANIC_PARTS } from '../../rules/source.js';
import type { Data } from '../../schema/data.js';
import { dig, isGroup, isList, itemName } from '../../schema/data.js';
import type { Located } from '../../schema/validate.js';

/** A rule that is new has no `old`, and one that is gone has no `new`. */
export interface RuleChange {
  name: string;
  old?: Data;
  new?: Data;
  /** In today's rules.yaml. */
  line?: number;
}

type Path = (string | number)[];
type Found = { path: Path; old?: Data; new?: Data };

const MAX_EDITS = 500;

export function ruleChanges(old: BookRecord, now: BookRecord, yaml: Located<unknown>): RuleChange[] {
  return (['values', ...MECHANIC_PARTS, 'characters'] as const)
    .flatMap((part) => differences(old.rules[part] as Data, now.rules[part] as Data, [part]))
    .map(({ path, ...sides }) => ({
      name: nameOf(path, [old.rules as Data, now.rules as Data]),
      ...sides,
      line: sides.new === undefined ? undefined : yaml.placeOf(path).line,
    }));
}

/** An item of a list goes by its name if it has the same one before and after, and else by its number. */
function nameOf(path: Path, sides: Data[]): string {
  const numbered = path.map((key) => `${typeof key === 'number' ? key + 1 : key}`);
  const keys = numbered.map((key, index) => {
    const [was, is] = sides.map((side) => itemName(dig(side, numbered.slice(0, index + 1))));
    return typeof path[index] === 'number' && was !== undefined && was === is ? was : key;
  });
  return keys.slice(path[0] === 'characters' ? 0 : 1).join('.');
}

function differences(old: Data | undefined, now: Data | undefined, path: Path): Found[] {
  if (JSON.stringify(old) === JSON.stringify(now)) return [];
  if (isList(old) && isList(now)) return listDifferences(old, now, path);
  const isItem = typeof path.at(-1) === 'number' && (old === undefined || now === undefined);
  const [before, after] = [old ?? {}, now ?? {}];
  if (isItem || !isGroup(before) || !isGroup(after)) {
    // A roll that is new or gone has empty parts that its author never typed.
    return isDeepStrictEqual(old ?? now, []) ? [] : [{ path, old, new: now }];
  }
  const own = (group: typeof before, key: string): Data | undefined =>
    Object.hasOwn(group, key) ? group[key] : undefined;
  const parts = [...new Set([...Object.keys(after), ...Object.keys(before)])].flatMap((key) =>
    differences(own(before, key), own(after, key), [...path, key]),
  );
  // Of outcomes that are conditions, the first that holds is the result.
  const [was, is] = [before, after].map((side) =>
    Object.keys(side).filter((key) => key in before && key in after),
  );
  const isOrdered =
    path[0] !== 'values' &&
    path.at(-1) === 'outcomes' &&
    Object.values(after).some((test) => /[@<>=]/.test(`${test}`));
  return isOrdered && !isDeepStrictEqual(was, is) ? [{ path, old: was, new: is }, ...parts] : parts;
}

/** An item put in or taken out is one change, not one for each item that it shifts. */
function listDifferences(old: readonly Data[], now: readonly Data[], path: Path): Found[] {
  const spell = (items: readonly Data[]): string[] => items.map((item) => JSON.stringify(item));
  const runs = old.length !== now.length && diffArrays(spell(old), spell(now), { maxEditLength: MAX_EDITS });
  if (!runs) {
    const longer = old.length > now.length ? old : now;
    return longer.flatMap((_, index) => differences(old[index], now[index], [...path, index]));
  }
  let [from, to] = [0, 0];
  return runs.flatMap(({ added, removed, value }) =>
    value.flatMap((): Found[] => {
      if (removed) return [{ path: [...path, from], old: old[from++] }];
      if (added) return [{ path: [...path, to], new: now[to++] }];
      [from, to] = [from + 1, to + 1];
      return [];
    }),
  );
}
