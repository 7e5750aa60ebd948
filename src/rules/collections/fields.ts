// The fields of a list's items: their names, headings and kinds.
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { humanize } from '../../locale/casing.js';
import { bare, type Data, isGroup } from '../../schema/data.js';

/** Each field in order, with its heading. Items that are no groups have one field, with the empty name. */
export type Labels = Readonly<Record<string, string>>;

/** A heading that is typed with a capital or a space is kept. Else `hit_dice` is "Hit dice", and `hp` is "HP". */
export function labelFor(typed: string, given: Labels = {}, key = typed): string {
  const own = Object.entries(given).find(([name]) => bare(name) === bare(key) || bare(name) === bare(typed));
  if (own) return own[1];
  if (/^\P{Ll}| /u.test(typed)) return typed;
  return /^([a-z]{1,2}|[^aeiouy\W\d_]{3})$/.test(typed) ? typed.toUpperCase() : humanize(typed);
}

export const fieldsIn = (items: readonly Data[]): string[] => [
  ...new Set(items.flatMap((item) => (isGroup(item) ? Object.keys(item) : ['']))),
];

/** The field that a word names, by its key or its heading. */
export const findField = (typed: string, labels: Labels): string | undefined =>
  Object.hasOwn(labels, typed)
    ? typed
    : Object.keys(labels).find((key) => bare(key) === bare(typed) || bare(labels[key]) === bare(typed));

export function fieldNamed(typed: string, labels: Labels, owner: string): string {
  const field = findField(typed, labels);
  if (field !== undefined) return field;
  throw new Problem('unknown-name', `${owner} has no field "${typed}"`, {
    hint: suggest(typed, Object.keys(labels)),
  });
}

/** A number, also if it is typed as "+2" or "1/4". */
export function numberIn(data: Data | undefined): number | undefined {
  if (typeof data !== 'string')
    return typeof data === 'object' || data === undefined ? undefined : Number(data);
  const [, above, below = 1] = /^([+−-]?\d+(?:\.\d+)?)(?:\/([1-9]\d*))?$/.exec(data) ?? [];
  return above === undefined ? undefined : Number(above.replace('−', '-')) / Number(below);
}

export const isNo = (data: Data | undefined): boolean =>
  data === undefined || data === false || data === 0 || /^(no|false|-|–|—|)$/i.test(`${data}`);
