import { isTag, type Tag, type TagTree } from './tree.js';

const spanOf = ({ rest }: Tag, way: 'Row' | 'Col'): number =>
  Number(new RegExp(`/${way}Span (\\d+)`).exec(rest)?.[1] ?? 1) || 1;

/** Fills short rows with empty cells, since every row must be as long. False if two cells overlap. */
export function squareTable(table: Tag, tree: TagTree): boolean {
  const rows = table.kids.filter(isTag).filter(({ role }) => role === 'TR');
  const taken = rows.map(() => new Set<number>());
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of row.kids.filter(isTag)) {
      const [down, across] = [spanOf(cell, 'Row'), spanOf(cell, 'Col')];
      const covered = taken.slice(top, top + down);
      if (covered.length < down) {
        cell.rest = cell.rest.replace(/\/RowSpan \d+/, `/RowSpan ${covered.length}`);
        cell.was = undefined;
      }
      while (taken[top]?.has(left)) left++;
      for (const end = left + across; left < end; left++)
        for (const columns of covered) if (columns.has(left) || !columns.add(left)) return false;
    }
  }
  const width = taken.reduce((most, { size }) => Math.max(most, size), 0);
  for (const [index, row] of rows.entries())
    for (let cells = taken[index]?.size ?? 0; cells < width; cells++) row.kids.push(tree.add('TD'));
  return true;
}

/**
 * Runs in the browser, which leaves out the tag of a cell that draws nothing, so that the next cells would be read
 * under the wrong headings. A soft hyphen takes no room, and is taken out of the PDF again.
 */
export function keepBlankCells(): void {
  const blank = [...document.querySelectorAll('td, th')].filter(
    (cell) => !cell.textContent?.trim() && getComputedStyle(cell, '::after').content === 'none',
  );
  if (blank.length === 0) return;
  for (const cell of blank) cell.setAttribute('data-blank-cell', '');
  const style = document.createElement('style');
  style.textContent = '[data-blank-cell]::after{content:"\\ad";float:left;width:0;height:0}';
  blank[0]?.closest('body')?.append(style);
}
