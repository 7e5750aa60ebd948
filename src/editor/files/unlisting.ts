// Takes a file out of book.yaml or rules.yaml, and puts it back.
import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Pair,
  parseDocument,
  YAMLSeq,
} from 'yaml';
import { nameKey } from '../../book/files.js';
import {
  type Collection,
  commentsIn,
  itemOf,
  itemsOf,
  keyOf,
  type Listing,
  listingsOf,
  type Slot,
  withLines,
} from './listings.js';

/** What holds one of these keys is nothing without it: a part, a handout or a collection. */
const ESSENTIAL = ['chapters', 'template', 'panels', 'data', 'from'];

/** What an item is known by among its neighbours. */
function nameOf(item: unknown): string {
  if (isPair(item)) return String(isScalar(item.key) ? item.key.value : item.key);
  return isMap(item) ? String(item.items.find((pair) => keyOf(pair) === 'part')?.value) : String(item);
}

/** The item that goes with a file. */
function slotToRemove(listing: Listing): Slot {
  const { slots, keys } = listing;
  // The book and its editions stay whatever they lose. So do their lists: with no list, every file would be a chapter.
  const own = slots.length - (keys[0] === 'editions' ? 3 : 1);
  if (own === 0 && keys.at(-1) === 'chapters') return itemOf(listing);
  const goes = slots.findIndex(({ holder, item }, index) => {
    if (index >= own - 1) return true;
    return isSeq(holder) ? holder.items.length > 1 : !ESSENTIAL.includes(keyOf(item as Pair));
  });
  return slots[goes] as Slot;
}

/** The rest of rules.yaml is the game's own data. */
const ownListings = (document: Document, path: string): Listing[] =>
  listingsOf(document, path).filter(
    ({ keys }) => !/^(values|rolls|tables)$/.test(keys[0] ?? '') && !keys.includes('items'),
  );

/** Gives the names of the parts, handouts and collections that went with it. Comments stay, as they may be about the neighbours too. */
export function unlist(document: Document, path: string): string[] {
  return ownListings(document, path)
    .map(slotToRemove)
    .flatMap(({ holder, item }) => {
      const index = itemsOf(holder).indexOf(item);
      if (index < 0) return [];
      const next = itemsOf(holder)[index + 1];
      const heir = isPair(next) ? next.key : next;
      if (isNode(heir)) heir.commentBefore = withLines(...commentsIn(item), heir.commentBefore);
      else holder.comment = withLines(...commentsIn(item), holder.comment);
      itemsOf(holder).splice(index, 1);
      if (isMap(item)) return `the part “${nameOf(item)}”`;
      return isPair(item) && isMap(item.value) ? `the settings of “${nameOf(item)}”` : [];
    });
}

/** The list or group that some names lead to. */
function holderAt(document: Document, names: readonly string[]): Collection | undefined {
  let node: unknown = document.contents;
  for (const name of names) {
    const item = isCollection(node)
      ? itemsOf(node).find((one) => nameKey(nameOf(one)) === nameKey(name))
      : undefined;
    if (isPair(item) && isScalar(item.value))
      item.value = Object.assign(new YAMLSeq(), { items: item.value.value === null ? [] : [item.value] });
    node = isPair(item) ? item.value : item;
  }
  return isCollection(node) ? node : undefined;
}

/**
 * Lists a file again as the text `before` did, and says whether it could. `history` holds other earlier texts,
 * which know the order of neighbours that had been removed already.
 */
export function relist(
  document: Document,
  path: string,
  before: string,
  history: readonly string[],
): boolean {
  const earlier = [before, ...history].map((text) => parseDocument(text));
  // These are changed below, so they are from a copy of their own.
  const listings = ownListings(parseDocument(before), path);
  for (const listing of listings) {
    const slots =
      listing.keys.at(-1) === 'chapters' && isPair(listing.slots[0]?.item)
        ? [itemOf(listing), ...listing.slots]
        : listing.slots;
    const names = slots.map((slot) => nameOf(slot.item)).reverse();
    // The outermost thing that is missing comes back, such as the part of a chapter. An edition does not.
    const depth = names.findIndex(
      (name, at) => !holderAt(document, names.slice(0, at))?.items.some((one) => nameOf(one) === name),
    );
    const [name = '', way, { item } = {} as Slot] = [
      names[depth],
      names.slice(0, depth),
      slots.at(-1 - depth),
    ];
    const holder = holderAt(document, way);
    if (
      depth < 0 ||
      !holder ||
      isMap(holder) !== isPair(item) ||
      (listing.keys[0] === 'editions' && depth < 2)
    )
      continue;
    const [inner] = slots as [Slot];
    if (isSeq(inner.holder)) inner.holder.items = [inner.item];

    const now = itemsOf(holder).map(nameOf);
    const [order = []] = earlier
      .map((one) => holderAt(one, way)?.items.map(nameOf) ?? [])
      .filter((names) => names.includes(name))
      .sort((a, b) => b.length - a.length);
    const at = order.indexOf(name);
    const previous = order.slice(0, at).findLast((one) => now.includes(one));
    const next = order.slice(at).find((one) => now.includes(one));
    const index = previous ? now.indexOf(previous) + 1 : next ? now.indexOf(next) : Math.min(at, now.length);
    // Its comments never left.
    const plain = (node: unknown): unknown =>
      isNode(node) ? document.createNode(node.toJSON(), { flow: isCollection(node) && node.flow }) : node;
    itemsOf(holder).splice(
      index,
      0,
      isPair(item) ? document.createPair(name, plain(item.value)) : plain(item),
    );
  }
  return ownListings(document, path).length >= listings.length;
}
