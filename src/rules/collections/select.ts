// The items of a list that a directive or a deck asks for, in the order that it asks for.
import type { Warning } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { capitalize, humanize } from '../../locale/casing.js';
import { isColumn } from '../../locale/spreadsheets.js';
import { type Data, dig, dotted, isGroup, isList, itemName, keyIn } from '../../schema/data.js';
import { answerFor, type Fact } from '../fact.js';
import { formatFact } from '../format.js';
import { splitList } from '../inputs.js';
import { ask, type Query } from '../query.js';
import type { Rules } from '../rules.js';
import type { Collection } from '../source.js';
import { areFlags, fieldNamed, fieldsIn, isYes, type Labels, numberIn } from './fields.js';
import { orderOf } from './order.js';
import { filterFor } from './where.js';

export const SELECT_OPTIONS = ['where', 'sort', 'group'];

export interface Item {
  /** What names it within its list. */
  key: string;
  data: Data;
  /** The item as a whole. */
  fact: Fact;
  /** Only the items of a collection have these. */
  decimals?: Collection['decimals'];
  language?: string;
}

export interface Selection {
  /** The name of the list. */
  name: string;
  isCollection: boolean;
  /** False for a group of values, whose items go by their keys. */
  isList: boolean;
  labels: Labels;
  /** The fields that this edition leaves out. */
  hidden: Labels;
  /** With no `group`, there is one, which has no title. */
  groups: { title?: string; items: Item[] }[];
  items: Item[];
  /** All the items, whether they were selected or not. */
  all: Item[];
  /** The field that it is grouped by. */
  grouped?: string;
  warnings: Warning[];
}

export const partOf = (fact: Fact, path: string, data: Data): Fact => ({
  name: dotted(fact.name, path),
  inputs: fact.inputs,
  uses: fact.uses,
  language: fact.language,
  ...answerFor(data),
});

/** A column such as "Text DE" stands for "Text" in a German book. */
const TRANSLATED = /^(.+)_(de|en|es|fr|it|nl|pl|pt|ru)$/;

function columnOf({ data, language }: Item, field: string): string {
  const own = `${field}_${language?.split('-')[0]}`;
  return dig(data, [own]) === undefined ? field : own;
}

/** The empty name is the item itself. */
export const cellOf = (item: Item, field: string): Data | undefined =>
  field === '' ? (isGroup(item.data) ? undefined : item.data) : dig(item.data, [columnOf(item, field)]);

export function fieldOf(item: Item, field: string): Fact | undefined {
  const { fact, decimals = {} } = item;
  const cell = cellOf(item, field);
  if (cell === undefined) return undefined;
  const part = partOf(fact, columnOf(item, field), cell);
  const digits = typeof cell === 'number' && Object.hasOwn(decimals, field) ? decimals[field] : undefined;
  return digits ? { ...part, label: formatFact(part, { digits }) } : part;
}

/** The items of a list or group. Those of a collection go by their names, so that a new row renames no fact. */
export function itemsOf(fact: Fact, byName = false): Item[] {
  if (fact.kind !== 'data' || typeof fact.value !== 'object')
    throw new Problem('not-a-list', `${fact.name} is not a list`, { hint: 'use :value for a single value' });
  const { value } = fact;
  return Object.entries(value).map(([own, data], index) => {
    const key = !isList(value) ? own : byName ? keyIn(value, index) : `${index + 1}`;
    return { key, data, fact: partOf(fact, key, data) };
  });
}

function groupsOf(items: readonly Item[], field: string, label: string): Selection['groups'] {
  const groups = new Map<string, Selection['groups'][0]>();
  const isFlag = areFlags(items.map((item) => cellOf(item, field)));
  for (const item of items) {
    const fact = isFlag ? partOf(item.fact, field, isYes(cellOf(item, field))) : fieldOf(item, field);
    const text = fact && formatFact(fact);
    // A word heads its group alone, and a number or a flag needs the field's name too.
    const isWord = fact?.kind === 'data' && numberIn(fact.value) === undefined;
    const title =
      text === undefined ? `${label} —` : isWord ? capitalize(text) : `${label}${isFlag ? ':' : ''} ${text}`;
    const group = groups.get(title.toLowerCase()) ?? { title, items: [] };
    groups.set(title.toLowerCase(), group);
    group.items.push(item);
  }
  return [...groups.values()];
}

