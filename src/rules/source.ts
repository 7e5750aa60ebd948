import type { Place } from '../diagnostics/diagnostic.js';
import type { Group } from '../schema/data.js';
import type { Located } from '../schema/validate.js';
import type { GameDefinition } from './game.js';
import type { Presentation } from './presentation/schema.js';
import type { RulesFile } from './rules-schema.js';

export interface RulesCode {
  define: GameDefinition<Group>;
  /** The same code as one CommonJS script, for a browser to run. */
  script: string;
  /** The line that threw `error`, or else the line that defines `name`, or the `keys` within that. */
  placeOf(error: unknown, name?: string, keys?: readonly string[]): Place;
}

/** What is known of a collection besides its items, which are among the values. */
export interface Collection {
  /** Each field in order, with its heading. */
  labels: Record<string, string>;
  /** The file of each item, from the book's folder. */
  paths: readonly string[];
  /** The field that is the rest of a Markdown file, line for line. */
  body?: string;
  /** How many decimals a field's numbers are typed with, if they all have the same. */
  decimals: Record<string, number>;
}

/** A book's rules as read from its files. */
export interface RuleSource {
  yaml: Located<RulesFile>;
  code?: RulesCode;
  /** The words for players of each mechanic in rules.yaml. */
  presentations?: ReadonlyMap<string, Located<Presentation>>;
  collections?: Record<string, Collection>;
  /** What this edition may not print. */
  without?: { name: string; place: Place }[];
}

/** The parts of rules.yaml that define mechanics. */
export const MECHANIC_PARTS = ['rolls', 'formulas', 'processes', 'tables'] as const;

export const isInYaml = (rules: RulesFile, mechanic: string): boolean =>
  MECHANIC_PARTS.some((part) => Object.hasOwn(rules[part] ?? {}, mechanic));

/** Whether the edition leaves out this name, or something that holds it. */
export const leavesOut = ({ without = [] }: RuleSource, name: string): boolean =>
  without.some((hidden) => `${name}.`.startsWith(`${hidden.name}.`));
