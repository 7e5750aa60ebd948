// Reads the collections under `data:` in rules.yaml, and adds each to the values as a list.
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { COLUMNS } from '../../locale/spreadsheets.js';
import { labelFor } from '../../rules/collections/fields.js';
import type { CollectionSpec } from '../../rules/rules-schema.js';
import type { Collection, RuleSource } from '../../rules/source.js';
import { bare, type Group, itemName } from '../../schema/data.js';
import { RULES } from '../conventions.js';
import { type Files, nameKey } from '../files.js';
import { MARKDOWN, tidyPath } from '../paths.js';
import type { Settings } from '../settings.js';
import { readYaml } from '../yaml.js';
import { decimalsIn, itemsIn } from './cells.js';
import { readSheet, refuseWorkbook } from './csv.js';
import { BODY, type Item, itemInMarkdown, itemsInYaml } from './items.js';

const MAX_ITEMS = 10_000;
const MAX_FIELDS = 100;

/** "Hit Dice" is `hit_dice`. A name that already suits an expression stays as it is. */
const keyFor = (typed: string): string =>
  /^\p{Ll}[\p{L}\d_]*$/u.test(typed)
    ? typed
    : typed
        .toLowerCase()
        .replace(/[^\p{L}\d]+/gu, '_')
        .replace(/^_|_$/g, '')
        // A key of digits would jump to the front of its item.
        .replace(/^\d+$/, '_$&') || 'number';

/** The Markdown files of a folder. Empty if `from` is no folder. */
export function filesUnder(folder: Files, from: string): string[] {
  const prefix = `${nameKey(tidyPath(from)).replace(/\/$/, '')}/`;
  return folder.files().filter((name) => nameKey(name).startsWith(prefix) && MARKDOWN.test(name));
}

interface Found {
  items: Item[];
  /** Only a spreadsheet has these. */
  headers?: string[];
  decimals?: Record<string, number>;
}

function readItems(folder: Files, from: string, language: string, report: Report): Found {
  const path = tidyPath(from);
  if (/\.(csv|tsv|txt)$/i.test(path)) {
    const sheet = readSheet(folder.text(path), folder.shown(path), 'bad-data');
    const items = itemsIn(sheet, path, language, report);
    return { items, headers: sheet.headers, decimals: decimalsIn(sheet, items) };
  }
  if (/\.(ya?ml|json)$/i.test(path)) {
    // A missing file is the fault of rules.yaml.
    folder.bytes(path);
    const file = readYaml(folder, path, report);
    return { items: file ? itemsInYaml(file, path) : [] };
  }
  refuseWorkbook(path, 'bad-data');
  const files = filesUnder(folder, path).filter((name) => !/(^|\/)readme\.\w+$/i.test(name));
  if (files.length === 0) {
    const hint = "name a .csv or .yaml file, or a folder of Markdown files, from the book's folder";
    throw new Problem('missing-file', `there are no items at ${path}`, { hint });
  }
  const start = (name: string): Place => ({ file: folder.shown(name), line: 1, column: 1 });
  return {
    items: files.flatMap(
      (name) => report.attempt(start(name), () => itemInMarkdown(folder, name, report)) ?? [],
    ),
  };
}

/** The key of each field as it is typed. With no name, a first column of different words is the name. */
function keysFor(headers: readonly string[], items: readonly Item[]): Map<string, string> {
  const keys = new Map(headers.map((typed) => [typed, keyFor(typed)]));
  const has = (...names: string[]): boolean => [...keys.values()].some((key) => names.includes(key));
  const cellsOf = (typed: string): unknown[] => items.flatMap(({ fields }) => fields[typed] ?? []);
  const headed = (usual: keyof typeof COLUMNS): string | undefined =>
    COLUMNS[usual].flatMap((word) => headers.filter((typed) => typed.toLowerCase() === word))[0];
  const first = headed('title') ?? headers[0] ?? '';
  const firsts = cellsOf(first);
  const areNames = firsts.every(
    (cell) => typeof cell === 'string' && /\p{L}/u.test(cell) && cell.length <= 60,
  );
  const areOwn = first === headed('title') || new Set(firsts).size === items.length;
  if (!has('name', 'title') && areNames && areOwn && keys.get(first) !== BODY) keys.set(first, 'name');
  const copies = headed('count');
  if (copies && !has('count') && cellsOf(copies).every(Number.isInteger)) keys.set(copies, 'count');
  return keys;
}

function withKeys({ fields, placeOf }: Item, keys: ReadonlyMap<string, string>): Group {
  const entries = Object.entries(fields).map(([typed, value]) => {
    const key = keys.get(typed) as string;
    return [key, /^(name|title)$/.test(key) && typeof value !== 'object' ? `${value}` : value] as const;
  });
  const item = Object.fromEntries(entries);
  if (Object.keys(item).length === entries.length) return item;
  const [twin] = entries.find(([key], index) => entries.findIndex(([other]) => other === key) < index) ?? [];
  throw new Problem('duplicate-name', `two fields are called "${twin}"`, {
    place: placeOf(),
    hint: 'rename or remove one',
  });
}

