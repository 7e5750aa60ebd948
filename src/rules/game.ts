// The API for rules.ts. The functions return their argument: they exist only to infer types.

import type Fraction from 'fraction.js';
import type { Dice } from '../dice/dice.js';
import type { Choice, Data } from '../schema/data.js';
import type { Style } from './format.js';

/** A range such as `'-1..3'` or `'1+'`, a list of choices, or either with a default. */
export type InputSpec =
  | string
  | readonly Choice[]
  | { range: string; default?: number }
  | { choices: readonly Choice[]; default?: Choice };

export type InputSpecs = Record<string, InputSpec>;

type ValueOf<Spec> = Spec extends readonly (infer One)[]
  ? One
  : Spec extends { choices: readonly (infer One)[] }
    ? One
    : number;

export type InputsOf<Specs> = { [Name in keyof Specs]: ValueOf<Specs[Name]> };

export type Inputs = Record<string, Choice>;

/** What the web edition tells a player about a mechanic. None of it changes a fact. */
export interface MechanicWords {
  title?: string;
  /** A line that says when to use it. */
  description?: string;
  /** The heading or file that has its rule, as `:page{to=}` takes. */
  rule?: string;
  /** A sentence for its result, with `@name` for an input or a result, or one for each outcome. */
  says?: string | Record<string, string>;
}

export interface Captions {
  /** Labels for the web edition only. */
  labels?: Record<string, string>;
  /** A label for each use of `dice`, in order. One that throws no dice still counts. */
  dice?: readonly string[];
}

export interface WebOptions extends Captions {
  /** The results to list after a roll. Default: all of them, or none if it has a sentence. */
  show?: readonly string[] | false;
  /** The results to give the odds of. Default: all that depend on the dice. */
  odds?: readonly string[] | false;
}

interface Presentation extends MechanicWords {
  /** `false` leaves it out of the web edition. */
  web?: boolean | WebOptions;
  /** Its words for the editions in other languages, by language code. */
  translations?: Record<string, MechanicWords & Captions>;
  /** Headings for inputs, outcomes and results, where the name itself will not do. */
  labels?: Record<string, string>;
  /** How an input or a result prints unless the text says otherwise. */
  formats?: Record<string, Style>;
}

export interface MechanicSpec<Specs extends InputSpecs = InputSpecs> extends Presentation {
  inputs?: Specs;
  /** What the result's `outcome` can be. Each becomes the name of a chance. */
  outcomes?: readonly string[];
  /** Must be pure: it is run again for every way that the dice can fall. */
  play(inputs: InputsOf<Specs>, dice: Dice): Data;
}

/** A mechanic over many rolls. It has either `over` or `until`. */
export interface ProcessSpec<Specs extends InputSpecs = InputSpecs, State = unknown> extends Presentation {
  inputs?: Specs;
  /** The input that counts the steps, which `step` does not see. */
  over?: keyof Specs & string;
  /** Whether it has ended. The number of steps is then the fact `steps`. */
  until?(state: State, inputs: InputsOf<Specs>): boolean;
  outcomes?: readonly string[];
  start(inputs: InputsOf<Specs>): State;
  step(state: State, inputs: InputsOf<Specs>, dice: Dice): State;
  result(state: State): Data;
}

export interface ClaimSpec<Specs extends InputSpecs = InputSpecs> {
  /** Every combination is tried, so each range needs both ends. */
  inputs?: Specs;
  /** `fact` gives any number or chance by name; `total` among its inputs asks for the chance of a range. */
  holds(inputs: InputsOf<Specs>, fact: (name: string, inputs?: Inputs) => Fraction): boolean;
}

/** A field of a character file: `'text'`, an input's range or choices, a list, or a group of fields. */
export type FieldSpec =
  InputSpec | { text: true; default?: string } | { list: FieldSpec } | { group: FieldSpecs };

export type FieldSpecs = { [name: string]: FieldSpec };

/** Reports a broken creation rule. `path` leads to the line at fault, such as `['traits', 2]`. */
export type Refuse = (rule: string, message: string, path?: (string | number)[]) => void;

export interface CharacterSpec<Character = never> {
  fields: FieldSpecs;
  /** `earlier` holds the characters before this one, for rules about the whole party. */
  check?(character: Character, refuse: Refuse, earlier: readonly Character[]): void;
  /** Fields to add or replace, for sheets and text to print. */
  derive?(character: Character): Record<string, Data>;
}

export interface Game {
  mechanics?: Record<string, MechanicSpec | ProcessSpec>;
  claims?: Record<string, ClaimSpec>;
  characters?: CharacterSpec;
}

export type GameDefinition<Values = never> = (values: Values) => Game;

/** The default export of rules.ts. `values` holds the values of rules.yaml. */
export const defineGame = <Values>(define: GameDefinition<Values>): GameDefinition<Values> => define;

export const defineMechanic = <const Specs extends InputSpecs>(spec: MechanicSpec<Specs>): MechanicSpec =>
  spec as unknown as MechanicSpec;

export const defineProcess = <const Specs extends InputSpecs, State>(
  spec: ProcessSpec<Specs, State>,
): ProcessSpec => spec as unknown as ProcessSpec;

export const defineClaim = <const Specs extends InputSpecs>(spec: ClaimSpec<Specs>): ClaimSpec =>
  spec as unknown as ClaimSpec;
