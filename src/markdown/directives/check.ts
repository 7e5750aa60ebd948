import type { Element, ElementContent } from 'hast';
import { toString as textOf } from 'mdast-util-to-string';
import type { Place, Warning } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { nearest, suggest } from '../../diagnostics/suggest.js';
import { isElement } from '../../html/elements.js';
import { gridOf, transpose } from '../../html/grid.js';
import { readAmount } from '../../rules/checks/amount.js';
import { Tokens } from '../../rules/checks/tokens.js';
import { checkTyped } from '../../rules/checks/typed.js';
import { TypedTable } from '../../rules/checks/typed-table.js';
import type { Mention } from '../../rules/mention.js';
import { readQuery } from '../../rules/query.js';
import { placeOf } from '../document.js';
import { tieTable } from '../meaning.js';
import { element } from '../nodes.js';
import { type Context, type Directive, titled } from './directive.js';

type Cell = Element | undefined;

export const check: Directive = {
  name: 'check',
  forms: ['containerDirective'],
  usage: ':::check{of=trait rows=level}',
  run({ attributes, body, label }, context) {
    const blocks = context.within(body);
    const typed = new TypedTable(readQuery(context.rules, attributes, ['rows', 'columns', 'skip']));
    for (const stray of body.filter((node) => node.type === 'paragraph' && /^\|.*\d/s.test(textOf(node)))) {
      context.report.error(
        placeOf(context.source, stray),
        'nothing-checked',
        'this row is not part of a table',
        {
          hint: 'remove the empty line above it, or give it a header and a line of |---|',
        },
      );
    }
    const finish = (tables: Element[]): void => {
      if (tables.filter((table) => compare(table, typed, context)).length > 0) return;
      throw new Problem('nothing-checked', 'this :::check compares no cell with the rules', {
        hint: tables[0]
          ? `name the columns as the rules do: ${typed.fields.join(', ')}`
          : 'put a table inside it',
      });
    };
    return titled(context.within(label), [element('div', {}, blocks, { kind: 'deferred', finish })]);
  },
};

/** A cell's text. A superscript is read as a power, and not as more digits. */
function textIn(node: ElementContent | undefined): string {
  if (!isElement(node)) return node?.type === 'text' ? node.value : '';
  if (node.properties.dataFootnoteRef !== undefined) return '';
  const text = node.tagName === 'br' ? ' ' : node.children.map(textIn).join('');
  return node.tagName === 'sup' && /^\d/.test(text) ? `^${text}` : text;
}

const wordsIn = (cell: Cell): string => textIn(cell).replace(/\s+/g, ' ').trim();

function holdsNumber(cell: Cell, { words }: TypedTable): boolean {
  const tokens = new Tokens(wordsIn(cell));
  return /\p{N}/u.test(wordsIn(cell)) || (readAmount(tokens, words) !== undefined && !tokens.next);
}

/** Returns whether the table had any cell to compare, or an error that has been reported. */
function compare(table: Element, typed: TypedTable, context: Context): boolean {
  const { source, report, rules } = context;
  const columns = typed.sideways ? gridOf(table) : transpose(gridOf(table));
  const placeOfCell = (cell: Cell): Place => placeOf(source, cell ?? table);
  const warnAt = (cell: Cell) => (warning: Warning | undefined) => {
    if (warning) report.warn(placeOfCell(cell), warning.code, warning.message, warning.hint);
  };
  const keyIndex = typed.keyColumn(columns.map(([head]) => wordsIn(head)));
  const [keyHead, ...keys] = columns[keyIndex] ?? [];
  warnAt(keyHead)(typed.keyWarning(wordsIn(keyHead)));

  const mentions: Mention[] = [];
  let tried = false;
  for (const [head, ...cells] of columns.filter((_, index) => index !== keyIndex)) {
    const heading = wordsIn(head);
    // A column that :::chances added has no position in the source, and is skipped.
    if (typed.skips(heading) || (head && !head.position)) continue;
    const found = report.attempt(placeOfCell(head), () => ({ column: typed.column(heading, warnAt(head)) }));
    const column = found?.column;
    tried ||= !found;
    if (
      found &&
      !column &&
      (nearest(heading, typed.fields) || cells.some((cell) => holdsNumber(cell, typed)))
    ) {
      warnAt(head)({
        code: 'unchecked-column',
        message: `the rules have no "${heading}" to check this column by`,
        hint: `${suggest(heading, typed.fields)}; or add skip="${heading}"`,
      });
    }
    for (const [row, cell] of cells.entries()) {
      const text = wordsIn(cell);
      if (!column || text === '') continue;
      tried = true;
      const key = keyIndex < 0 ? typed.keyOfRow(wordsIn(columns[0]?.[row + 1]), row) : wordsIn(keys[row]);
      const keyCell = keys[row] ?? cell;
      const facts = report.attempt(placeOfCell(keyCell), () => typed.facts(key, column, warnAt(keyCell)));
      const hint = 'change the cell, or use ::table to follow the rules';
      const words = { text, place: placeOfCell(cell), hint, percent: column.percent };
      for (const fact of facts ?? []) mentions.push(checkTyped(words, fact, rules, report));
    }
  }
  tieTable(table, mentions);
  return tried;
}
