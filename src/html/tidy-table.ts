import type { Element } from 'hast';
import { addClass, childElements, hasClass, wordsOf } from './elements.js';
import { gridOf, rowsOf, transpose } from './grid.js';

const FIGURE =
  /^[<>+−–—-]?\s?(?:[\d.,/]|(?<=\d)[\s'’](?=\d{3}))*(\s?[–—-]\s?\d[\d.,]*)?(\s?%|[+−–-])?$|^\d*d\d+$/;

const isPicture = (node: Element): boolean => node.tagName === 'img' || node.data?.meaning?.kind === 'symbol';

/** Its digits are filled in when the pages are known. */
const isPageNumber = (node: Element): boolean => hasClass(node, 'page-alone');

const isBlank = (node: Element): boolean =>
  wordsOf(node) === '' && childElements(node).every((child) => !isPicture(child) && isBlank(child));

/** Drops the empty header that Markdown forces on a table without one, and marks columns of figures. */
export function tidyTable(table: Element): void {
  table.children = table.children.filter(
    (part) => !(part.type === 'element' && part.tagName === 'thead' && isBlank(part)),
  );
  for (const column of transpose(gridOf(table))) {
    const cells = [...new Set(column)].filter(
      (cell): cell is Element => cell !== undefined && !cell.properties.colSpan,
    );
    const body = cells
      .filter((cell) => cell.tagName === 'td' || cell.properties.scope === 'row')
      .map((cell) => (childElements(cell).some(isPageNumber) ? '1' : wordsOf(cell)));
    if (body.some((text) => /\d/.test(text)) && body.every((text) => FIGURE.test(text))) {
      for (const cell of cells) addClass(cell, 'figure');
    }
  }
  const rows = rowsOf(table);
  for (const cell of childElements(table, 'thead')
    .flatMap(rowsOf)
    .flatMap((row) => childElements(row, 'th'))) {
    // An empty corner names nothing, and a screen reader should not announce it as a heading.
    if (isBlank(cell)) cell.tagName = 'td';
    else cell.properties.scope ??= 'col';
  }
  // A short table reads better whole; a long one must be free to break.
  if (rows.length <= 14 && wordsOf(table).length < 900) addClass(table, 'short');
}
