import type { Selection } from '../pools/select.js';
import type { Range } from '../range.js';

/** Which faces a modifier applies to. */
export interface Faces extends Range {
  column: number;
}

export interface Scoring {
  /** Applied in turn. */
  selections: Selection[];
  /** Count these in place of adding the dice up. */
  successes?: Faces;
  failures?: Faces;
}

export interface Explosion {
  /** Extra dice add into the die that exploded. */
  compounds: boolean;
  depth: number;
  /** The depth was not typed. */
  open: boolean;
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
  column: number;
  /** It holds no `@name`. */
  literal: boolean;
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
