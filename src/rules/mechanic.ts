import { Problem } from '../diagnostics/problem.js';
import { suggest } from '../diagnostics/suggest.js';
import { diceFor } from '../dice/dice.js';
import type { Driver } from '../dice/driver.js';
import { enumerate } from '../dice/enumerate.js';
import { spendOnTask } from '../dice/limits.js';
import type { Depth } from '../dice/notation/depth.js';
import { Process } from '../dice/process.js';
import { each, Tally, type Weighted } from '../dice/weighted.js';
import { humanize } from '../locale/casing.js';
import type { Data } from '../schema/data.js';
import { dig, dotted, isGroup } from '../schema/data.js';
import type { Style } from './format.js';
import type { Inputs, MechanicSpec, ProcessSpec } from './game.js';
import { type Input, inputNamed, readInputs } from './inputs.js';

/** A mechanic ready for use, whether it came from rules.ts or rules.yaml. */
export interface Mechanic {
  name: string;
  inputs: Input[];
  outcomes: readonly string[];
  labels: Record<string, string>;
  formats: Record<string, Style>;
  /** False if it never rolls: its true and false are then answers, not chances. */
  rolls: boolean;
  odds(inputs: Inputs, depth: Depth): Weighted<Data>;
  play(inputs: Inputs, driver: Driver): Data;
}

const STEPS_A_RESULT = 2_000;

/** The names and labels of all a mechanic's outcomes except `outcome`. */
export const rivalsOf = (mechanic: Mechanic, outcome: Data): string[] =>
  mechanic.outcomes.filter((name) => name !== outcome).flatMap((name) => [name, labelOf(mechanic, name)]);

export const labelOf = (mechanic: Mechanic | undefined, name: string): string =>
  mechanic && Object.hasOwn(mechanic.labels, name) ? (mechanic.labels[name] as string) : humanize(name);

export function mechanicFrom(name: string, spec: MechanicSpec | ProcessSpec): Mechanic {
  const { outcomes = [], labels = {}, formats = {} } = spec;
  const inputs = readInputs(spec.inputs);
  const common = { name, inputs, outcomes, labels, formats };
  const checked = (result: Data): Data => checkResult(name, outcomes, result);
  if ('over' in spec) {
    inputNamed(name, inputs, spec.over);
    return { ...common, rolls: true, ...stepped(spec, checked) };
  }
  const play = (given: Inputs, driver: Driver, depth?: Depth): Data =>
    checked(spec.play(given as never, diceFor(driver, depth)));
  return {
    ...common,
    rolls: spec.play.length > 1,
    play,
    odds: (given, depth) => enumerate((driver) => play(given, driver, depth)),
  };
}

function stepped(spec: ProcessSpec, checked: (result: Data) => Data): Pick<Mechanic, 'odds' | 'play'> {
  const processes = new Map<string, Process<unknown>>();
  return {
    play({ [spec.over]: steps, ...inputs }, driver) {
      let state = spec.start(inputs as never);
      for (let done = 0; done < Number(steps); done++)
        state = spec.step(state, inputs as never, diceFor(driver));
      return checked(spec.result(state));
    },
    odds({ [spec.over]: steps, ...inputs }, depth) {
      const key = JSON.stringify([inputs, depth.most]);
      const process =
        processes.get(key) ??
        new Process(spec.start(inputs as never), (state, driver) =>
          spec.step(state, inputs as never, diceFor(driver, depth)),
        );
      processes.set(key, process);
      const states = process.after(Number(steps));
      spendOnTask(states.outcomes.length * STEPS_A_RESULT);
      const tally = new Tally<Data>();
      each(states, (state, weight) => tally.add(checked(spec.result(state)), weight, states.total));
      return tally.odds;
    },
  };
}

function checkResult(name: string, outcomes: readonly string[], returned: Data): Data {
  checkData(name, returned);
  if (outcomes.length === 0) return returned;
  const result = isGroup(returned) ? returned : { outcome: returned };
  const outcome = String(dig(result, ['outcome']));
  if (outcomes.includes(outcome)) return result;
  throw new Problem('bad-result', `${name} gave the outcome "${outcome}", which it does not list`, {
    hint: suggest(outcome, outcomes),
  });
}

export function checkData(name: string, data: unknown): void {
  if (typeof data === 'object' && data !== null) {
    for (const [key, part] of Object.entries(data)) checkData(dotted(name, key), part);
  } else if (typeof data !== 'string' && typeof data !== 'boolean' && !Number.isFinite(data)) {
    throw new Problem('bad-result', `${name} came out as ${String(data)}`, {
      hint: 'give numbers, text, true or false, or lists and groups of them',
    });
  }
}
