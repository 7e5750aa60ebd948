import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { approximate } from '../../dice/chance.js';
import { oddsOf } from '../../dice/evaluate/program.js';
import { parseDice } from '../../dice/notation/parse.js';
import { humanize } from '../../locale/casing.js';
import type { Data } from '../../schema/data.js';
import { dotted, type Group, isGroup } from '../../schema/data.js';
import { answerFor, exactText, type Fact, numberOf } from '../fact.js';
import { type Format, formatFact, readFormat, typesetRange } from '../format.js';
import { sharedAmong, splitList } from '../inputs.js';
import { type Mention, printed } from '../mention.js';
import { ask, type Query } from '../query.js';
import { limitWork } from '../work.js';
import { pointLabel, type Sweep, sweep } from './sweep.js';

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
];

const DIE = /^([1-9]\d?)?d([1-9]\d{0,2}|%)$/i;

export interface Cell {
  text: string;
  heading?: boolean;
  fact?: Fact;
  format?: Format;
  /** Where the value stands among those of the table, from 0 to 1. */
  shade?: number;
}

/** A full grid. A cell that spans several places is the same object in each. */
export interface Table {
  cells: Cell[][];
  headRows: number;
}

export const isOn = (option: string | undefined): boolean =>
  option !== undefined && !/^(false|no)$/i.test(option);

export function buildTable(query: Query): Table {
  const { options, subject } = query;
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
  return { cells, headRows: 1 };
}

export const mentionsIn = ({ cells }: Table, place: Place): Mention[] =>
  [...new Set(cells.flat())].flatMap(({ fact, format }) => (fact ? printed(fact, place, format) : []));

const heading = (text: string): Cell => ({ text, heading: true });

/** Averages in one column all get as many decimals as the longest, so that 7 stands above 8.46 as 7.00. */
function sharedDigits(facts: readonly Fact[]): number | undefined {
  const averages = facts.filter((fact) => fact.kind === 'number' && fact.odds && !fact.style);
  const most = averages.reduce(
    (digits, fact) => Math.max(digits, formatFact(fact).split('.')[1]?.length ?? 0),
    0,
  );
  return most === 1 || most === 2 ? most : undefined;
}

function factCells(query: Query, field: string, facts: Fact[]): Cell[] {
  const asked = readFormat(query.options);
  const merges = splitList(query.options.merge ?? '').includes(field);
  const digits = asked.digits ?? (asked.as ? undefined : sharedDigits(facts));
  const cells: Cell[] = [];
  for (const fact of facts) {
    const above = cells.at(-1);
    const same = merges && above?.fact && exactText(above.fact) === exactText(fact);
    const format = fact.kind === 'data' ? {} : fact.kind === 'number' ? { ...asked, digits } : asked;
    cells.push(same ? above : { text: formatFact(fact, format), fact, format });
  }
  return cells;
}

function checkFields(option: string | undefined, fields: string[]): void {
  const stray = splitList(option ?? '').find((field) => !fields.includes(field));
  if (stray)
    throw new Problem('unknown-name', `this table has no column "${stray}"`, {
      hint: suggest(stray, fields),
    });
}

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

/** The items of a list or group in the values, each with the key that names it. */
export function itemsOf(fact: Fact): { key: string; data: Data }[] {
  if (fact.kind !== 'data' || typeof fact.value !== 'object') {
    throw new Problem('not-a-list', `${fact.name} is not a list`, { hint: 'use :value for a single value' });
  }
  const numbered = Array.isArray(fact.value);
  return Object.entries(fact.value).map(([key, data]) => ({
    key: numbered ? `${Number(key) + 1}` : key,
    data,
  }));
}

export const partOf = (fact: Fact, path: string, data: Data): Fact => ({
  name: dotted(fact.name, path),
  inputs: fact.inputs,
  uses: fact.uses,
  ...answerFor(data),
});

/** The fields that `show` picks from the items of a list, or else all of them. */
export function fieldsOfItems(query: Query, items: { data: Data }[]): string[] {
  const all = [...new Set(items.flatMap(({ data }) => (isGroup(data) ? Object.keys(data) : [''])))];
  checkFields(query.options.show, all);
  return query.options.show === undefined ? all : splitList(query.options.show);
}

/** `rows` names a first column that holds each item's number or key. */
function listTable(query: Query): Table {
  const list = ask(query);
  const items = itemsOf(list);
  const fields = fieldsOfItems(query, items);
  checkFields(query.options.merge, fields);
  const columns = fields.map((field) => {
    const facts = items.map(({ key, data }) =>
      partOf(list, dotted(key, field), (field ? (data as Group)[field] : data) ?? ''),
    );
    return [
      heading(DIE.test(field) ? field : humanize(field || (list.name.split('.').at(-1) as string))),
      ...factCells(query, field, facts),
    ];
  });
  const numbered = Array.isArray(list.value);
  const unnamed = !fields.includes('name') && 'name';
  const keys = query.options.rows ?? (numbered ? fields.includes('') && '#' : unnamed);
  if (keys !== false) {
    const rolls = numbered ? rollsFor(keys, items.length) : undefined;
    columns.unshift(
      (rolls ? [keys, ...rolls] : [keys, ...items.map(({ key }) => key)].map(humanize)).map(heading),
    );
  }
  const cells = [undefined, ...items].map((_, row) => columns.map((column) => column[row] as Cell));
  return { cells, headRows: 1 };
}

/** If a heading is a die, the rolls that pick each of so many items. */
function rollsFor(die: string, count: number): string[] | undefined {
  if (!DIE.test(die)) return undefined;
  return sharedAmong(die, oddsOf(parseDice(die)).outcomes, count).map(typesetRange);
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
