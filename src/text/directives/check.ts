import type { Element } from 'hast';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { checkTyped } from '../../rules/mention.js';
import { readQuery } from '../../rules/query.js';
import { TypedTable } from '../../rules/typed-table.js';
import { placeOf } from '../document.js';
import { eachElement, wordsOf } from '../elements.js';
import { gridOf, transpose } from '../grid.js';
import { toHtmlTree } from '../to-html.js';
import { type Context, type Directive, titled } from './directive.js';

export const check: Directive = {
  name: 'check',
  forms: ['containerDirective'],
  usage: ':::check{of=trait rows=level}',
  run({ attributes, body, label }, context) {
    const blocks = context.within(body);
    const query = readQuery(context.rules, attributes, ['rows', 'columns', 'skip']);
    const typed = new TypedTable(query);
    let [cells, headings] = [0, [] as string[]];
    eachElement(toHtmlTree({ type: 'root', children: blocks }), (node) => {
      if (node.tagName !== 'table') return;
      const grid = typed.sideways ? transpose(gridOf(node)) : gridOf(node);
      headings = (grid[0] ?? []).map((cell) => (cell ? wordsOf(cell) : ''));
      cells += compare(grid, headings, typed, context);
    });
    if (cells === 0) {
      throw new Problem('nothing-checked', 'this :::check compares no cell with the rules', {
        hint:
          headings.length > 0
            ? `name the columns as the rules do: ${typed.fields.join(', ')}`
            : 'put a table inside it',
      });
    }
    return titled(context.within(label), blocks);
  },
};

/** Gives the number of cells that it tried. */
function compare(
  grid: (Element | undefined)[][],
  headings: string[],
  typed: TypedTable,
  context: Context,
): number {
  const { source, report, rules } = context;
  const [head = [], ...rows] = grid;
  const key = typed.keyColumn(headings);
  let tried = 0;
  for (const [column, heading] of headings.entries()) {
    if (column === key || typed.skips(heading)) continue;
    const cells = rows.map((row) => row[column]);
    if (!typed.knows(heading)) {
      if (!cells.every((cell) => cell && /^\W*\d\S*$/.test(wordsOf(cell)))) continue;
      const hint = `${suggest(heading, typed.fields)}; or add skip="${heading}"`;
      report.warn(
        placeOf(source, head[column] ?? {}),
        'unchecked-column',
        `the rules have no "${heading}" to check this column by`,
        hint,
      );
      continue;
    }
    for (const [index, cell] of cells.entries()) {
      const [words, keyCell] = [cell ? wordsOf(cell) : '', rows[index]?.[key]];
      if (!cell || words === '') continue;
      const place = placeOf(source, cell);
      const keyPlace = placeOf(source, keyCell ?? cell);
      tried++;
      for (const fact of report.attempt(keyPlace, () =>
        typed.facts(keyCell ? wordsOf(keyCell) : `${index + 1}`, heading),
      ) ?? []) {
        context.mention(fact, words, true, place);
        report.attempt(place, () =>
          checkTyped(rules, words, fact, 'change the cell, or use ::table to follow the rules'),
        );
      }
    }
  }
  return tried;
}
