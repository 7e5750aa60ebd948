import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Driver } from '../../dice/driver.js';
import { enumerate } from '../../dice/enumerate.js';
import { DiceError } from '../../dice/error.js';
import type { Depth } from '../../dice/notation/depth.js';
import { oddsOf } from '../../dice/notation/odds.js';
import { parseDice } from '../../dice/notation/parse.js';
import { type Rolled, rollExpression } from '../../dice/notation/roll.js';
import type { Expression } from '../../dice/notation/syntax.js';
import { inRange, parseRange } from '../../dice/range.js';
import type { Group } from '../../schema/data.js';
import { spellInputs } from '../fact.js';
import type { Inputs } from '../game.js';
import { type Input, inputNamed, readInputs, valueFor } from '../inputs.js';
import type { Mechanic } from '../mechanic.js';
import { lookupIn, withChoices } from './at-names.js';
import { Outcomes } from './outcomes.js';
import type { RollSpec } from './schema.js';

/** Where a part of a roll is written. Dice in a directive have no place of their own. */
type PlaceOf = (...path: (string | number)[]) => Place | undefined;

/** A roll at one set of inputs, ready to be computed or played. */
interface Variant {
  dice: Expression;
  against?: Expression;
  outcomes?: Outcomes;
  /** Runs `work`, and rethrows a dice error with the position of the roll. */
  guarded<T>(work: () => T): T;
}

/** A mechanic from a roll in rules.yaml, or from the `dice=` of a directive. */
export function rollMechanic(name: string, spec: RollSpec, values: Group, placeOf: PlaceOf): Mechanic {
  const inputs = readInputs(withChoices(spec.inputs, values));
  const outcomes = [
    ...new Set([spec, ...spec.cases].flatMap((variant) => Object.keys(variant.outcomes ?? {}))),
  ];
  const prepare = (given: Inputs, depth?: Depth): Variant =>
    variantAt(spec, inputs, given, values, placeOf, depth);
  return {
    name,
    inputs,
    outcomes,
    labels: spec.labels,
    formats: {},
    rolls: true,
    odds(given, depth) {
      const variant = prepare(given, depth);
      const { dice, against, outcomes: table } = variant;
      return variant.guarded(() => {
        if (table?.needFaces) return enumerate((driver) => judged(variant, rollBoth(variant, driver)));
        const totals = oddsOf(against ? { kind: '-', left: dice, right: against } : dice);
        return {
          ...totals,
          outcomes: totals.outcomes.map((total) => judged(variant, { total, dice: [], kept: [] })),
        };
      });
    },
    play(given, driver) {
      const variant = prepare(given);
      const rolled = variant.guarded(() => rollBoth(variant, driver));
      return { ...judged(variant, rolled), kept: rolled.kept, ...rolled.sides };
    },
  };
}

const judged = ({ outcomes }: Variant, rolled: Rolled): Group =>
  outcomes ? { outcome: outcomes.of(rolled), total: rolled.total } : { total: rolled.total };

function rollBoth({ dice, against }: Variant, driver: Driver): Rolled & { sides?: Group } {
  const mine = rollExpression(dice, driver);
  if (!against) return mine;
  const theirs = rollExpression(against, driver).total;
  const total = mine.total - theirs;
  return { ...mine, total, sides: { myTotal: mine.total, theirTotal: theirs, margin: Math.abs(total) } };
}

function applies(when: Inputs, inputs: readonly Input[], given: Inputs): boolean {
  return Object.entries(when).every(([name, wanted]) => {
    const input = inputNamed('this roll', inputs, name);
    const range = parseRange(String(wanted));
    return range ? inRange(Number(given[name]), range) : valueFor(input, wanted) === given[name];
  });
}

function variantAt(
  spec: RollSpec,
  inputs: readonly Input[],
  given: Inputs,
  values: Group,
  placeOf: PlaceOf,
  depth?: Depth,
): Variant {
  const chosen = spec.cases.findIndex(({ when }) => applies(when, inputs, given));
  const exception = spec.cases[chosen];
  const pathTo = (key: 'dice' | 'against' | 'outcomes') =>
    exception?.[key] === undefined ? [key] : ['cases', chosen, key];
  const where = inputs.length > 0 ? ` at ${spellInputs(given).join(' ')}` : '';

  const lookup = lookupIn(given, spec.inputs, values);
  const guardedAs =
    (key: 'dice' | 'against' | 'outcomes', text = '') =>
    <T>(work: () => T): T => {
      try {
        return work();
      } catch (error) {
        const place = placeOf(...pathTo(key));
        if (error instanceof Problem)
          throw new Problem(error.code, error.message, { place, ...error.details });
        if (!(error instanceof DiceError) || error.code === 'wrong-dice') throw error;
        const at = error.column && text ? `, at column ${error.column} of "${text}"` : '';
        throw new Problem(
          error.code,
          `${error.message}${at}${/invalid|limit/.test(error.code) ? where : ''}`,
          { place, hint: error.hint },
        );
      }
    };

  const { dice = spec.dice, against = spec.against, outcomes = spec.outcomes } = exception ?? {};
  const guarded = guardedAs('dice', dice);
  const outcomePlace = (outcome?: string): Place =>
    placeOf(...pathTo('outcomes'), ...(outcome ? [outcome] : [])) as Place;
  return {
    guarded,
    dice: guarded(() => parseDice(dice, lookup, { depth })),
    against:
      against === undefined
        ? undefined
        : guardedAs('against', against)(() => parseDice(against, lookup, { depth })),
    outcomes: outcomes && guardedAs('outcomes')(() => new Outcomes(outcomes, lookup, outcomePlace, where)),
  };
}
