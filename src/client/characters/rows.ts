// A sheet's numbered rows, such as `traits.3.name`, repeat for a character who needs more of them.
import type { Draft } from '../../rules/characters/draft.js';
import { type FieldPath, isWithin, itemSpec, keyOf } from '../../rules/characters/paths.js';
import { isList } from '../../schema/data.js';
import { type Box, boxesIn } from './boxes.js';

/** The rest of a longer list is shown below the sheet. */
const MOST_ROWS = 100;

/** The element that holds an item's boxes and no others, if there is one. */
function rowOf(item: FieldPath, boxes: readonly Box[]): HTMLElement | undefined {
  const own = boxes.filter(({ path }) => isWithin(path, item)).map(({ element }) => element);
  const isWhole = (node: HTMLElement): boolean =>
    own.every((element) => node.contains(element)) &&
    !node.parentElement?.closest('.field, .track, .clock, .tick') &&
    node.parentElement?.childElementCount !== 1;
  let row = own[0] ?? null;
  while (row && !isWhole(row)) row = row.parentElement;
  row = row?.closest('td, th') === row ? (row?.parentElement ?? null) : row;
  return row && !row.matches('.leaf, .flowing') && boxesIn(row).length === own.length ? row : undefined;
}

function copyOf(row: HTMLElement, list: FieldPath, number: number): HTMLElement {
  const copy = row.cloneNode(true) as HTMLElement;
  const renumber = (text = ''): string => text.replace(new RegExp(`\\b${number - 1}\\b`), `${number}`);
  for (const control of copy.querySelectorAll('.rp-control, .field-value')) control.remove();
  for (const { element, path } of boxesIn(copy)) {
    element.dataset.field = path.with(list.length, `${number}`).join('.');
    element.dataset.label = renumber(element.dataset.label);
  }
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: text } = texts;
    if (!text.parentElement?.matches('.track-number')) text.textContent = renumber(text.textContent ?? '');
  }
  return copy;
}

/**
 * Adds the rows that the character fills. With `spare`, a list that the rules leave open always has an empty row,
 * and the rows after that one get the class `rp-unused`.
 */
export function growRows(pages: ParentNode, draft: Draft, spare: boolean): void {
  const boxes = boxesIn(pages).filter(({ element }) => !element.dataset.path);
  const lists = new Map<string, { list: FieldPath; last: number }>();
  for (const { path } of boxes) {
    const at = path.findIndex((key) => /^\d+$/.test(key));
    const list = path.slice(0, at);
    if (at > 0)
      lists.set(keyOf(list), { list, last: Math.max(Number(path[at]), lists.get(keyOf(list))?.last ?? 0) });
  }
  for (const { list, last } of lists.values()) {
    const filled = Math.max(
      ...[draft.typedAt(list), draft.givenAt(list)].map((one) => (isList(one) ? one.length : 0)),
    );
    const isOpen = spare && itemSpec(draft.specAt(list)) !== undefined;
    const wanted = Math.min(filled + Number(isOpen), MOST_ROWS);
    for (let number = 1; isOpen && number <= last; number++)
      rowOf([...list, `${number}`], boxes)?.classList.toggle('rp-unused', number > wanted);
    let row = rowOf([...list, `${last}`], boxes);
    for (let number = last + 1; row && number <= wanted; number++) {
      const next = copyOf(row, list, number);
      row.after(next);
      row = next;
    }
  }
}
