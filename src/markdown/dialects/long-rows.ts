import { checkColumns } from '../../html/limits.js';
import { type Dialect, eachParent } from './dialect.js';

/** GitHub drops the cells of a row that is longer than the header. The table grows instead. */
export const longRows: Dialect = {
  cue: /\|/,
  apply: (tree, { warn }) =>
    eachParent(tree, (table) => {
      if (table.type !== 'table' || !table.align) return;
      const { length } = table.align;
      for (const row of table.children) {
        const cells = row.children.findLastIndex((cell) => cell.children.length > 0) + 1;
        if (cells <= length) continue;
        checkColumns(cells, row.position?.start);
        const message = `this row has ${cells} cells, and the header has ${length}`;
        warn(row, 'long-row', message, 'add a column to the header, or write \\| for a bar inside a cell');
        while (table.align.length < cells) table.align.push(null);
      }
    }),
};
