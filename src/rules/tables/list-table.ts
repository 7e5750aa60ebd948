import { Problem } from '../../diagnostics/problem.js';
import { oddsOf } from '../../dice/evaluate/program.js';
import { parseDice } from '../../dice/notation/parse.js';
import { humanize } from '../../locale/casing.js';
import { builtInHeading } from '../../locale/phrases/headings.js';
import { type Data, dotted, type Group, isGroup } from '../../schema/data.js';
import { answerFor, type Fact } from '../fact.js';
import { typesetRange } from '../format.js';
import { sharedAmong, splitList } from '../inputs.js';
import { ask, type Query } from '../query.js';
import { type Cell, checkFields, factCells, heading, type Table } from './cells.js';

const DIE = /^([1-9]\d?)?d([1-9]\d{0,2}|%)$/i;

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
  language: fact.language,
  ...answerFor(data),
});

/** The fields that `show` picks from the items of a list, or else all of them. */
export function fieldsOfItems(query: Query, items: { data: Data }[]): string[] {
  const all = [...new Set(items.flatMap(({ data }) => (isGroup(data) ? Object.keys(data) : [''])))];
  checkFields(query.options.show, all);
  return query.options.show === undefined ? all : splitList(query.options.show);
}

function headingOf(field: string, language: string | undefined): string {
  if (field === 'name' || field === 'roll' || field === 'result') return builtInHeading(field, language);
  return DIE.test(field) ? field : humanize(field);
}

/** `rows` names a first column that holds each item's number or key. */
export function listTable(query: Query): Table {
  const list = ask(query);
  const items = itemsOf(list);
  const fields = fieldsOfItems(query, items);
  checkFields(query.options.merge, fields);
  const columns = fields.map((field) => {
    const facts = items.map(({ key, data }) =>
      partOf(list, dotted(key, field), (field ? (data as Group)[field] : data) ?? ''),
    );
    return [
      heading(headingOf(field || (list.name.split('.').at(-1) as string), list.language)),
      ...factCells(query, field, facts),
    ];
  });
  const numbered = Array.isArray(list.value);
  const unnamed = !fields.includes('name') && 'name';
  const keys = query.options.rows ?? (numbered ? fields.includes('') && '#' : unnamed);
  if (keys !== false) {
    const rolls = numbered ? rollsFor(keys, items.length) : undefined;
    columns.unshift(
      [headingOf(keys, list.language), ...(rolls ?? items.map(({ key }) => humanize(key)))].map(heading),
    );
  }
  const cells = [undefined, ...items].map((_, row) => columns.map((column) => column[row] as Cell));
  return { cells, headRows: 1 };
}

/** If a heading is a die, the rolls that pick each of so many items. */
function rollsFor(die: string, count: number): string[] | undefined {
  if (!DIE.test(die)) return undefined;
  return sharedAmong(die, oddsOf(parseDice(die)).outcomes, count).map((range) => typesetRange(range));
}
