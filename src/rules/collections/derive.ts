// Adds the fields that `derive` works out to each item of a collection.
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { type Data, type Group, itemName } from '../../schema/data.js';
import { asData, Scope, type Setting } from '../expressions/scope.js';
import { namesIn } from '../rolls/quotes.js';
import type { CollectionSpec } from '../rules-schema.js';
import type { RuleSource } from '../source.js';
import { areFlags, isYes, numberIn } from './fields.js';

const NO_DICE = 'put the dice inside average( ), as in floor(average(@hit_dice))';

/** The German 2W6+1 is 2d6+1. */
const withLetterD = (cell: Data): Data =>
  typeof cell === 'string' ? cell.replace(/^(\d*)[wkкд](?=\d+(\s*[+−-]\s*\d+)?$)/i, '$1d') : cell;

/** One derived field of each item. It is blank where all that it reads is, and otherwise a blank number is 0. */
function deriveField(
  source: RuleSource,
  name: string,
  field: string,
  items: readonly Group[],
  setting: Setting,
  report: Report,
): Group[] {
  const typed = (source.yaml.data.data?.[name] as CollectionSpec | undefined)?.derive?.[field] as string;
  const known = Object.keys(source.collections?.[name]?.labels ?? {});
  const earlier = known.slice(0, known.indexOf(field));
  const read = [...new Set(namesIn(typed))].filter((used) => earlier.includes(used));
  const flags = read.filter((used) => areFlags(items.map((item) => item[used])));
  const figures = read.filter((used) => items.some((item) => numberIn(item[used]) !== undefined));
  const results = new Map<string, Data>();

  function valueFor(item: Group): Data | undefined {
    if (read.length > 0 && read.every((used) => item[used] === undefined && !flags.includes(used)))
      return undefined;
    const cellOf = (used: string): Data =>
      flags.includes(used) && !typed.includes('"')
        ? isYes(item[used])
        : withLetterD(item[used] ?? (figures.includes(used) ? 0 : ''));
    if (
      !/^@\w+$/.test(typed) &&
      read.some((used) => /^\d+\/\d+$/.test(`${item[used]}`) && numberIn(item[used]) === undefined)
    )
      throw new Problem('not-a-number', 'that is two numbers', { hint: 'give each a column of its own' });
    const key = JSON.stringify(read.map(cellOf));
    if (!results.has(key)) {
      const given = {
        ...Object.fromEntries(earlier.map((other) => [other, ''])),
        ...Object.fromEntries(read.map((used) => [used, cellOf(used)])),
      };
      const scope = new Scope(setting, {}, given);
      results.set(key, asData(scope.fixed(scope.parse(typed, [field]), [field], NO_DICE)));
    }
    return results.get(key);
  }

  const faults: [number, Problem][] = [];
  const derived = items.map((item, index) => {
    try {
      const value = valueFor(item);
      return value === undefined ? item : { ...item, [field]: value };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults.push([index, error]);
      return item;
    }
  });
  // What fails for every item is a fault of the expression. Any other is a fault of a cell.
  const [[, first] = []] = faults;
  if (first && results.size === 0) throw first;
  for (const [index, { code, message, details }] of faults) {
    const cells = read.map(
      (used) =>
        `${used} is ${items[index]?.[used] === undefined ? 'blank' : JSON.stringify(items[index]?.[used])}`,
    );
    const place = source.yaml.placeOf(['values', name, index, ...read.slice(0, 1)]);
    report.error(
      place,
      code,
      `${field} of ${itemName(items[index]) ?? `item ${index + 1}`} cannot be worked out, as ${cells.join(' and ')}: ${message}`,
      {
        hint: code === 'not-a-number' ? 'correct the cell: it must hold a number or dice' : details.hint,
        related: details.place && [{ ...details.place, message: 'it is derived here' }],
      },
    );
  }
  return derived;
}

/** `settingFor` gives the rules as they stand so far, so that one collection may use another's derived fields. */
export function withDerivedFields(
  given: RuleSource,
  settingFor: (source: RuleSource, name: string) => Setting,
  report: Report,
): RuleSource {
  let source = given;
  for (const [name, { derive }] of Object.entries<CollectionSpec>(given.yaml.data.data ?? {})) {
    if (!derive) continue;
    const setting = settingFor(source, name);
    const { data } = source.yaml;
    let items = data.values[name] as readonly Group[];
    for (const field of Object.keys(derive)) {
      const before = items;
      items =
        report.attempt(given.yaml.placeOf(['data', name, 'derive', field]), () =>
          deriveField(source, name, field, before, setting, report),
        ) ?? before;
    }
    source = {
      ...source,
      yaml: { ...source.yaml, data: { ...data, values: { ...data.values, [name]: items } } },
    };
  }
  return source;
}
