// Where a field of a sheet is in a character. Lists count from 1, and names may differ in letter case.

import { type Data, dig, type Group, isGroup, isList, pathInto } from '../../schema/data.js';
import { blanksAsText, MARKED_NUMBER } from '../../schema/scalars.js';
import type { FieldSpec, FieldSpecs } from '../game.js';

export type FieldPath = readonly string[];

/** Equal for two spellings of one path. */
export const keyOf = (path: FieldPath): string => path.join('.').toLowerCase();

export const isWithin = (path: FieldPath, outer: FieldPath): boolean =>
  keyOf(path.slice(0, outer.length)) === keyOf(outer);

export const isBlank = (data: Data | undefined): boolean =>
  typeof data === 'object' ? Object.values(data).every(isBlank) : data === undefined || data === '';

export const itemSpec = (spec: FieldSpec | undefined): FieldSpec | undefined =>
  typeof spec === 'object' && 'list' in spec ? spec.list : undefined;

export const partSpecs = (spec: FieldSpec | undefined): FieldSpecs | undefined =>
  typeof spec === 'object' && 'group' in spec ? spec.group : undefined;

export const keyLike = (key: string, keys: readonly string[]): string | undefined =>
  keys.includes(key) ? key : keys.find((other) => other.toLowerCase() === key.toLowerCase());

export function specBelow(spec: FieldSpec | undefined, key: string): FieldSpec | undefined {
  const parts = partSpecs(spec);
  if (!parts) return /^\d+$/.test(key) ? itemSpec(spec) : undefined;
  const own = keyLike(key, Object.keys(parts));
  return own === undefined ? undefined : parts[own];
}

/** How `data` itself spells a key. An item's name becomes its number. */
function ownKey(data: Data | undefined, key: string): string {
  if (isGroup(data)) return keyLike(key, Object.keys(data)) ?? key;
  const index = isList(data) ? Number(pathInto(data, key)[0]) : -1;
  return index >= 0 ? `${index + 1}` : key;
}

/** A path as `data` spells it. */
export function locate(data: Data | undefined, [first, ...rest]: FieldPath): FieldPath {
  if (first === undefined) return [];
  const key = ownKey(data, first);
  return [key, ...locate(dig(data, [key]), rest)];
}

export const valueAt = (data: Data | undefined, path: FieldPath): Data | undefined =>
  dig(data, locate(data, path));

/** A higher number names an entry of a group, so that one field cannot make a huge list. */
const isPosition = (key: string): boolean => /^[1-9]\d{0,2}$/.test(key);

const numbered = (list: readonly Data[]): [string, Data][] =>
  list.map((item, index) => [`${index + 1}`, item]);

/** A copy with `value` at `path`, or with nothing there. A gap in a list is kept as empty text. */
export function withValue(
  data: Data | undefined,
  [first, ...rest]: FieldPath,
  value: Data | undefined,
): Data | undefined {
  if (first === undefined) return value;
  const key = ownKey(data, first);
  const made = withValue(dig(data, [key]), rest, value);
  const part = rest.length > 0 && isBlank(made) ? undefined : made;
  if (!isGroup(data) && isPosition(key)) {
    const list = isList(data) ? data : [];
    const items = Array.from({ length: Math.max(list.length, Number(key)) }, (_, index) =>
      index === Number(key) - 1 ? (part ?? '') : (list[index] ?? ''),
    );
    return items.slice(0, items.findLastIndex((item) => item !== '') + 1);
  }
  const entries = new Map(isList(data) ? numbered(data) : Object.entries(isGroup(data) ? data : {}));
  if (part === undefined) entries.delete(key);
  else entries.set(key, part);
  return Object.fromEntries(entries);
}

/** Each number, text, yes or no that `data` holds, with its path. */
export function leavesOf(data: Data, path: FieldPath = []): [FieldPath, Data][] {
  if (typeof data !== 'object') return data === '' ? [] : [[path, data]];
  const parts = isList(data) ? numbered(data) : Object.entries(data);
  return parts.flatMap(([key, part]) => leavesOf(part, [...path, key]));
}

/** `base` with the values of `top` in place of its own. A group with numbers for names reaches into a list. */
export function overlaid(base: Data | undefined, top: Data): Data {
  if (!isGroup(top) || typeof base !== 'object') return top;
  return Object.entries(top).reduce<Data>(
    (whole, [key, part]) => withValue(whole, [key], overlaid(valueAt(whole, [key]), part)) as Data,
    base,
  );
}

/** The key of a character file for what is written on the sheet after the creation rules have had their say. */
export const IN_PLAY = 'in-play';

export function splitInPlay(file: Group): { made: Group; inPlay: Group } {
  const { [IN_PLAY]: inPlay, ...made } = file;
  return isGroup(inPlay) ? { made, inPlay } : { made: file, inPlay: {} };
}

/** All that a character's file has, with what has changed in play. */
export function wholeOf(file: unknown): Group {
  if (!isGroup(file)) return {};
  const { made, inPlay } = splitInPlay(blanksAsText(file) as Group);
  return overlaid(made, inPlay) as Group;
}

/** The number of a text such as `+1`. Anything else is left as it is. */
export const unmarked = <T>(value: T): T | number =>
  typeof value === 'string' && MARKED_NUMBER.test(value) ? Number(value) : value;

/** `written`, if it is only another way to write `value`. */
export const asWritten = (value: Data | undefined, written: Data | undefined): Data | undefined =>
  unmarked(written) === value ? written : value;
