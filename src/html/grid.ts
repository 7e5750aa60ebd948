import type { Element } from 'hast';
import { childElements } from './elements.js';
import { checkColumns, MAX_COLUMNS } from './limits.js';

export const rowsOf = (table: Element): Element[] =>
  childElements(table).flatMap((part) => (part.tagName === 'tr' ? [part] : childElements(part, 'tr')));

/** A table's cells by row and column. A cell that spans stands at each place that it covers. */
export function gridOf(table: Element): (Element | undefined)[][] {
  const rows = rowsOf(table);
  const grid = rows.map((): (Element | undefined)[] => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of childElements(row, 'td', 'th')) {
      while (grid[top]?.[left]) left++;
      // A span of 100 or so is a common way to say "the whole row".
      const wide = Math.min(Number(cell.properties.colSpan) || 1, MAX_COLUMNS);
      checkColumns(left + 1, cell.position?.start);
      for (const covered of grid.slice(top, top + (Number(cell.properties.rowSpan) || 1))) {
        for (let column = left; column < left + wide; column++) covered[column] = cell;
      }
    }
  }
  return grid;
}

export function transpose<Cell>(grid: Cell[][]): (Cell | undefined)[][] {
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  return Array.from({ length: width }, (_, column) => grid.map((row) => row[column]));
}
