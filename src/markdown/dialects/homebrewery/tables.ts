// A brew's tables may have several rows of headings, and cells that span.
import { slug } from 'github-slugger';
import type { Element, Nodes, RootContent, Table, TableCell } from 'mdast';
import { element, plain } from '../../nodes.js';
import { addProperties, at } from '../dialect.js';
import { childrenOf, everyNode, isMark, wordsIn } from './groups.js';

export const isTag = (node: Nodes | undefined, tag: string): node is Element =>
  node?.type === 'element' && node.data?.hName === tag;

export const partOf = (table: Nodes, tag: string): Element | undefined =>
  childrenOf(table).find((part) => isTag(part, tag));

const grow = (cell: Element, span: 'colSpan' | 'rowSpan'): void =>
  addProperties(cell, { [span]: Number(cell.data?.hProperties?.[span] ?? 1) + 1 });

function rowsFor(rows: Table['children'], columns: number[], align: Table['align'], tag: string): Element[] {
  let above: Element[] = [];
  return rows.map((row) => {
    const [covering, own]: [Element[], Element[]] = [[], []];
    for (const column of columns) {
      const cell: TableCell = row.children[column] ?? { type: 'tableCell', children: [] };
      const words = cell.children.filter((node) => !isMark(node, 'join-left', 'join-above'));
      const [left, upper] = [covering.at(-1), above[covering.length]];
      if (left && isMark(cell.children[0], 'join-left')) {
        if (left === own.at(-1)) grow(left, 'colSpan');
        covering.push(left);
      } else if (upper && cell.children.some((node) => isMark(node, 'join-above'))) {
        if (upper !== left) grow(upper, 'rowSpan');
        if (words.length > 0) upper.children.push(plain(' '), ...words);
        covering.push(upper);
      } else {
        own.push(at(cell, element(tag, { align: align?.[column] ?? undefined }, words)));
        covering.push(own.at(-1) as Element);
      }
    }
    above = covering;
    return at(row, element('tr', {}, own));
  });
}

export function tableFor(table: Table): Element | undefined {
  const [madeUp, ...rows] = table.children;
  const mark = madeUp?.children[0]?.children[0];
  if (mark?.type !== 'brewMark' || mark.token.kind !== 'table') return undefined;
  const { headRows, align } = mark.token;
  // Authors space their columns with empty ones.
  const columns = [...(table.align ?? []).keys()].filter((column) =>
    rows.some(({ children }) => everyNode(childrenOf(children[column])).some(isFilled)),
  );
  const kept = columns.length > 0 ? columns : [...align.keys()];
  const made = element('table', { ...table.data?.hProperties }, [
    element('thead', {}, rowsFor(rows.slice(0, headRows), kept, align, 'th')),
    ...(rows.length > headRows
      ? [element('tbody', {}, rowsFor(rows.slice(headRows), kept, align, 'td'))]
      : []),
  ]);
  return at(table, made);
}

const isFilled = (node: RootContent): boolean => node.type !== 'text' || node.value.trim() !== '';

/** A small heading just above a table is its caption, and can still be linked to. */
export function withCaptions(nodes: RootContent[]): RootContent[] {
  return nodes.filter((node, index) => {
    const table = nodes[index + 1];
    if (node.type !== 'heading' || node.depth < 5 || !isTag(table, 'table') || partOf(table, 'caption'))
      return true;
    table.children.unshift(at(node, element('caption', {}, node.children)));
    addProperties(table, { id: node.data?.hProperties?.id ?? (slug(wordsIn(node)) || undefined) });
    return false;
  });
}
