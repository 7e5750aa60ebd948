// The fields of a list's items: their names, headings and kinds.
import Fraction from 'fraction.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { humanize } from '../../locale/casing.js';
import { FALSE, NO, TRUE, YES } from '../../locale/spreadsheets.js';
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

/** `hidden` are the fields that this edition leaves out. */
export function fieldNamed(typed: string, labels: Labels, owner: string, hidden: Labels = {}): string {
  const field = findField(typed, labels);
  if (field !== undefined) return field;
  if (findField(typed, hidden) !== undefined) throw leftOut(`${owner}.${typed}`);
  throw new Problem('unknown-name', `${owner} has no field "${typed}"`, {
    hint: suggest(typed, Object.keys(labels)),
  });
}

export const leftOut = (name: string): Problem =>
  new Problem('left-out', `this edition leaves out ${name}`, {
    hint: 'put this passage inside :::only, for the editions that have it',
  });

/** A number, also if it is typed as "+2", "1/4" or "1½". */
export function numberIn(data: Data | undefined): number | undefined {
  if (typeof data !== 'string')
    return typeof data === 'object' || data === undefined ? undefined : Number(data);
  const [, whole, part] = /^(\d*)\s?([¼-¾⅐-⅞])$/.exec(data) ?? [];
  if (part) return Number(whole) + (numberIn(part.normalize('NFKC').replace('⁄', '/')) as number);
  const [, above, below = 1] = /^([+−-]?\d+(?:\.\d+)?)(?:\/([1-9]\d*))?$/.exec(data) ?? [];
  if (above === undefined) return undefined;
  const [top, bottom] = [Number(above.replace('−', '-')), Number(below)];
  // A range such as 20/60 is no fraction.
  return bottom === 1 || (Number.isInteger(top) && new Fraction(top, bottom).d === BigInt(bottom))
    ? top / bottom
    : undefined;
}

export const isYes = (data: Data | undefined): boolean => TRUE.test(`${data}`) || YES.test(`${data}`);
export const isNo = (data: Data | undefined): boolean => FALSE.test(`${data}`) || NO.test(`${data ?? ''}`);

/** Whether the cells of a field only say yes or no. */
export const areFlags = (cells: readonly (Data | undefined)[]): boolean =>
  cells.every((cell) => isYes(cell) || isNo(cell)) &&
  cells.some((cell) => isYes(cell) || /^(false|no)$/i.test(`${cell}`));
