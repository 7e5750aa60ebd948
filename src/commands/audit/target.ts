import { parseRange, spellRange } from '../../dice/range.js';
import type { RulesFile } from '../../rules/rules-schema.js';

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
  /** Some of the changes may leave the rule as it was, so it is enough that one is noticed. */
  any?: boolean;
}

export const STEPS = [1, -1];
const DIE = /(?<![\p{L}_]{2}|@)d(\d+)/iu;

/** Items of a list count from 1, as in the text. */
const nameOf = (path: Path): string =>
  path
    .slice(path[0] === 'characters' ? 0 : 1)
    .map((key) => (typeof key === 'number' ? key + 1 : key))
    .join('.');

export const target = (path: Path, value: Scalar, others: Scalar[]): Target => ({
  name: nameOf(path),
  path,
  value,
  changes: [...new Set(others)].filter((to) => to !== value).map((to) => [{ path, to }]),
});

export function shifted(typed: string, step: number): string {
  const range = parseRange(typed);
  if (range) return spellRange({ min: range.min + step, max: range.max + step });
  return typed.replace(/@[\p{L}_][\p{L}\d_.]*(?<!\.)/gu, (name) => `(${name} ${step < 0 ? '-' : '+'} 1)`);
}

export function otherDice(dice: string, facesMatter = false): string[] {
  const added = [`${dice} + 1`, `${dice} - 1`];
  const resized = STEPS.map((step) => dice.replace(DIE, (_, sides) => `d${Number(sides) + step}`));
  return facesMatter ? [...resized, ...added] : [...added, ...resized];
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
