// Where book.yaml and rules.yaml name the book's files.
import {
  type Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  type Pair,
  type Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { nameKey } from '../../book/files.js';
import { tidyPath } from '../../book/paths.js';
import { UsageError } from '../../diagnostics/problem.js';
import { plainKey } from '../../schema/parts.js';

export type Collection = YAMLMap | YAMLSeq;

/** An item of a list, or a key with its value. */
export interface Slot {
  holder: Collection;
  item: unknown;
}

export interface Listing {
  scalar: Scalar;
  /** The keys that lead to it. */
  keys: string[];
  /** The items that hold it, the innermost first. */
  slots: Slot[];
}

export const CHAPTER_KEYS = ['chapters', 'front'];

export const keyOf = ({ key }: Pair): string => plainKey(String(isScalar(key) ? key.value : key));
export const itemsOf = (holder: Collection): unknown[] => holder.items;

export function listingsOf(document: Document, path: string): Listing[] {
  const found: Listing[] = [];
  visit(document, {
    Scalar(role, scalar, above) {
      if (role === 'key' || scalar.value === null) return;
      const keys = above.filter(isPair).map(keyOf);
      const typed = nameKey(tidyPath(String(scalar.value)));
      const names = CHAPTER_KEYS.includes(keys.at(-1) ?? '') ? [typed, `${typed}.md`] : [typed];
      if (!names.includes(nameKey(path)) || /title$/.test(keys.at(-1) ?? '')) return;
      const chain = [...above, scalar];
      const slots = chain.flatMap((holder, index) =>
        isCollection(holder) ? { holder, item: chain[index + 1] } : [],
      );
      found.push({ scalar, keys, slots: slots.reverse() });
    },
  });
  return found;
}

export const commentsIn = (item: unknown): string[] => {
  if (isPair(item)) return [item.key, item.value].flatMap(commentsIn);
  if (!isNode(item)) return [];
  const inner = isCollection(item) ? itemsOf(item).flatMap(commentsIn) : [];
  return [item.commentBefore ?? [], inner, item.comment ?? []].flat();
};

export const withLines = (...lines: (string | null | undefined)[]): string | undefined =>
  lines.filter(Boolean).join('\n') || undefined;

const pairIn = (map: unknown, key: string): Pair | undefined =>
  isMap(map) ? map.items.find((pair) => keyOf(pair) === plainKey(key)) : undefined;

const pairAt = (document: Document, keys: readonly string[]): Pair | undefined =>
  keys.reduce<Pair | undefined>((pair, key) => pairIn(pair?.value, key), {
    value: document.contents,
  } as Pair);

/** The keys under which an edition's value is. They are the book's own unless it has one, or those that an alias stands for. */
export function keysFor(document: Document, edition: string | undefined, key: string): string[] {
  let keys = edition && pairAt(document, ['editions', edition, key]) ? ['editions', edition, key] : [key];
  const value = pairAt(document, keys)?.value;
  if (isAlias(value))
    visit(document, (_, node, above) => {
      if (node === value.resolve(document)) keys = above.filter(isPair).map(keyOf);
    });
  return keys;
}

export const has = (document: Document, keys: readonly string[]): boolean => {
  const value = pairAt(document, keys)?.value;
  return isCollection(value) || (isScalar(value) && value.value !== null);
};

/** The list or group at some keys, which is made if it is missing. A lone value becomes a list of one. */
function collectionAt<Kind extends Collection>(
  document: Document,
  keys: readonly string[],
  empty: Kind,
): Kind {
  if (!isMap(document.contents)) document.contents = new YAMLMap();
  if (!pairAt(document, keys)) (document.contents as YAMLMap).add(document.createPair(keys[0], null));
  const pair = pairAt(document, keys) as Pair;
  if (isCollection(pair.value) && pair.value.items.length > 0) return pair.value as Kind;
  if (isScalar(pair.value) && pair.value.value !== null) itemsOf(empty).push(pair.value);
  else empty.commentBefore = withLines(...commentsIn(pair.value));
  pair.value = empty;
  return empty;
}

export function appendTo(document: Document, keys: readonly string[], paths: readonly string[]): void {
  collectionAt(document, keys, new YAMLSeq()).items.push(...paths.map((path) => document.createNode(path)));
}

export function addEntry(document: Document, keys: readonly string[], name: string, entry: object): void {
  const pair = document.createPair(name, document.createNode(entry, { flow: true }));
  const entries = collectionAt(document, keys, new YAMLMap());
  if (pairIn(entries, name))
    throw new UsageError(`there is one called "${name}" already`, 'choose another name');
  entries.items.push(pair);
}

/** The item of a list that a chapter is. One that stands alone after its key is first made a list of one. */
export function itemOf({ scalar, slots: [slot] }: Listing): Slot {
  if (!isPair(slot?.item)) return slot as Slot;
  const holder = Object.assign(new YAMLSeq(), { items: [scalar] });
  slot.item.value = holder;
  return { holder, item: scalar };
}
