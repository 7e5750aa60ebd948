// Building blocks for the schemas of users' YAML files.
import { z } from 'zod';
import { parseRange, RANGE_HINT } from '../dice/range.js';
import { isGroup } from './data.js';
import { numberOrText } from './scalars.js';

export const SPELLINGS: Record<string, string> = {
  license: 'licence',
  colors: 'colours',
  author: 'authors',
  'page-size': 'paper',
  'paper-size': 'paper',
};

export const plainKey = (key: string): string => {
  const lower = key.trim().toLowerCase().replace(/[ _]/g, '-');
  return Object.hasOwn(SPELLINGS, lower) ? (SPELLINGS[lower] as string) : lower;
};

/** A blank counts as left out where that is allowed. Elsewhere it stays, to be reported as a blank. */
export const unlessBlank = (value: unknown, schema: z.core.$ZodType | undefined): unknown =>
  value === null && schema && z.safeParse(schema, undefined).success ? undefined : value;

/** A group with fixed keys, in any letter case. */
export const keyed = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.preprocess((data) => {
    if (!isGroup(data)) return data;
    const entries = Object.entries(data).map(([typed, value]) => {
      const key = plainKey(typed) in shape ? plainKey(typed) : typed;
      const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
      const refused = typeof value === 'string' && schema && !z.safeParse(schema, value).success;
      return [key, refused ? numberOrText(value) : unlessBlank(value, schema)];
    });
    return Object.fromEntries(entries);
  }, z.strictObject(shape));

export const oneOf = <const Word extends string>(words: readonly [Word, ...Word[]]) =>
  z.preprocess((data) => (typeof data === 'string' ? plainKey(data) : data), z.enum(words));

/** YAML reads `title: 1984` as a number. */
export const text = z.union([z.string(), z.number().transform(String)], { error: 'should be text' });

export const flag = z.preprocess(
  (data) => (typeof data === 'string' && /^(yes|no)$/i.test(data) ? /yes/i.test(data) : data),
  z.boolean(),
);

export const oneOrMany = <Item extends z.ZodType>(item: Item) =>
  z.union([z.array(item), item.transform((one) => [one])]);

/** A schema for text that `read` parses. The text is invalid if `read` returns undefined. */
export const readAs = <T>(read: (typed: string) => T | undefined, kind: string, hint: string) =>
  text.transform((typed, context) => {
    const value = read(typed);
    if (value === undefined)
      context.addIssue({ code: 'custom', message: `"${typed}" is not ${kind}`, params: { hint } });
    return value ?? z.NEVER;
  });

export const rangeText = readAs((typed) => (parseRange(typed) ? typed : undefined), 'a range', RANGE_HINT);

export const name = z.string().refine((typed) => /^[\p{L}\d_][\p{L}\d_ -]*$/u.test(typed), {
  message: 'is not a usable name',
  params: { hint: 'use letters, digits, - and _; a dot separates names' },
});