function checkNames(list: readonly Group[], items: readonly Item[], report: Report): void {
  const earlier = new Map<string | undefined, Place>();
  const isNamed = list.some((item) => itemName(item) !== undefined);
  for (const [index, item] of isNamed ? list.entries() : []) {
    const [name, place] = [itemName(item), (items[index] as Item).placeOf()];
    const twin = earlier.get(bare(name));
    if (name === undefined)
      report.error(place, 'bad-data', 'this item has no name', { hint: 'give it one, or remove it' });
    else if (twin) {
      const related = [{ ...twin, message: 'the first is here' }];
      report.error(place, 'duplicate-name', `two items are called "${name}"`, {
        hint: 'rename one, so that the text can tell them apart',
        related,
      });
    } else earlier.set(bare(name), place);
  }
}

interface Read {
  list: Group[];
  collection: Collection;
  placeOf(index: number, field?: string, ...rest: readonly PropertyKey[]): Place | undefined;
}

function collect(
  { items, headers: typed, decimals = {} }: Found,
  labels: Record<string, string>,
  report: Report,
): Read {
  const headers = typed ?? [...new Set(items.flatMap(({ fields }) => Object.keys(fields)))];
  if (items.length > MAX_ITEMS || headers.length > MAX_FIELDS) {
    const message = `this passes the limit of ${MAX_ITEMS.toLocaleString('en')} items or ${MAX_FIELDS} fields in a collection`;
    throw new Problem('limit', message, { hint: 'split it in several' });
  }
  if (items.length === 0 && !report.failed)
    throw new Problem('bad-data', 'this collection has no items', {
      hint: 'add one; a spreadsheet needs a row of headings, and a row for each item',
    });
  const keys = keysFor(headers, items);
  const list = items.map((item) => withKeys(item, keys));
  checkNames(list, items, report);
  const own = headers.map((header) => [
    keys.get(header) as string,
    labelFor(header, labels, keys.get(header)),
  ]);
  const body = items.some(({ path }) => MARKDOWN.test(path)) ? BODY : undefined;
  return {
    list,
    collection: {
      labels: Object.fromEntries(own),
      paths: items.map(({ path }) => path),
      body,
      decimals: Object.fromEntries(
        Object.entries(decimals).map(([header, count]) => [keys.get(header), count]),
      ),
    },
    placeOf(index, field, ...rest) {
      const item = items[index];
      const spelt = Object.keys(item?.fields ?? {}).find((header) => keys.get(header) === field);
      return spelt === undefined ? item?.placeOf() : item?.placeOf(spelt, ...rest);
    },
  };
}

/** Gives nothing if a collection cannot be read. */
export function withCollections(
  source: RuleSource,
  folder: Files,
  settings: Pick<Settings, 'language' | 'labels'>,
  report: Report,
): RuleSource | undefined {
  const { data, placeOf } = source.yaml;
  if (!data.data) return source;
  const read = new Map<string, Read>();
  const errors = (): number => report.diagnostics.filter(({ severity }) => severity === 'error').length;
  const before = errors();
  for (const [name, { from, items: typed, derive = {}, labels }] of Object.entries<CollectionSpec>(
    data.data,
  )) {
    report.attempt(placeOf(['data', name, 'from']), () => {
      if (Object.hasOwn(data.values, name))
        throw new Problem('duplicate-name', `"${name}" is a value and a collection`, {
          hint: 'rename one of the two',
        });
      const own = {
        data: typed,
        placeOf: (path: readonly PropertyKey[]) => placeOf(['data', name, 'items', ...path]),
      };
      const found =
        from === undefined
          ? { items: itemsInYaml(own, RULES) }
          : readItems(folder, from, settings.language, report);
      const allLabels = { ...labels, ...settings.labels };
      const made = collect(found, allLabels, report);
      for (const field of Object.keys(derive)) {
        if (Object.hasOwn(made.collection.labels, field)) {
          const place = placeOf(['data', name, 'derive', field]);
          throw new Problem('duplicate-name', `${name} already has a field "${field}"`, {
            place,
            hint: 'rename one of the two',
          });
        }
        made.collection.labels[field] = labelFor(field, allLabels);
      }
      read.set(name, made);
    });
  }
  if (errors() > before) return undefined;
  const each = <T>(part: (made: Read) => T): Record<string, T> =>
    Object.fromEntries([...read].map(([name, made]) => [name, part(made)]));
  return {
    ...source,
    collections: each(({ collection }) => collection),
    yaml: {
      data: { ...data, values: { ...data.values, ...each(({ list }) => list) } },
      placeOf(path) {
        const [part, name = '', index, ...rest] = path as [string, string?, number?, string?];
        const made = part === 'values' ? read.get(name) : undefined;
        return made
          ? (made.placeOf(index ?? -1, ...(rest as [string])) ?? placeOf(['data', name]))
          : placeOf(path);
      },
    },
  };
}
