import { type Float, pictureOf } from './floats.js';
import { px } from './page-box.js';
import { copyOf } from './split.js';

/** The right-hand half is the same picture, moved over, and a screen reader has met it already. */
function halfOfPicture(figure: HTMLElement): HTMLElement {
  const half = copyOf(figure, true);
  half.querySelector('figcaption')?.remove();
  for (const picture of half.querySelectorAll('img')) picture.alt = '';
  return half;
}

/** Takes the later columns out of a table. Both halves have the first, which names the rows. */
function halfOfTable(table: HTMLTableElement): HTMLElement | undefined {
  const count = table.rows[0]?.cells.length ?? 0;
  if (count < 3 || table.querySelector('[colspan], [rowspan], colgroup')) return undefined;
  // It was squeezed to fit one page.
  table.classList.remove('tight', 'squeezed');
  table.style.removeProperty('--shrink');
  const half = copyOf(table, true);
  half.deleteCaption();
  const kept = Math.ceil((count + 1) / 2);
  for (const [index, row] of [...table.rows].entries())
    half.rows[index]?.replaceChildren(copyOf(row.cells[0] as Element, true), ...[...row.cells].slice(kept));
  return half;
}

/** Divides a float in two and gives the part for the right-hand page, if it can be divided. */
export function rightHalfOf(float: Float): Float | undefined {
  const { node } = float;
  float.bleeds ||= pictureOf(float) !== null;
  const half = node instanceof HTMLTableElement ? halfOfTable(node) : pictureOf(float) && halfOfPicture(node);
  return half ? { ...float, node: half, titles: [], anchor: document.createElement('span') } : undefined;
}

/** Lines up the rows of a table's halves, once each is on its page. */
export function lineUp(left: Float, right: Float): void {
  if (!(left.node instanceof HTMLTableElement && right.node instanceof HTMLTableElement)) return;
  const pairs = [...left.node.rows].map((row, index) => [
    row,
    (right.node as HTMLTableElement).rows[index] ?? row,
  ]);
  const heights = pairs.map((pair) => Math.max(...pair.map((row) => row.getBoundingClientRect().height)));
  for (const [index, pair] of pairs.entries())
    for (const row of pair) row.style.height = px(heights[index] ?? 0);
  const depthOf = ({ node, holder }: Float): number =>
    Number(node.querySelector('tr')?.getBoundingClientRect().top) -
    Number(holder?.getBoundingClientRect().top);
  right.node.style.marginTop = px(depthOf(left) - depthOf(right));
}
