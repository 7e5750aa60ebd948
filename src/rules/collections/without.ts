// What `without` takes from an edition.
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { type Data, dig, dotted, type Group, isGroup, isList, pathOf } from '../../schema/data.js';
import { isInYaml, type RuleSource } from '../source.js';
import { fieldsIn } from './fields.js';

/** The data less what `path` names. In a list, that is a field of every item. */
function less(data: Data, path: readonly string[]): Data {
  if (isList(data)) return Object.freeze(data.map((item) => less(item, path)));
  const [first = '', ...rest] = path;
  if (!isGroup(data) || !Object.hasOwn(data, first)) return data;
  const { [first]: part, ...others } = data;
  return rest.length === 0 ? others : { ...data, [first]: less(part as Data, rest) };
}

export const valuesWithout = (values: Group, names: readonly string[]): Group =>
  names.reduce((left, name) => less(left, pathOf(name)) as Group, values);

/** Every name that `without` can take. */
function namesIn(data: Data, prefix = ''): string[] {
  if (isList(data))
    return fieldsIn(data)
      .filter(Boolean)
      .map((field) => dotted(prefix, field));
  if (!isGroup(data)) return [];
  return Object.entries(data).flatMap(([key, part]) => [
    dotted(prefix, key),
    ...namesIn(part, dotted(prefix, key)),
  ]);
}

/** A misspelt name would leave a secret in the book. */
export function checkWithout({ yaml, without = [], collections = {} }: RuleSource, report: Report): void {
  const columns = Object.entries(collections).flatMap(([name, { labels }]) =>
    Object.keys(labels).map((field) => dotted(name, field)),
  );
  const known = without.length > 0 ? [...namesIn(yaml.data.values), ...columns] : [];
  for (const { name, place } of without) {
    if (known.includes(name) || isInYaml(yaml.data, name)) continue;
    const isItem = dig(yaml.data.values, pathOf(name)) !== undefined;
    const hint = isItem ? 'to leave out some items, use where, inside :::only' : suggest(name, known);
    report.error(place, 'unknown-name', `there is no value, collection or field "${name}" to leave out`, {
      hint,
    });
  }
}
