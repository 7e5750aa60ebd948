import { parseRange, type Range, spellRange } from '../../dice/range.js';
import type { OutcomeSpec, RollSpec } from '../../rules/rolls/schema.js';
import type { RulesFile } from '../../rules/rules-schema.js';
import type { Data } from '../../schema/data.js';
import { dig, isGroup, isList } from '../../schema/data.js';

export type Path = (string | number)[];
export type Scalar = string | number | boolean;

/** The first edit is to the rule under test. Any others keep the surrounding rules valid. */
export type Change = { path: Path; to: Scalar }[];

/** One thing set in rules.yaml, and the changes to try on it, in order. */
export interface Target {
  name: string;
  path: Path;
  value: Scalar;
  changes: Change[];
}

const STEPS = [1, -1];
const MAX_SWAPS = 2;
const DIE = /(?<![\p{L}_]{2}|@)d(\d+)/iu;

/** Items of a list count from 1, as in the text. */
const nameOf = (path: Path): string =>
  path
    .slice(1)
    .map((key) => (typeof key === 'number' ? key + 1 : key))
    .join('.');

const target = (path: Path, value: Scalar, others: Scalar[]): Target => ({
  name: nameOf(path),
  path,
  value,
  changes: [...new Set(others)].filter((to) => to !== value).map((to) => [{ path, to }]),
});

export const targetsOf = ({ values, rolls }: RulesFile): Target[] => [
  ...valueTargets(values, ['values']),
  ...Object.entries(rolls).flatMap(([name, roll]) => rollTargets(roll, ['rolls', name])),
];

/** `peers` are the same thing in the other items of a list. */
function valueTargets(data: Data, path: Path, peers: Change = []): Target[] {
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

function shifted(typed: string, step: number): string {
  const range = parseRange(typed);
  if (range) return spellRange({ min: range.min + step, max: range.max + step });
  return typed.replace(/@[\p{L}_][\p{L}\d_.]*(?<!\.)/gu, (name) => `(${name} ${step < 0 ? '-' : '+'} 1)`);
}

function otherDice(dice: string, facesMatter = false): string[] {
  const added = [`${dice} + 1`, `${dice} - 1`];
  const resized = STEPS.map((step) => dice.replace(DIE, (_, sides) => `d${Number(sides) + step}`));
  return facesMatter ? [...resized, ...added] : [...added, ...resized];
}

function rollTargets(roll: RollSpec, path: Path): Target[] {
  const variants = [roll, ...roll.cases];
  return variants.flatMap((variant, index) => {
    const at = index === 0 ? path : [...path, 'cases', index - 1];
    const facesMatter = Object.values(variant.outcomes ?? roll.outcomes ?? {}).some(
      (outcome) => typeof outcome !== 'string',
    );
    const dice = (['dice', 'against'] as const).flatMap((key) => {
      const typed = variant[key];
      return typed === undefined ? [] : target([...at, key], typed, otherDice(typed, facesMatter));
    });
    return [...dice, ...outcomeTargets(variant.outcomes ?? {}, [...at, 'outcomes'])];
  });
}

function outcomeTargets(outcomes: Record<string, OutcomeSpec>, path: Path): Target[] {
  const ranges = Object.entries(outcomes).filter(
    (entry): entry is [string, string] => typeof entry[1] === 'string' && !/otherwise/i.test(entry[1]),
  );
  const byTotal = ranges.map(([name, typed]): Target => {
    const others = ranges.filter(([other]) => other !== name);
    const allShifted = STEPS.map((step) =>
      [[name, typed] as const, ...others].map(([key, text]) => ({
        path: [...path, key],
        to: shifted(text, step),
      })),
    );
    const changes = [...movedEdges(name, typed, others, path), ...allShifted];
    return { ...target([...path, name], typed, []), changes };
  });
  const byFaces = Object.entries(outcomes).flatMap(([name, outcome]) => {
    if (typeof outcome === 'string') return [];
    return (['face', 'count', 'matching', 'total'] as const).flatMap((key) => {
      const typed = outcome[key];
      if (typed === undefined || (key === 'count' && outcome.face === undefined)) return [];
      return target(
        [...path, name, key],
        typed,
        STEPS.map((step) => shifted(typed, step)),
      );
    });
  });
  return [...byTotal, ...byFaces];
}

/** Moving the edge of one range alone would leave a gap or an overlap, so its neighbour moves with it. */
function movedEdges(name: string, typed: string, others: [string, string][], path: Path): Change[] {
  const own = parseRange(typed);
  if (!own) return [];
  const edges = [
    ['max', 'min', 1],
    ['min', 'max', -1],
  ] as const;
  const changes = edges.flatMap(([edge, facing, outward]) => {
    if (!Number.isFinite(own[edge])) return [];
    const neighbour = others.find(([, text]) => parseRange(text)?.[facing] === own[edge] + outward);
    return STEPS.flatMap((step) => {
      const moved: [string, Range][] = [[name, { ...own, [edge]: own[edge] + step }]];
      if (neighbour) {
        const range = parseRange(neighbour[1]) as Range;
        moved.push([neighbour[0], { ...range, [facing]: range[facing] + step }]);
      }
      if (moved.some(([, { min, max }]) => min > max)) return [];
      return [moved.map(([key, range]) => ({ path: [...path, key], to: spellRange(range) }))];
    });
  });
  // Changes that also move a neighbour come first, since no roll may reach an outer edge.
  return changes.sort((a, b) => b.length - a.length);
}

export function withChange(rules: RulesFile, change: Change): RulesFile {
  // Copied through JSON, so that two uses of one YAML alias become separate objects.
  const copy = JSON.parse(JSON.stringify(rules));
  for (const { path, to } of change) {
    const holder = path.slice(0, -1).reduce((part, key) => part[key], copy);
    holder[path.at(-1) as string] = to;
  }
  return copy;
}
