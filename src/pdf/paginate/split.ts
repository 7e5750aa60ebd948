// Splitting measures everything first and changes it afterwards, since each change would move the rest.
import { type Overflow, rectsOf } from './overflow.js';
import { px } from './page-box.js';

/** Takes what is beyond the frame out of it, and gives that. */
export type Cut<Taken = Node> = () => Taken;

/** The part of each split element that goes on the next page. */
export const continuations = new WeakMap<Element, Element>();

const isBlank = (node: Node): boolean =>
  node instanceof Text
    ? node.data.trim() === ''
    : node instanceof Element && node.matches('.rp-float-anchor');

export function copyOf<Kind extends Element>(node: Kind, deep = false): Kind {
  const copy = node.cloneNode(deep) as Kind;
  for (const part of [copy, ...copy.querySelectorAll('[id]')]) part.removeAttribute('id');
  return copy;
}

const topOf = (node: Element): number => rectsOf(node)[0]?.top ?? 0;

/** The children that stand side by side with the first that does not fit, as the cells of a row do. */
function rowAtBreak(parent: Element, overflow: Overflow): Element[] {
  const items = [...parent.children];
  if (parent instanceof HTMLTableRowElement) return items;
  if (!/flex|grid/.test(getComputedStyle(parent).display)) return [];
  const broken = items.find((item) => overflow.reachOf(item) === 'across');
  const row = broken ? items.filter((item) => Math.abs(topOf(item) - topOf(broken)) < 1) : [];
  return row.length > 1 ? row : [];
}

/** A cut for each child of `parent` that is partly or wholly beyond the frame, and whether any of it stays. */
export function cutsIn(parent: Element, overflow: Overflow): { cuts: Cut[]; keeps: boolean } {
  const [cuts, row]: [Cut[], Node[]] = [[], rowAtBreak(parent, overflow)];
  let [keeps, isPast] = [false, false];
  for (const node of parent.childNodes) {
    if (node instanceof Element && node.matches('thead, colgroup') && !isPast) continue;
    const isCell = row.includes(node);
    // A later row of a grid moves whole.
    if (node === row[0] && keeps) [isPast, row.length] = [true, 0];
    const reach = isPast && !row.includes(node) ? 'beyond' : overflow.reachOf(node);
    const cut = reach === 'across' ? cutOf(node, overflow, isCell) : undefined;
    if (cut) cuts.push(cut.cut);
    else if (reach === 'beyond') cuts.push(() => parent.removeChild(node));
    else if (isCell) cuts.push(() => copyOf(node as Element));
    keeps ||= cut ? cut.keeps : reach !== undefined && reach !== 'beyond' && !isBlank(node);
    // Text goes on beside and past a float that has moved to the next column.
    const floats = node instanceof Element && getComputedStyle(node).float !== 'none';
    isPast ||= (cut !== undefined || reach === 'beyond') && !floats;
  }
  return { cuts, keeps };
}

function cutOf(
  node: ChildNode,
  overflow: Overflow,
  isCell: boolean,
): { cut: Cut; keeps: boolean } | undefined {
  const whole = { cut: () => (node.parentNode as Node).removeChild(node), keeps: false };
  if (node instanceof Text) {
    const offset = overflow.offsetIn(node);
    if (offset === 0) return whole;
    return { cut: () => (node.parentNode as Node).removeChild(node.splitText(offset)), keeps: true };
  }
  const element = node as HTMLElement;
  const { cuts, keeps } = cutsIn(element, overflow);
  if (cuts.length === 0) return undefined;
  if (!keeps && !isCell) return whole;
  const finish = finisherOf(element);
  const cut = (): Element => {
    const rest = copyOf(element);
    for (const one of cuts) rest.append(one());
    finish(rest);
    continuations.set(element, rest);
    element.dataset.continues = '';
    rest.dataset.continued = '';
    return rest;
  };
  return { cut, keeps };
}

/** What each kind of element needs, so that its two parts read as one. */
function finisherOf(element: HTMLElement): (rest: HTMLElement) => void {
  if (element instanceof HTMLTableElement) return tableFinisher(element);
  if (element instanceof HTMLTableSectionElement) return (rest) => carrySpans(element, rest);
  if (element instanceof HTMLOListElement)
    return (rest) => {
      const done = element.children.length - (rest.firstElementChild?.matches('[data-continued]') ? 1 : 0);
      const { value = 0 } = (element.lastElementChild ?? {}) as HTMLLIElement;
      const start = element.reversed ? rest.children.length : value ? value + 1 : element.start + done;
      if (element.reversed) element.start = done + rest.children.length;
      (rest as HTMLOListElement).start = start;
    };
  if (element instanceof HTMLDetailsElement)
    return (rest) => rest.prepend(Object.assign(document.createElement('summary'), { hidden: true }));
  const { textAlign } = getComputedStyle(element);
  return () => {
    if (textAlign === 'justify' && !element.querySelector('br, p, ul, ol'))
      element.style.textAlignLast = 'justify';
  };
}

/** Both parts keep the widths of the whole table's columns, and its header. */
function tableFinisher(table: HTMLTableElement): (rest: HTMLElement) => void {
  const fullest = [...table.rows].reduce((best, row) => (row.cells.length > best.cells.length ? row : best));
  const widths = [...fullest.cells].flatMap((cell) =>
    new Array(cell.colSpan).fill((cell.getClientRects()[0]?.width ?? 0) / cell.colSpan / cell.currentCSSZoom),
  );
  return (rest) => {
    if (table.tHead) rest.prepend(copyOf(table.tHead, true));
    const columns = table.querySelector(':scope > colgroup') ?? document.createElement('colgroup');
    if (!columns.isConnected) {
      for (const width of widths) columns.appendChild(document.createElement('col')).style.width = px(width);
      if (table.caption) table.caption.after(columns);
      else table.prepend(columns);
    }
    rest.prepend(copyOf(columns, true));
  };
}

/** A cell that spans rows on both pages is printed on each. */
function carrySpans({ rows }: HTMLTableSectionElement, rest: HTMLElement): void {
  const next = rest.querySelector('tr');
  const busyUntil: number[] = [];
  const carried = new Map<number, HTMLTableCellElement>();
  for (const [index, row] of [...rows].entries()) {
    let column = 0;
    for (const cell of row.cells) {
      while ((busyUntil[column] ?? 0) > index) column++;
      const left = index + cell.rowSpan - rows.length;
      if (left > 0) carried.set(column, Object.assign(copyOf(cell, true), { rowSpan: left }));
      for (const end = column + cell.colSpan; column < end; column++)
        busyUntil[column] = index + cell.rowSpan;
    }
  }
  let [column, cell] = [0, next?.firstElementChild as HTMLTableCellElement | null];
  while (next && carried.size > 0) {
    const copy = carried.get(column);
    carried.delete(column);
    if (copy) next.insertBefore(copy, cell);
    column += (copy ?? cell)?.colSpan ?? 1;
    if (!copy) cell = (cell?.nextElementSibling ?? null) as HTMLTableCellElement | null;
  }
}
