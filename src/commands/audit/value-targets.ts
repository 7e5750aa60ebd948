// The changes to try on the values of rules.yaml.
import { parseRange } from '../../dice/range.js';
import type { RuleSource } from '../../rules/source.js';
import { type Data, dig, isGroup, isList } from '../../schema/data.js';
import { type Change, otherDice, type Path, STEPS, shifted, type Target, target } from './target.js';

const MAX_SWAPS = 2;

/** `peers` are the same thing in the other items of a list. */
export function valueTargets(data: Data, path: Path, peers: Change = []): Target[] {
  const edits = (part: Data | undefined, at: Path): Change =>
    typeof part === 'string' ? [{ path: at, to: part }] : [];
  if (isList(data)) {
    const first = data.slice(0, MAX_SWAPS + 1);
    return data.flatMap((item, index) => {
      const at = [...path, index];
      if (!isGroup(item))
        return valueTargets(
          item,
          at,
          first.flatMap((other, place) => edits(other, [...path, place])),
        );
      return Object.entries(item).flatMap(([key, part]) => {
        const alike = first.flatMap((other, place) => edits(dig(other, [key]), [...path, place, key]));
        return valueTargets(part, [...at, key], alike);
      });
    });
  }
  if (isGroup(data)) return Object.entries(data).flatMap(([key, part]) => valueTargets(part, [...path, key]));
  if (typeof data === 'boolean') return [target(path, data, [!data])];
  if (typeof data === 'number') {
    const near = [data + 1, data - 1, data * 2, data / 2].map((number) => Number(number.toPrecision(15)));
    return [target(path, data, near)];
  }
  if (parseRange(data))
    return [
      target(
        path,
        data,
        STEPS.map((step) => shifted(data, step)),
      ),
    ];
  const dice = /^\d*d\d/i.test(data) ? otherDice(data) : [];
  const text = target(path, data, [...dice, `${data} (changed)`]);
  // Code may reject new words, so swapping two existing ones is tried too.
  for (const peer of peers.filter(({ to }) => to !== data))
    text.changes.push([
      { path, to: peer.to },
      { path: peer.path, to: data },
    ]);
  return [text];
}

/** A collection may have thousands of cells, so each of its columns is changed as one. */
export function columnTargets({ yaml, collections = {} }: RuleSource): Target[] {
  return Object.entries(collections).flatMap(([name, { labels }]) =>
    Object.keys(labels).flatMap((field) => {
      const cells = (yaml.data.values[name] as readonly Data[]).flatMap((item, index) => {
        const cell = dig(item, [field]);
        return cell === undefined ? [] : valueTargets(cell, ['values', name, index, field]).slice(0, 1);
      });
      const [first] = cells;
      if (!first) return [];
      const whole = [0, 1].map((nth) => cells.flatMap(({ changes }) => changes[nth] ?? []));
      // The text may name some items, whose names then cannot change.
      const single = [first, cells.at(-1) as Target].flatMap(({ changes }) => changes.slice(0, 2));
      return {
        ...first,
        name: `${name}.${field}`,
        changes: [...whole.filter(({ length }) => length > 0), ...single],
        any: true,
      };
    }),
  );
}
