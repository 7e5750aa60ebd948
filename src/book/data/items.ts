// The items of a collection, from a YAML list or from a folder of Markdown files.
import { type Place, startOf } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { humanize } from '../../locale/casing.js';
import { type Data, type Group, isGroup, isList, isNameField } from '../../schema/data.js';
import { blanksAsText, numberOrText } from '../../schema/scalars.js';
import type { Located } from '../../schema/validate.js';
import type { Files } from '../files.js';
import { readYaml } from '../yaml.js';

/** One item, with its fields named as they are typed. A blank field is left out. */
export interface Item {
  fields: Group;
  /** Its file, from the book's folder. */
  path: string;
  placeOf(field?: string, ...rest: readonly PropertyKey[]): Place;
}

export const BODY = 'text';

const filled = (fields: Group): Group =>
  Object.fromEntries(
    Object.entries(fields)
      .map(([key, value]): [string, Data] => [
        key,
        typeof value === 'string' ? numberOrText(value.trim()) : blanksAsText(value),
      ])
      .filter(([, value]) => value !== ''),
  );

/** A list of items or of names, or a group whose keys are the names. Either may stand under one key. */
export function itemsInYaml({ data, placeOf }: Located<unknown>, path: string): Item[] {
  const [only, ...others] = isGroup(data) ? Object.entries(data) : [];
  if (only && others.length === 0 && isList(only[1]))
    return itemsInYaml({ data: only[1], placeOf: (rest) => placeOf([only[0], ...rest]) }, path);
  if (!isList(data) && !isGroup(data)) {
    const hint = 'write one line for each item, as in: - { name: Bog rat, level: 1 }';
    throw new Problem('bad-data', 'this is not a list of items', { place: placeOf([]), hint });
  }
  return Object.entries(data)
    .filter(([, item]) => item !== null || !isList(data))
    .map(([key, item]) => {
      const own = isGroup(item) ? item : { [isList(data) ? 'name' : BODY]: item };
      const at = isList(data) ? Number(key) : key;
      return {
        fields: filled(isList(data) ? own : { name: key, ...own }),
        path,
        placeOf: (...rest) => placeOf([at, ...(rest.filter((step) => step !== undefined) as PropertyKey[])]),
      };
    });
}

/** Its front matter has the fields, and the rest is its text. Its name is there too, or is its heading or its file's name. */
export function itemInMarkdown(folder: Files, path: string, report: Report): Item[] {
  const [text, file] = [folder.text(path), folder.shown(path)];
  const [head = '', settings = ''] = /^---[ \t]*(\n(?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/.exec(text) ?? [];
  const front = readYaml({ shown: () => file, text: () => settings }, path, report);
  if (!front) return [];
  if (!isGroup(front.data)) {
    const hint = 'between the lines of ---, write one "field: value" on each line';
    throw new Problem('bad-data', 'this front matter has no fields', { place: startOf(file), hint });
  }
  const [lead = '', heading] = /^\s*(?:# +(.*?)[ #]*(?:\n\s*|$))?/.exec(text.slice(head.length)) ?? [];
  const body = text.slice(head.length + lead.length).trimEnd();
  const line = (head + lead).split('\n').length;
  const isNamed = Object.keys(front.data).some((key) => isNameField(key));
  const name = isNamed ? {} : { name: heading ?? humanize(path.replace(/.*\/|\.\w+$/g, '')) };
  if (body !== '' && Object.keys(front.data).some((key) => key.toLowerCase() === BODY)) {
    const hint = 'the rest of the file is its text, so give this field another name';
    throw new Problem('duplicate-name', `this item has two fields called "${BODY}"`, {
      place: front.placeOf([BODY]),
      hint,
    });
  }
  const fields = { ...filled({ ...name, ...front.data } as Group), ...(body !== '' && { [BODY]: body }) };
  return [
    {
      fields,
      path,
      placeOf: (field, ...rest) =>
        field === BODY && body !== ''
          ? { file, line, column: 1 }
          : field
            ? front.placeOf([field, ...rest])
            : startOf(file),
    },
  ];
}
