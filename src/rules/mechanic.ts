import type Fraction from 'fraction.js';
import type { Place, Warning } from '../diagnostics/diagnostic.js';
import type { Driver } from '../dice/driver.js';
import type { Depth } from '../dice/notation/depth.js';
import type { Weighted } from '../dice/weighted.js';
import { humanize } from '../locale/casing.js';
import { builtInHeading, type HeadingKey } from '../locale/phrases/headings.js';
import { bare, type Data, dig, leafNames, pathOf } from '../schema/data.js';
import type { Style } from './format.js';
import type { Inputs } from './game.js';
import type { Input } from './inputs.js';
import type { Row } from './rolls/table-rows.js';

/** The odds of one thing that a mechanic gives. It is undefined wherever a result lacks it. */
export type FieldOdds = Weighted<Data | Fraction | undefined>;

export type PlacedWarning = Warning & { place?: Place };

/** A mechanic at one set of inputs. Each field is worked out by itself, when it is asked for. */
export interface Results {
  /** The names of what it gives, apart from its outcome. A bare result has the empty name. */
  fields: readonly string[];
  /** The field "outcome" gives the names of outcomes. Undefined if there is no such field. */
  oddsOf(field: string): FieldOdds | undefined;
  /** Whether a field is known not to depend on the dice. */
  isFixed?: (field: string) => boolean;
  warnings?: readonly PlacedWarning[];
}

export function resultsIn(odds: Weighted<Data>): Results {
  const fields = [...new Set(odds.outcomes.flatMap((result) => leafNames(result)))].filter(
    (name) => name !== 'outcome',
  );
  const partsOf = (field: string): (Data | undefined)[] => {
    const path = pathOf(field);
    return odds.outcomes.map((result) => dig(result, path));
  };
  return {
    fields,
    isFixed: (field) => new Set(partsOf(field).map((part) => JSON.stringify(part))).size === 1,
    oddsOf(field) {
      const outcomes = partsOf(field);
      return outcomes.some((part) => part !== undefined) ? { ...odds, outcomes } : undefined;
    },
  };
}

/** A mechanic ready for use, whether it came from rules.ts or rules.yaml. */
export interface Mechanic {
  name: string;
  inputs: Input[];
  outcomes: readonly string[];
  labels: Record<string, string>;
  formats: Record<string, Style>;
  /** False if it never rolls: its true and false are then answers, not chances. */
  rolls: boolean;
  /** The field that its bare name stands for, if that is not "total". */
  main?: string;
  /** With no outcomes, the fields that a table of it shows, if not all. */
  usual?: readonly string[];
  /** It has no totals worth a table, so with no input to run over, a table lists its results. */
  listsResults?: boolean;
  /** It is a roll table, whose outcomes are phrases, and many. */
  isTable?: boolean;
  /** For a roll table, the others that its rows send to. */
  leadsTo?: readonly string[];
  /** For a roll table, its own dice and rows. */
  table?: { dice: string; rows: readonly Row[] };
  /** The names that its dice may be thrown under. */
  throws?: readonly string[];
  /** Present if an outcome that never comes up is likely to be a slip. */
  placeOfOutcome?(outcome: string): Place | undefined;
  odds(inputs: Inputs, depth: Depth): Results;
  play(inputs: Inputs, driver: Driver): Data;
}

/** The names and labels of all a mechanic's outcomes except `outcome`. */
export const rivalsOf = (mechanic: Mechanic, outcome: Data): string[] =>
  mechanic.outcomes.filter((name) => name !== outcome).flatMap((name) => [name, labelOf(mechanic, name)]);

/** The results that Rulepress names, and not the author, with their headings. */
const HEADINGS = new Map<string, HeadingKey>([
  ['total', 'total'],
  ['outcome', 'outcome'],
  ['steps', 'steps'],
  ['kept', 'kept'],
  ['myTotal', 'myTotal'],
  ['theirTotal', 'theirTotal'],
  ['margin', 'margin'],
  ['result', 'result'],
]);
const TABLE_HEADINGS = new Map<string, HeadingKey>([
  ['total', 'amount'],
  ['outcome', 'result'],
  ['result', 'result'],
]);

export function labelOf(mechanic: Mechanic | undefined, name: string, language?: string): string {
  if (mechanic && Object.hasOwn(mechanic.labels, name)) return mechanic.labels[name] as string;
  const key = (mechanic?.isTable ? TABLE_HEADINGS : HEADINGS).get(name);
  return key ? builtInHeading(key, language) : humanize(name);
}

/** A table's result may be named in any letter case, and with _ for a space. */
export const outcomeNamed = ({ outcomes, isTable }: Mechanic, field: string): string | undefined =>
  outcomes.find((outcome) => outcome === field || (isTable && bare(outcome) === bare(field)));
