import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Cell, Table } from '../../rules/tables/cells.js';

/** The cell that each `td` and `th` shows. */
export const shownBy = new WeakMap<Element, Cell>();

/** A computed table as HTML, with cells that repeat in the grid joined into spans. */
export function tableElement({ cells, headRows }: Table, caption = ''): Element {
  const rows = cells.map((row, top) =>
    h(
      'tr',
      row.flatMap((cell, left) => {
        // A span may not cross from the head into the body.
        const sameAbove = top !== headRows && cells[top - 1]?.[left] === cell;
        if (sameAbove || row[left - 1] === cell) return [];
        let rowSpan = 1;
        while (top + rowSpan !== headRows && cells[top + rowSpan]?.[left] === cell) rowSpan++;
        const colSpan = row.filter((other) => other === cell).length;
        return cellElement(cell, top < headRows, rowSpan, colSpan);
      }),
    ),
  );
  return h('table.computed', [
    caption.length > 0 ? h('caption', caption) : undefined,
    h('thead', rows.slice(0, headRows)),
    h('tbody', rows.slice(headRows)),
  ]);
}

function cellElement(cell: Cell, inHead: boolean, rowSpan: number, colSpan: number): Element {
  const isHeading = inHead || cell.heading;
  const made = h(
    isHeading ? 'th' : 'td',
    {
      scope: isHeading ? (inHead || cell.heads ? 'col' : 'row') : undefined,
      rowSpan: rowSpan > 1 ? rowSpan : undefined,
      colSpan: colSpan > 1 ? colSpan : undefined,
      className: cell.heads ? 'row-group' : cell.shade === undefined ? undefined : 'shaded',
      style: cell.shade === undefined ? undefined : `--shade:${cell.shade.toFixed(2)}`,
    },
    cell.text,
  );
  shownBy.set(made, cell);
  return made;
}
