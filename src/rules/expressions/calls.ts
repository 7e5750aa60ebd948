// One mechanic as another's expressions call it.
import Fraction from 'fraction.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { isSteps } from '../../dice/chains/steps.js';
import type { Driver } from '../../dice/driver.js';
import { DiceError } from '../../dice/error.js';
import { mapOdds } from '../../dice/mix.js';
import type { Callee } from '../../dice/notation/syntax.js';
import { exactly, keyOf, type Value } from '../../dice/value.js';
import type { Weighted } from '../../dice/weighted.js';
import { type Data, dig, dotted, isGroup, pathOf } from '../../schema/data.js';
import type { Inputs } from '../game.js';
import { bindInputs } from '../inputs.js';
import { type Mechanic, outcomeNamed, type Results } from '../mechanic.js';

/** Which mechanics call which. */
export class Calls {
  private readonly callees = new Map<string, Set<string>>();

  /** The name itself, and all that it calls at any remove, each with the way to it. */
  reachedFrom(name: string): Map<string, string[]> {
    const reached = new Map([[name, [name]]]);
    for (const [caller, way] of reached)
      for (const callee of this.callees.get(caller) ?? [])
        if (!reached.has(callee)) reached.set(callee, [...way, callee]);
    return reached;
  }

  add(caller: string, callee: string): void {
    const back = this.reachedFrom(callee).get(caller);
    if (back) {
      throw new Problem(
        'call-cycle',
        `${caller} calls ${back.length > 1 ? back.join(', which calls ') : 'itself'}`,
        {
          hint: 'for something that repeats until it ends, write a process',
        },
      );
    }
    this.callees.set(caller, (this.callees.get(caller) ?? new Set<string>()).add(callee));
  }
}

export interface Runner {
  results(inputs: Inputs): Results;
  play(inputs: Inputs, driver: Driver): Data;
}

export function calleeFor(mechanic: Mechanic, runner: Runner): Callee {
  const { name, outcomes, rolls } = mechanic;

  function bound(given: Record<string, Value>): Inputs {
    try {
      const inputs = Object.entries(given).map(([input, value]) => [input, keyOf(value)]);
      return bindInputs(name, mechanic.inputs, Object.fromEntries(inputs));
    } catch (error) {
      const { code, message, details } = error as Problem;
      throw new DiceError(
        code,
        code === 'missing-input' ? message : `in ${name}, ${message}`,
        details.hint ?? '',
      );
    }
  }

  function asValue(part: Data | Fraction | undefined, field: string): Value {
    if (typeof part === 'number') return exactly(part);
    if (part instanceof Fraction || (part !== undefined && typeof part !== 'object')) return part;
    throw new DiceError(
      'not-one-value',
      `${dotted(name, field)} is not always one number or text`,
      'name a field that is',
    );
  }

  function odds(given: Record<string, Value>, field: string): Weighted<Value> {
    const results = runner.results(bound(given));
    const outcome = outcomeNamed(mechanic, field);
    const main = results.fields.includes('') ? '' : (mechanic.main ?? 'total');
    const found = results.oddsOf(outcome === undefined ? field || main : 'outcome');
    if (!found) {
      const hint = suggest(field, [...outcomes, ...results.fields]);
      if (field) throw new DiceError('unknown-name', `${name} has no result "${field}"`, hint);
      throw new DiceError('not-one-value', `${name} has no total, so name a result after its brackets`, hint);
    }
    if (isSteps(found) && found.isOpen) {
      const hint = 'give the process a number of steps that it cannot pass';
      throw new DiceError(
        'dice-invalid',
        `${name} can take any number of steps, so they cannot be used as a roll`,
        hint,
      );
    }
    return mapOdds(found, (part) => (outcome === undefined ? asValue(part, field) : part === outcome), keyOf);
  }

  return {
    name,
    outcomes,
    rolls,
    inputs: mechanic.inputs.map((input) => input.name),
    odds,
    play(given, field, driver) {
      if (!rolls) return odds(given, field).outcomes[0] as Value;
      const result = runner.play(bound(given), driver);
      const outcome = outcomeNamed(mechanic, field);
      if (outcome !== undefined) return dig(result, ['outcome']) === outcome;
      return asValue(dig(result, pathOf(field || (isGroup(result) ? 'total' : ''))), field);
    },
  };
}