function filtered(
  all: Item[],
  where: string,
  about: Pick<Selection, 'name' | 'labels' | 'hidden' | 'warnings'>,
  rules: Rules,
): Item[] {
  const { name, warnings } = about;
  const { passes, unmatched } = filterFor(
    where,
    all.map(({ data }) => data),
    about,
    rules.settingFor(`where(${where})`),
  );
  const items = all.filter((item) => {
    try {
      return passes(item.data);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const place = rules.originOf(item.fact.name)?.place;
      throw new Problem(
        error.code,
        `${itemName(item.data) ?? item.fact.name} cannot be tested for "${where}": ${error.message}`,
        { ...error.details, ...(place && { place }) },
      );
    }
  });
  const empty = {
    message: `nothing in ${name} passes "${where}"`,
    hint: 'change the filter, or remove this',
  };
  warnings.push(
    ...(items.length === 0 && unmatched.length === 0 ? [empty] : unmatched).map((about) => ({
      code: 'empty-filter',
      ...about,
    })),
  );
  return items;
}

/** Applies `where`, `sort` and `group`. With `single`, a name may also give one item of a list. */
export function select(query: Query, single = false): Selection {
  const { rules, options } = query;
  const asked = ask(query);
  const owner = asked.name.split('.').slice(0, -1).join('.');
  const parent =
    single && owner !== '' && asked.kind === 'data' && isGroup(asked.value) ? rules.fact(owner) : undefined;
  const list =
    parent?.kind === 'data' && (isList(parent.value) || itemName(asked.value as Data)) ? parent : asked;
  return selectFrom(list, options, rules, list === asked ? undefined : (asked.value as Data));
}

/** With `one`, only that item is taken. */
export function selectFrom(list: Fact, options: Query['options'], rules: Rules, one?: Data): Selection {
  const collection = Object.hasOwn(rules.source.collections ?? {}, list.name)
    ? rules.source.collections?.[list.name]
    : undefined;
  const all = itemsOf(list, collection !== undefined).map((item) => ({
    ...item,
    decimals: collection?.decimals,
    language: collection && rules.language,
  }));
  const present = fieldsIn(all.map(({ data }) => data));
  const isTranslation = (field: string): boolean =>
    Object.hasOwn(collection?.labels ?? {}, TRANSLATED.exec(field)?.[1] ?? '');
  const labels = Object.fromEntries(
    collection
      ? Object.entries(collection.labels).filter(
          ([field]) => !isTranslation(field) && !rules.leavesOut(dotted(list.name, field)),
        )
      : present.map((field) => [field, humanize(field || (list.name.split('.').at(-1) as string))]),
  );
  const hidden = Object.fromEntries(
    Object.entries(collection?.labels ?? {}).filter(([field]) => rules.leavesOut(dotted(list.name, field))),
  );
  const about = { name: list.name, labels, hidden, warnings: [] as Warning[] };
  const wanted = one === undefined ? all : all.filter(({ data }) => data === one);
  const chosen = options.where === undefined ? wanted : filtered(wanted, options.where, about, rules);

  const keyOf = (typed: string): { field: string; descending: boolean } => {
    const word = typed.replace(/^[-−+]/, '');
    const field = word === 'name' && present.includes('') ? '' : fieldNamed(word, labels, list.name, hidden);
    return { field, descending: /^[-−]/.test(typed) };
  };
  const group = options.group === undefined ? undefined : keyOf(options.group);
  const orders = [...(group ? [group] : []), ...splitList(options.sort ?? '').map(keyOf)];
  // A group takes its direction from the sort, if that names it.
  if (group) group.descending ||= orders.some(({ field, descending }) => field === group.field && descending);
  const comparers = orders.map(({ field, descending }) => {
    const cells = chosen.map((item) => cellOf(item, field));
    const { compare, warnings } = orderOf(
      field,
      areFlags(cells) ? cells.map(isYes) : cells,
      descending,
      rules.language,
    );
    about.warnings.push(...warnings);
    return compare;
  });
  const sorted = [...chosen.keys()]
    .sort((a, b) => comparers.reduce((order, compare) => order || compare(a, b), 0))
    .map((index) => chosen[index] as Item);
  const groups = group ? groupsOf(sorted, group.field, labels[group.field] as string) : [{ items: sorted }];
  return {
    ...about,
    isCollection: collection !== undefined,
    isList: isList(list.value),
    groups,
    items: groups.flatMap(({ items }) => items),
    all,
    grouped: group?.field,
  };
}

/** The fields that `show` picks, or else all that a reader needs. `extra` may be picked too. */
export function fieldsShown(
  { name, labels, hidden, isCollection, grouped }: Selection,
  show: string | undefined,
  extra: readonly string[] = [],
): string[] {
  if (show === undefined)
    return Object.keys(labels).filter(
      (field) => field !== grouped && !(isCollection && isColumn('image', field)),
    );
  const known = { ...Object.fromEntries(extra.map((field) => [field, field])), ...labels };
  return splitList(show).map((typed) => fieldNamed(typed, known, name, hidden));
}
