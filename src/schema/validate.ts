import type { z } from 'zod';
import type { Place } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import { suggest } from '../diagnostics/suggest.js';

/** Data from a YAML file, with a way to find each value's position. */
export interface Located<T> {
  data: T;
  /** The place of the value at `path`, or of the nearest thing above it. */
  placeOf(path: readonly PropertyKey[]): Place;
}

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [a, b]',
  object: 'a group of "name: value" lines',
  record: 'a group of "name: value" lines',
};

/** Checks a YAML file against a schema, and reports each fault at its line in plain words. */
export function validate<T>(schema: z.ZodType<T>, file: Located<unknown>, report: Report): T | undefined {
  const parsed = schema.safeParse(file.data, { reportInput: true, error: describe });
  if (parsed.success) return parsed.data;
  for (const issue of parsed.error.issues.flatMap(closest)) {
    const subject = issue.path.findLast((key) => typeof key === 'string') ?? 'this file';
    const isMissing = issue.code === 'custom' ? issue.params?.missing : issue.input === undefined;
    if (issue.code === 'unrecognized_keys') {
      for (const key of issue.keys) {
        const hint = suggest(key, issue.message.split(' '));
        report.error(file.placeOf([...issue.path, key]), 'unknown-key', `"${key}" is not a known key here`, {
          hint,
        });
      }
    } else if (issue.input === null || (isMissing && isBlank(file.data, issue.path))) {
      const [message, hint] =
        typeof issue.path.at(-1) === 'number'
          ? [`an item of ${subject} is blank`, 'fill it in, or remove it from the list']
          : [`${subject} is blank, and needs a value`, `write one after "${subject}:"`];
      report.error(file.placeOf(issue.path), 'bad-value', message, { hint });
    } else if (isMissing) {
      const hint = `add a line "${subject}: …"`;
      report.error(file.placeOf(issue.path), 'missing-key', `"${subject}" is missing`, { hint });
    } else {
      report.error(file.placeOf(issue.path), 'bad-value', `${subject} ${issue.message}`, {
        hint: hintFor(issue),
      });
    }
  }
  return undefined;
}

const isBlank = (data: unknown, path: readonly PropertyKey[]): boolean =>
  path.reduce((part, key) => (part as Record<PropertyKey, unknown> | undefined)?.[key], data) === null;

const keysOf = (schema: z.ZodObject | z.ZodRecord<z.ZodEnum>): unknown[] =>
  'shape' in schema ? Object.keys(schema.shape) : schema.keyType.options;

function describe(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'unrecognized_keys':
      // Passes the known keys through the message, for the "did you mean" hint.
      return keysOf(issue.inst as z.ZodObject | z.ZodRecord<z.ZodEnum>).join(' ');
    case 'invalid_type':
      return `should be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'too_small':
      return issue.origin === 'number' ? `should be at least ${issue.minimum}` : 'cannot be empty';
    case 'too_big':
      return `should be at most ${issue.maximum}`;
    default:
      if (typeof issue.input === 'object')
        return `cannot be a ${Array.isArray(issue.input) ? 'list' : 'group'}`;
      return `cannot be ${JSON.stringify(issue.input)?.slice(0, 60)}`;
  }
}

/** For a union, the issues of the alternative that the author most likely meant. */
function closest(issue: Issue): Issue[] {
  if (issue.code === 'invalid_key') return issue.issues.map((inner) => ({ ...inner, path: issue.path }));
  if (issue.code !== 'invalid_union') return [issue];
  const meant = issue.errors
    .map((issues) => issues.flatMap(closest))
    .filter(
      (issues) => !issues.some(({ code, path }) => path.length === 0 && /^invalid_(type|union)$/.test(code)),
    )
    .sort((a, b) => a.length - b.length)[0];
  return meant?.map((inner) => ({ ...inner, path: [...issue.path, ...inner.path] })) ?? [issue];
}

function hintFor(issue: Issue): string {
  if (issue.code === 'custom' && issue.params?.hint) return String(issue.params.hint);
  if (issue.code === 'invalid_value') return suggest(String(issue.input), issue.values.map(String));
  const braces = typeof issue.input === 'object' && !Array.isArray(issue.input);
  if (braces) return 'if this is text that starts with { or holds a colon, put it in quotes';
  return 'change this value; the manual lists the allowed values';
}
