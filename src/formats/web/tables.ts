import type { Element } from 'hast';
import { addClass, childElements, wordsOf } from '../../html/elements.js';
import { gridOf, rowsOf } from '../../html/grid.js';

/** A cell with more letters than this must not be squeezed to the width of one word. */
const PROSE = 40;

/** A fraction or a range, with at most a few signs or a unit beside it. */
const FIGURE = /^(?=.*\d\s?[/⁄–-]\s?\d)[^\p{L}]*\p{L}{0,3}[^\p{L}]*$/u;

/** Changes `table`, and gives it a region in which to scroll. */
export function scrollingTable(table: Element, label: string): Element {
  for (const cell of rowsOf(table).flatMap((row) => childElements(row))) {
    const words = wordsOf(cell);
    if (words.length > PROSE) addClass(cell, 'rp-prose');
    else if (FIGURE.test(words)) addClass(cell, 'rp-unbroken');
  }
  const labels = gridOf(table).flatMap(([first, second]) => (first && first !== second ? first : []));
  for (const cell of new Set(labels)) addClass(cell, 'rp-row-label');
  const properties = { className: ['rp-scroll'], role: 'region', ariaLabel: label, tabIndex: 0 };
  return { type: 'element', tagName: 'div', properties, children: [table] };
}
