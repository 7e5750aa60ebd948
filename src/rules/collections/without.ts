// What `without` takes from an edition.
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { type Data, dig, dotted, type Group, isGroup, isList, pathOf } from '../../schema/data.js';
import type { CollectionSpec } from '../rules-schema.js';
import { isInYaml, leavesOut, type RuleSource } from '../source.js';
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

/** A secret may get out through a field that is worked out from it, a field spelt nearly like it, or its file. */
export function checkLeaks(source: RuleSource, report: Report): void {
  const { yaml, without = [], collections = {} } = source;
  if (without.length === 0) return;
  const isHidden = (name: string): boolean => leavesOut(source, name);
  const specOf = (name: string): CollectionSpec => yaml.data.data?.[name] as CollectionSpec;
  for (const [owner, { labels, paths }] of Object.entries(collections)) {
    const { derive = {} } = specOf(owner);
    const twins = Object.keys(collections).filter(
      (other) => specOf(other).from !== undefined && collections[other]?.paths[0] === paths[0],
    );
    for (const field of Object.keys(labels).filter((one) => !isHidden(dotted(owner, one)))) {
      const read = (derive[field]?.match(/(?<=@)[\p{L}\d_.]+/gu) ?? []).flatMap((name) => [
        dotted(owner, name),
        name,
      ]);
      const spelt = Object.keys(labels).filter(
        (other) =>
          other === `${field}s` || field === `${other}s` || field.replace(/_[a-z]{2}$/, '') === other,
      );
      const links = [
        ...read.map((name) => ['is worked out from', name] as const),
        ...spelt.map((name) => ['is spelt nearly like', dotted(owner, name)] as const),
        ...twins.map((other) => ['is the same column as', dotted(other, field)] as const),
      ];
      const [how, secret] = links.find(([, name]) => isHidden(name)) ?? [];
      const place = yaml.placeOf(['data', owner, 'derive', field]);
      if (secret)
        report.warn(
          place,
          'may-reveal',
          `${dotted(owner, field)} ${how} ${secret}, which this edition leaves out`,
          'add it to without, or silence this if it gives nothing away',
        );
    }
  }
}
