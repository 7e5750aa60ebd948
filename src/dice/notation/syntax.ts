import type { Driver } from '../driver.js';
import { DiceError, type Source } from '../error.js';
import type { Deck } from '../hands/deck.js';
import type { Reader } from '../hands/readers.js';
import type { Selection } from '../pools/select.js';
import { inRange, type Range } from '../range.js';
import type { Value } from '../value.js';
import type { Weighted } from '../weighted.js';
import type { Operator } from './operators.js';

interface Node {
  column?: number;
  /** Only on the root of a typed expression. */
  source?: Source;
  /** For an `@name`: the choice or text that it holds, which may also be dice. */
  chosen?: Value;
  /** Every text that it can come to, where that is known. */
  texts?: readonly string[];
}

/** Which faces a modifier applies to. */
export interface Faces extends Range {
  /** For a set of faces, those in the range that belong to it. */
  only?: readonly number[];
  column: number;
}

export const isAmong = (face: number, faces: Faces): boolean =>
  inRange(face, faces) && (faces.only?.includes(face) ?? true);

export interface Scoring extends Node {
  column: number;
  /** Applied in turn. */
  selections: Selection[];
  /** Count these in place of adding the dice up. */
  successes?: Faces;
  failures?: Faces;
  /** Present if a modifier holds a number that is known only once other dice are rolled. */
  late?: { amounts: Expression[]; settle(amounts: readonly number[]): Pool | Group };
}

/** What one die adds to the result: its face, or else a success or a failure. */
export const scorer =
  ({ successes, failures }: Scoring) =>
  (face: number): number =>
    successes
      ? Number(isAmong(face, successes)) - Number(failures !== undefined && isAmong(face, failures))
      : face;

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
  count: Expression;
  die: { sides: Expression } | { faces: readonly number[]; name: string };
  reroll?: { once: boolean; on: Faces };
  least?: number;
  most?: number;
  explode?: Explosion;
}

export interface Group extends Scoring {
  kind: 'group';
  /** It holds no `@name`. */
  literal: boolean;
  members: Expression[];
}

/** Items from a list: drawn, or rolled as the faces of a die. */
export interface Cards extends Node {
  kind: 'cards';
  count: Expression;
  deck: Deck;
  /** Each is put back before the next is taken. */
  replaced: boolean;
  /** Hands that are already out of the deck. */
  less: Expression[];
}

/** Something read off the dice or cards of `of`, such as how many match. */
export interface Reading extends Node {
  kind: 'reading';
  words: string;
  of: Expression;
  operands: Expression[];
  readerFor(operands: readonly Value[]): Reader;
  /** For `@hand.rank`, which is a sum unless a function reads it in another way. */
  field?: string;
}

/** A roll or formula that an expression may call. */
export interface Callee {
  name: string;
  inputs: readonly string[];
  outcomes: readonly string[];
  rolls: boolean;
  /** With an empty `field`, these give its total. */
  odds(inputs: Record<string, Value>, field: string): Weighted<Value>;
  play(inputs: Record<string, Value>, field: string, driver: Driver): Value;
}

export interface Call extends Node {
  kind: 'call';
  callee: Callee;
  /** The input that each operand gives. */
  names: string[];
  operands: Expression[];
  field: string;
}

export const inputsOf = ({ names }: Call, values: readonly Value[]): Record<string, Value> =>
  Object.fromEntries(names.map((name, index) => [name, values[index] as Value]));

/** What is known of the dice or cards that an expression keeps. */
export interface Holding {
  /** Empty for plain dice. */
  decks: readonly Deck[];
  several: boolean;
  /** Nothing is added to them. */
  pure: boolean;
  /** It holds a lone die with a number added, such as d20 + 5, which reads as one result. */
  adjusted?: boolean;
}

/** A `let` name, or a field of a process's state, which has no definition. */
export interface Variable {
  name: string;
  definition?: Expression;
  random: boolean;
  holds?: Holding;
  texts?: readonly string[];
}

export type Constant = Node & { kind: 'constant'; value: Value };
export type Applied = Node & { kind: 'apply'; operator: Operator; operands: Expression[] };

/** A parsed expression. Inputs and values are already replaced by what they stand for. */
export type Expression =
  | Constant
  | Applied
  | (Node & { kind: 'variable'; variable: Variable })
  | (Node & { kind: 'if'; test: Expression; yes: Expression; no: Expression })
  | (Node & { kind: 'average'; of: Expression })
  | Call
  | Reading
  | Cards
  | Pool
  | Group;

export const constant = (value: Value): Constant => ({ kind: 'constant', value });

export const mention = (variable: Variable): Expression => ({
  kind: 'variable',
  variable,
  texts: variable.texts,
});

/** Work on constants is done at once, so that the result can stand wherever a number can. */
export function applied(operator: Operator, operands: Expression[], column?: number): Expression {
  const [a, b] = operands.map((operand) => (operand.kind === 'constant' ? operand.value : undefined));
  try {
    if (a !== undefined && (b !== undefined || operands.length === 1))
      return constant(operator.run(a, b as Value));
  } catch (error) {
    // The fault counts only if this branch is taken.
    if (!(error instanceof DiceError)) throw error;
  }
  return { kind: 'apply', operator, operands, column, texts: [] };
}
