import type { Selection } from '../pools/mixed.js';
import type { Range } from '../range.js';

/** Which faces a modifier applies to. */
export interface Faces extends Range {
  column: number;
  /** Typed as a number, not taken from a name: only then is a face that cannot come up a slip. */
  literal: boolean;
}

export interface Scoring {
  select?: Selection;
  /** Count these in place of adding the dice up. */
  successes?: Faces;
  failures?: Faces;
}

export interface Explosion {
  /** Extra dice add into the die that exploded. */
  compounds: boolean;
  depth?: number;
  /** By default, the highest face. */
  on?: Faces;
  column: number;
}

export interface Pool extends Scoring {
  kind: 'pool';
  column: number;
  count: Expression;
  die: { sides: Expression } | { faces: readonly number[]; name: string };
  reroll?: { once: boolean; on: Faces };
  least?: number;
  most?: number;
  explode?: Explosion;
}

export interface Group extends Scoring {
  kind: 'group';
  members: Expression[];
}

export type Rounding = 'floor' | 'ceil' | 'round';

/** A parsed dice expression, with every `@name` already replaced by its value. */
export type Expression =
  | { kind: 'number'; value: number }
  | { kind: '+' | '-' | '*'; left: Expression; right: Expression }
  | { kind: '/'; left: Expression; right: Expression; rounding?: Rounding; column: number }
  | { kind: 'min' | 'max'; left: Expression; right: Expression }
  | { kind: 'abs'; of: Expression }
  | Pool
  | Group;

export type Operation = Extract<Expression, { left: Expression }>;

/** How many extra dice follow an explosion that gives no depth. */
export const DEFAULT_DEPTH = 10;
