import type { Weighted } from './weighted.js';

/** Rolls one die with the given faces. For a card, each face is a position in `names`. */
export type RollDie = (faces: readonly number[], names?: readonly string[]) => number;

/** One random draw of a mechanic, which can be either computed as exact odds or rolled. */
export interface Draw<T> {
  /** Equal keys mean equal odds, so that they are computed once. */
  key: string;
  /** What it is rolled for, so that its dice can be labelled. */
  name?: string;
  odds(): Weighted<T>;
  roll(die: RollDie): T;
}

/** Decides draws: by walking every branch, by following a script, or at random. */
export type Driver = <T>(draw: Draw<T>) => T;

/** A driver that gives each draw the name that is current when it is made. */
export const naming =
  (driver: Driver, current: () => string | undefined): Driver =>
  (draw) =>
    driver({ ...draw, name: current() ?? draw.name });
