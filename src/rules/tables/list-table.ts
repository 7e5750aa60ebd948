import { oddsOf } from '../../dice/evaluate/program.js';
import { parseDice } from '../../dice/notation/parse.js';
import { humanize } from '../../locale/casing.js';
import { fieldOf, fieldsShown, type Item, partOf, type Selection, select } from '../collections/select.js';
import { typesetRange } from '../format.js';
import { sharedAmong } from '../inputs.js';
import type { Query } from '../query.js';
import { type Cell, checkFields, factCells, heading, type Table } from './cells.js';

const DIE = /^([1-9]\d?)?d([1-9]\d{0,2}|%)$/i;
const PAGE = 'page';

/** The name of the place where `::each` prints an item. */
export const entryAnchor = ({ fact }: Item): string =>
  fact.name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-');

function columnOf(query: Query, { items, labels }: Selection, field: string): Cell[] {
  if (!Object.hasOwn(labels, field))
    return [heading('Page'), ...items.map((item): Cell => ({ text: '', pageOf: entryAnchor(item) }))];
  const facts = items.map((item) => fieldOf(item, field) ?? partOf(item.fact, field, ''));
  return [heading(DIE.test(field) ? field : (labels[field] as string)), ...factCells(query, field, facts)];
}

/** `rows` names a first column that holds each item's number or key, or the rolls of a die. */
function firstColumn(query: Query, { items, isList }: Selection, fields: readonly string[]): Cell[][] {
  const usual = isList ? fields.includes('') && '#' : !fields.includes('name') && 'name';
  const title = query.options.rows ?? usual;
  if (title === false) return [];
  if (isList && DIE.test(title) && items.length > 0)
    return [
      [title, ...sharedAmong(title, oddsOf(parseDice(title)).outcomes, items.length).map(typesetRange)].map(
        heading,
      ),
    ];
  return [
    [title, ...items.map(({ key }, index) => (isList ? `${index + 1}` : key))].map(humanize).map(heading),
  ];
}

export function listTable(query: Query): Table {
  const selection = select(query);
  const fields = fieldsShown(selection, query.options.show, [PAGE]);
  checkFields(query.options.merge, fields);
  const columns = [
    ...firstColumn(query, selection, fields),
    ...fields.map((field) => columnOf(query, selection, field)),
  ];
  let row = 0;
  const body = selection.groups.flatMap(({ title, items }) => [
    ...(title === undefined
      ? []
      : [new Array<Cell>(columns.length).fill({ ...heading(title), heads: 'group' })]),
    ...items.map(() => {
      row++;
      return columns.map((column) => column[row] as Cell);
    }),
  ]);
  return {
    cells: [columns.map(([head]) => head as Cell), ...body],
    headRows: 1,
    warnings: selection.warnings,
  };
}
