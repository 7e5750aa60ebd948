import type { Element } from 'hast';
import { addClass, childElements, wordsOf } from '../../html/elements.js';
import { rowsOf } from '../../html/grid.js';
import { isKind } from '../../markdown/meaning.js';
import { findRollTables } from '../../markdown/roll-tables/find.js';
import { layoutsOf } from '../../markdown/roll-tables/layout.js';
import { markRollTables } from '../../markdown/roll-tables/mark.js';

/** A cell with more letters than this must not be squeezed to the width of one word. */
const PROSE = 40;

/** A list from the values, printed with `rows=roll`, is a roll table. Odds by the number of rolls are not. */
function markPrintedList(table: Element, cells: readonly Element[]): void {
  if (cells.some((cell) => cell.tagName === 'td' && /\p{L}{2}/u.test(wordsOf(cell))))
    markRollTables(findRollTables({ type: 'root', children: [{ ...table, data: undefined }] }));
}

/** Ties each range to the cells that say what happens, however the table is folded or turned. */
function numberEntries(table: Element): void {
  const typed = { ...table, data: undefined };
  const layout = layoutsOf(typed).find(({ entries }) => entries[0]?.cell.properties.dataRolls);
  for (const [number, { cell, results }] of layout?.entries.entries() ?? []) {
    for (const { properties } of new Set([cell, ...results]))
      properties.dataEntry = `${properties.dataEntry ?? ''} ${number}`.trim();
  }
}

/** Changes `table`, and gives it a region in which to scroll. */
export function scrollingTable(table: Element, label: string): Element {
  const cells = rowsOf(table).flatMap((row) => childElements(row));
  for (const cell of cells) if (wordsOf(cell).length > PROSE) addClass(cell, 'rp-prose');
  if (isKind(table, 'table')) markPrintedList(table, cells);
  if (table.properties.dataDie) numberEntries(table);
  const properties = { className: ['rp-scroll'], role: 'region', ariaLabel: label, tabIndex: 0 };
  return { type: 'element', tagName: 'div', properties, children: [table] };
}
