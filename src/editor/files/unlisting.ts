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

/** The item that goes with a file, and those that hold it, the innermost first. */
function slotsToRemove(listing: Listing): Slot[] {
  const { slots, keys } = listing;
  // The book and its editions stay whatever they lose. So do their lists: with no list, every file would be a chapter.
  const own = slots.length - (keys[0] === 'editions' ? 3 : 1);
  if (own === 0 && keys.at(-1) === 'chapters') return [itemOf(listing), ...slots];
  const goes = slots.findIndex(({ holder, item }, index) => {
    if (index >= own - 1) return true;
    return isSeq(holder) ? holder.items.length > 1 : !ESSENTIAL.includes(keyOf(item as Pair));
  });
  return slots.slice(goes);
}

/** The rest of rules.yaml is the game's own data. */
const removalsIn = (document: Document, path: string): Slot[][] =>
  listingsOf(document, path)
    .filter(({ keys }) => !/^(values|rolls|tables)$/.test(keys[0] ?? '') && !keys.includes('items'))
    .map(slotsToRemove);

/** Gives the names of the parts, handouts and collections that went with it. Comments stay, as they may be about the neighbours too. */
export function unlist(document: Document, path: string): string[] {
  return removalsIn(document, path).flatMap((slots) => {
    const [{ holder, item }] = slots as [Slot];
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
  const placed = removalsIn(earlier[0] as Document, path).map((slots) => {
    const [{ item }, ...outer] = slots as [Slot, ...Slot[]];
    const [name, way] = [nameOf(item), outer.map((slot) => nameOf(slot.item)).reverse()];
    const holder = holderAt(document, way);
    if (!holder || isMap(holder) !== isPair(item)) return false;
    const now = itemsOf(holder).map(nameOf);
    if (now.includes(name)) return true;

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
    return true;
  });
  return placed.every(Boolean);
}
