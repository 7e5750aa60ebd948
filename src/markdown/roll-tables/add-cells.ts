import type { Element } from 'hast';
import { h } from 'hastscript';
import { childElements } from '../../html/elements.js';
import { gridOf, rowsOf, transpose } from '../../html/grid.js';

type Texts = ReadonlyMap<Element, string>;

const grow = (cell: Element, span: 'colSpan' | 'rowSpan'): void => {
  cell.properties[span] = Number(cell.properties[span]) + 1;
};

const cellFor = (neighbour: Element, tag: string, texts: Texts, span: 'colSpan' | 'rowSpan'): Element =>
  h(
    `${tag}.chance`,
    { [span]: neighbour.properties[span], align: neighbour.properties.align },
    texts.get(neighbour) ?? '',
  );

/** Adds a column after each that holds one of these cells, or in a sideways table a row, with their texts. */
export function addCellsBeside(table: Element, sideways: boolean, texts: Texts): void {
  const [grid, rows] = [gridOf(table), rowsOf(table)];
  const lines = sideways ? grid : transpose(grid);
  for (const [index, line] of lines.entries()) {
    const endsHere = (cell: Element): boolean => !lines[index + 1]?.includes(cell);
    const cells = [...new Set(line)].flatMap((cell) => cell ?? []);
    if (!cells.some((cell) => texts.has(cell) && endsHere(cell))) continue;
    for (const cell of cells) if (!endsHere(cell)) grow(cell, sideways ? 'rowSpan' : 'colSpan');
    const neighbours = cells.filter(endsHere);
    if (sideways) {
      const made = neighbours.map((cell) => cellFor(cell, 'td', texts, 'colSpan'));
      addRowAfter(rows[index] as Element, h('tr', made), table);
      continue;
    }
    for (const cell of neighbours) {
      const row = rows[line.indexOf(cell)] as Element;
      const inHead = childElements(table, 'thead')[0]?.children.includes(row) || row === rows[0];
      const made = cellFor(cell, inHead ? cell.tagName : 'td', texts, 'rowSpan');
      row.children.splice(row.children.indexOf(cell) + 1, 0, made);
    }
  }
}

function addRowAfter(row: Element, made: Element, table: Element): void {
  const section = childElements(table).find(({ children }) => children.includes(row)) ?? table;
  const [body] = childElements(table, 'tbody');
  if (body && section.tagName === 'thead' && childElements(section).at(-1) === row)
    body.children.unshift(made);
  else section.children.splice(section.children.indexOf(row) + 1, 0, made);
}
