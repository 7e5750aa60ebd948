import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { approximate } from '../../dice/chance.js';
import { SELECT_OPTIONS } from '../collections/select.js';
import { numberOf } from '../fact.js';
import { type Mention, printed } from '../mention.js';
import type { Query } from '../query.js';
import { limitWork } from '../work.js';
import { pointLabel } from './axes.js';
import { type Cell, checkFields, factCells, heading, type Table } from './cells.js';
import { listTable } from './list-table.js';
import { type Sweep, sweep } from './sweep.js';

export const TABLE_OPTIONS = [
  'rows',
  'columns',
  'show',
  'headings',
  'merge',
  'sideways',
  'shade',
  'as',
  'digits',
  ...SELECT_OPTIONS,
];

export const isOn = (option: string | undefined): boolean =>
  option !== undefined && !/^(false|no)$/i.test(option);

export function buildTable(query: Query): Table {
  const { options, subject } = query;
  const stray = subject.mechanic && SELECT_OPTIONS.find((option) => option in options);
  if (stray)
    throw new Problem('bad-option', `${stray} works on a list, and ${subject.name} is a roll`, {
      hint: 'remove it',
    });
  const table = subject.mechanic
    ? sweepTable(
        query,
        limitWork('table', () => sweep(query)),
      )
    : listTable(query);
  if (options.headings !== undefined) rename(table, options.headings);
  if (isOn(options.shade)) shade(table);
  if (!isOn(options.sideways)) return table;
  const cells = (table.cells[0] ?? []).map((_, column) => table.cells.map((row) => row[column] as Cell));
  return { ...table, cells, headRows: 1 };
}

export const mentionsIn = ({ cells }: Table, place: Place): Mention[] =>
  [...new Set(cells.flat())].flatMap(({ fact, format }) => (fact ? printed(fact, place, format) : []));

function sweepTable(query: Query, { rows, columns, series }: Sweep): Table {
  checkFields(
    query.options.merge,
    series.map(({ field }) => field),
  );
  const corner = heading(rows.label);
  const head = [[corner, ...series.map(({ label }) => heading(label))]];
  if (columns) {
    const groups = new Map<string | undefined, Cell>();
    const over = series.map(({ group }) => {
      const named = group === undefined ? columns.label : pointLabel(columns, group);
      groups.set(group, groups.get(group) ?? heading(named));
      return groups.get(group) as Cell;
    });
    head.unshift([corner, ...over]);
  }
  const body = series.map(({ field, facts }) => factCells(query, field, facts));
  const cells = rows.points.map(({ text }, row) => [
    heading(text),
    ...body.map((column) => column[row] as Cell),
  ]);
  return { cells: [...head, ...cells], headRows: head.length };
}

function rename({ cells, headRows }: Table, headings: string): void {
  const row = cells[headRows - 1] as Cell[];
  const names = headings.split(',');
  if (names.length !== row.length) {
    throw new Problem('bad-option', `headings gives ${names.length} names for ${row.length} columns`, {
      hint: 'give one for each column, with commas between',
    });
  }
  for (const [column, cell] of row.entries()) cell.text = (names[column] as string).trim();
}

/** Chances and other numbers each have a scale of their own, or the numbers would leave the chances blank. */
function shade({ cells }: Table): void {
  for (const kind of ['chance', 'number'] as const) {
    const shaded = cells
      .flat()
      .flatMap((cell) =>
        cell.fact?.kind === kind ? [{ cell, size: approximate(numberOf(cell.fact)) }] : [],
      );
    const least = shaded.reduce((low, { size }) => Math.min(low, size), 0);
    const most = shaded.reduce((high, { size }) => Math.max(high, size), least);
    for (const { cell, size } of shaded) cell.shade = most === least ? 0 : (size - least) / (most - least);
  }
}
