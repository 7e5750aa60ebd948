import { editTag, isTag, type Tag, type TagTree } from './tree.js';

const spanOf = ({ rest }: Tag, way: 'Row' | 'Col'): number =>
  Number(new RegExp(`/${way}Span (\\d+)`).exec(rest)?.[1] ?? 1);

/** Fills short rows with empty cells, since every row must be as long. False if two cells overlap. */
export function squareTable(table: Tag, tree: TagTree): boolean {
  const rows = table.kids.filter(isTag).filter(({ role }) => role === 'TR');
  const taken = rows.map(() => new Set<number>());
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of row.kids.filter(isTag)) {
      const [down, across] = [spanOf(cell, 'Row'), spanOf(cell, 'Col')];
      // A span of 0 means all the rows that are left.
      const covered = taken.slice(top, down > 0 ? top + down : undefined);
      if (covered.length !== down) editTag(cell, /\/RowSpan \d+/, `/RowSpan ${covered.length}`);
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
