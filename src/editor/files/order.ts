// Changes the order of chapters, handouts and collections, and the parts that chapters are in.
import { dirname } from 'pathe';
import { type Document, isMap, isPair, type Node, YAMLSeq } from 'yaml';
import { SETTINGS } from '../../book/conventions.js';
import type { Book } from '../../book/load.js';
import { MARKDOWN } from '../../book/paths.js';
import { UsageError } from '../../diagnostics/problem.js';
import { plainKey } from '../../schema/parts.js';
import {
  appendTo,
  CHAPTER_KEYS,
  has,
  itemOf,
  itemsOf,
  keysFor,
  listingsOf,
  type Slot,
  withLines,
} from './listings.js';

/** The item that gives a file its place: a chapter's line, or a whole handout or collection. */
type Placed = Slot & { part?: Slot };

export function placeInOrder(document: Document, path: string, edition?: string): Placed | undefined {
  for (const key of MARKDOWN.test(path) ? [...CHAPTER_KEYS, 'handouts'] : ['handouts', 'data']) {
    const keys = keysFor(document, edition, key);
    const listing = listingsOf(document, path).find((one) =>
      keys.every((own, index) => one.keys[index] === plainKey(own)),
    );
    if (!listing) continue;
    const top = listing.slots.at(-1 - keys.length);
    return CHAPTER_KEYS.includes(key)
      ? { ...itemOf(listing), part: isMap(top?.item) ? top : undefined }
      : top;
  }
  return undefined;
}

/** A list would print each file whole where it stands, and so would undo the sections of a book that has them. */
function chaptersToList({ chapters, front, isListed, settings }: Book): string[] {
  if (settings.data.chapters)
    throw new UsageError(
      `the editor cannot follow how ${SETTINGS} lists these chapters`,
      'change the list there',
    );
  if (isListed) throw new UsageError('this book takes its chapters from SUMMARY.md', 'change the list there');
  const paths = chapters.map(({ path }) => path).filter((path) => !front.includes(path));
  if (
    chapters.some(({ children }) => children?.length) ||
    new Set(paths.map((path) => dirname(path))).size > 1
  )
    throw new UsageError(
      'this book takes its order from its folders and the names of its files',
      `rename a file to move it, or list the chapters in ${SETTINGS}`,
    );
  return paths;
}

/** Where a file stands. A Markdown file that stands nowhere becomes the last chapter. */
function placed(document: Document, book: Book, path: string): Placed | undefined {
  const find = (): Placed | undefined => placeInOrder(document, path, book.edition?.name);
  const keys = keysFor(document, book.edition?.name, 'chapters');
  if (MARKDOWN.test(path) && !isPair(find()?.item)) {
    if (!has(document, keys)) appendTo(document, keys, chaptersToList(book));
    if (!find()) appendTo(document, keys, [path]);
  }
  return find();
}

/** Moves an item, with its comments, to one side of another. */
function moveBeside(moved: Slot, target: Slot, after: boolean): void {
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

/** With itself as `beside`, a chapter leaves its part, on that side. */
export function move(
  document: Document,
  book: Book,
  path: string,
  beside: string | undefined,
  after: boolean,
): void {
  const moved = placed(document, book, path);
  if (beside === undefined) return;
  const target = beside === path ? moved?.part : placeInOrder(document, beside, book.edition?.name);
  if (
    !moved ||
    !target ||
    (moved.holder !== target.holder && [moved, target].some(({ item }) => isPair(item)))
  )
    throw new UsageError(`${path} cannot stand beside ${beside}`);
  if (moved.item === target.item) return;
  if (moved.part && moved.holder.items.length === 1)
    throw new UsageError(
      `${path} is the only chapter of its part`,
      `move another there first, or change the part in ${SETTINGS}`,
    );
  moveBeside(moved, target, after);
}

/** The new part takes this chapter and those after it, as far as the next part. */
export function startPart(document: Document, book: Book, path: string, title: string): void {
  const { holder, item, part } = placed(document, book, path) ?? {};
  const index = holder ? itemsOf(holder).indexOf(item) : -1;
  if (!holder || isPair(item) || book.front.includes(path) || (part && index === 0))
    throw new UsageError(`a new part cannot start at ${path}`);
  const next = itemsOf(holder).findIndex((other, at) => at > index && isMap(other));
  const chapters = Object.assign(new YAMLSeq(), {
    items: itemsOf(holder).splice(index, (next < 0 ? Infinity : next) - index),
  });
  const list = itemsOf(part?.holder ?? holder);
  list.splice(part ? list.indexOf(part.item) + 1 : index, 0, document.createNode({ part: title, chapters }));
}
