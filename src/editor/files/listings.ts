// Where book.yaml and rules.yaml name the book's files.
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  type Pair,
  type Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { nameKey } from '../../book/files.js';
import { MARKDOWN, tidyPath } from '../../book/paths.js';
import { plainKey } from '../../schema/parts.js';

type Collection = YAMLMap | YAMLSeq;

/** An item of a list, or a key with its value. */
interface Slot {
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

/** What holds one of these keys is nothing without it: a part, a handout or a collection. */
const ESSENTIAL = ['chapters', 'template', 'panels', 'data', 'from'];
const CHAPTER_KEYS = ['chapters', 'front'];

const keyOf = ({ key }: Pair): string => plainKey(String(isScalar(key) ? key.value : key));
const itemsOf = (holder: Collection): unknown[] => holder.items;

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

const commentsIn = (item: unknown): string[] => {
  if (isPair(item)) return [item.key, item.value].flatMap(commentsIn);
  if (!isNode(item)) return [];
  const inner = isCollection(item) ? itemsOf(item).flatMap(commentsIn) : [];
  return [item.commentBefore ?? [], inner, item.comment ?? []].flat();
};

const withLines = (...lines: (string | null | undefined)[]): string | undefined =>
  lines.filter(Boolean).join('\n') || undefined;

/** Takes an item out. Its comments stay, since they may be about its neighbours too. */
function takeOut({ holder, item }: Slot): void {
  const index = itemsOf(holder).indexOf(item);
  if (index < 0) return;
  const next = itemsOf(holder)[index + 1];
  const heir = isPair(next) ? next.key : next;
  if (isNode(heir)) heir.commentBefore = withLines(...commentsIn(item), heir.commentBefore);
  else holder.comment = withLines(...commentsIn(item), holder.comment);
  itemsOf(holder).splice(index, 1);
}

/** Removes a file's name, and whatever is nothing without it. */
export function unlist({ slots }: Listing): void {
  const goes = slots.findIndex(({ holder, item }, index) => {
    const isOwn = index === slots.length - 1 || slots[index + 1]?.holder === slots.at(-1)?.holder;
    // With no list of chapters, every file would be one.
    if (isSeq(holder))
      return holder.items.length > 1 || (isOwn && keyOf(slots[index + 1]?.item as Pair) === 'chapters');
    return isOwn || !ESSENTIAL.includes(keyOf(item as Pair));
  });
  takeOut(slots[goes] as Slot);
}

const pairIn = (map: unknown, key: string): Pair | undefined =>
  isMap(map) ? map.items.find((pair) => keyOf(pair) === plainKey(key)) : undefined;

const pairAt = (document: Document, keys: readonly string[]): Pair | undefined =>
  keys.reduce<Pair | undefined>((pair, key) => pairIn(pair?.value, key), {
    value: document.contents,
  } as Pair);

/** The keys under which an edition's value is, which are the book's own unless the edition has one. */
export const keysFor = (document: Document, edition: string | undefined, key: string): string[] =>
  edition && pairAt(document, ['editions', edition, key]) ? ['editions', edition, key] : [key];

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
  collectionAt(document, keys, new YAMLMap()).items.push(pair);
}

/** The item that gives a file its place in an order: a chapter's line, or a whole handout or collection. */
export function placeInOrder(document: Document, path: string, edition?: string): Slot | undefined {
  const ordered = MARKDOWN.test(path) ? [...CHAPTER_KEYS, 'handouts'] : ['handouts', 'data'];
  for (const keys of ordered.map((key) => keysFor(document, edition, key))) {
    const listing = listingsOf(document, path).find((one) =>
      keys.every((key, index) => one.keys[index] === plainKey(key)),
    );
    if (!listing) continue;
    if (!CHAPTER_KEYS.includes(keys.at(-1) as string)) return listing.slots.at(-1 - keys.length);
    const [{ holder, item }] = listing.slots as [Slot];
    if (isSeq(holder)) return { holder, item };
    const list = Object.assign(new YAMLSeq(), { items: [listing.scalar] });
    (item as Pair).value = list;
    return { holder: list, item: listing.scalar };
  }
  return undefined;
}

/** Moves an item, with its comments, to one side of another. */
export function moveBeside(moved: Slot, target: Slot, after: boolean): void {
  // The library gives the comment above a first item to the whole list.
  for (const { holder } of [moved, target]) {
    const [first] = itemsOf(holder);
    const node = (isPair(first) ? first.key : first) as Node;
    node.commentBefore = withLines(holder.commentBefore, node.commentBefore);
    holder.commentBefore = undefined;
  }
  itemsOf(moved.holder).splice(itemsOf(moved.holder).indexOf(moved.item), 1);
  itemsOf(target.holder).splice(itemsOf(target.holder).indexOf(target.item) + Number(after), 0, moved.item);
}
