import type { Place } from '../diagnostics/diagnostic.js';
import type { Group } from '../schema/data.js';
import type { GameDefinition } from './game.js';
import type { RulesFile } from './rules-schema.js';

/** Data from a YAML file, and the way back to its lines. */
export interface Located<T> {
  data: T;
  /** The place of the value at `path`, or of the nearest thing above it. */
  placeOf(path: readonly PropertyKey[]): Place;
}

export interface RulesCode {
  define: GameDefinition<Group>;
  /** The same code as one CommonJS script, for a browser to run. */
  script: string;
  /** The line that threw `error`, or else the line that defines `name`. */
  placeOf(error: unknown, name?: string): Place;
}

/** A book's rules as read from its files. */
export interface RuleSource {
  yaml: Located<RulesFile>;
  code?: RulesCode;
}
