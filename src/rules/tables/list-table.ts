import { oddsOf } from '../../dice/evaluate/program.js';
import { parseDice } from '../../dice/notation/parse.js';
import { humanize } from '../../locale/casing.js';
import { builtInHeading } from '../../locale/phrases/headings.js';
import { itemName } from '../../schema/data.js';
import { describeCell } from '../collections/describe.js';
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

/** A heading that Rulepress gives is in the book's language. One that the author typed stays. */
function headingOf(field: string, label: string, { rules }: Query): string {
  const isOwn = field === 'name' || field === 'roll' || field === 'result' || field === PAGE;
  if (isOwn && label === humanize(field)) return builtInHeading(field, rules.language);
  return DIE.test(field) ? field : label;
}

function columnOf(query: Query, { items, labels, isCollection }: Selection, field: string): Cell[] {
  const head = heading(headingOf(field, labels[field] ?? humanize(field), query));
  if (!Object.hasOwn(labels, field))
    return [
      head,
      ...items.map(
        (item): Cell => ({
          text: '',
          pageOf: { anchor: entryAnchor(item), name: itemName(item.data) ?? item.key },
        }),
      ),
    ];
  const facts = items.map((item) => fieldOf(item, field) ?? partOf(item.fact, field, ''));
  const cells = factCells(query, field, facts);
  for (const cell of isCollection ? cells : [])
    if (cell.fact?.kind === 'data') cell.text = describeCell(cell.fact.value, query.rules.language);
  return [head, ...cells];
}

/** `rows` names a first column that holds each item's number or key, or the rolls of a die. */
function firstColumn(query: Query, { items, isList }: Selection, fields: readonly string[]): Cell[][] {
  const usual = isList ? fields.includes('') && '#' : !fields.includes('name') && 'name';
  const title = query.options.rows ?? usual;
  if (title === false) return [];
  if (isList && DIE.test(title) && items.length > 0)
    return [
      [
        title,
        ...sharedAmong(title, oddsOf(parseDice(title)).outcomes, items.length).map((range) =>
          typesetRange(range),
        ),
      ].map(heading),
    ];
  return [
    [
      headingOf(title, humanize(title), query),
      ...items.map(({ key }, index) => (isList ? `${index + 1}` : humanize(key))),
    ].map(heading),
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
