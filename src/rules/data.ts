import type { Data } from './game.js';

export type Group = { readonly [key: string]: Data };

export const isList = (data: unknown): data is readonly Data[] => Array.isArray(data);

export const isGroup = (data: unknown): data is Group =>
  typeof data === 'object' && data !== null && !isList(data);

/** Follows a dotted name. Items of a list count from 1, as readers count them. */
export function dig(data: Data | undefined, path: readonly string[]): Data | undefined {
  let part = data;
  for (const key of path) {
    if (isList(part)) part = part[Number(key) - 1];
    else part = isGroup(part) && Object.hasOwn(part, key) ? part[key] : undefined;
  }
  return part;
}

export const pathOf = (name: string): string[] => (name === '' ? [] : name.split('.'));

export const dotted = (...parts: string[]): string => parts.filter((part) => part !== '').join('.');

/** The dotted name of everything in `data` that is not itself a group. */
export function leafNames(data: Data, prefix = ''): string[] {
  if (!isGroup(data)) return [prefix];
  return Object.entries(data).flatMap(([key, part]) => leafNames(part, dotted(prefix, key)));
}

/** `myTotal` and `my_total` become "My total". */
export function humanize(name: string): string {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, (_, a, b: string) => `${a} ${b.toLowerCase()}`);
  return capitalize(spaced.replace(/[_.-]+/g, ' '));
}

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
