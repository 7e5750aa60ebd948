// The mechanics and processes of rules.ts.
import { Problem } from '../diagnostics/problem.js';
import { suggest } from '../diagnostics/suggest.js';
import { endingOf } from '../dice/chains/chain.js';
import { Numbering, Process } from '../dice/chains/process.js';
import { diceFor } from '../dice/dice.js';
import type { Driver } from '../dice/driver.js';
import { enumerate } from '../dice/enumerate.js';
import { checkLimit, spendOnTask } from '../dice/limits.js';
import type { Depth } from '../dice/notation/depth.js';
import { certain, each, Tally, type Weighted } from '../dice/weighted.js';
import { type Data, dig, dotted, isGroup } from '../schema/data.js';
import type { Inputs, MechanicSpec, ProcessSpec } from './game.js';
import { inputNamed, readInputs } from './inputs.js';
import { type Mechanic, resultsIn } from './mechanic.js';

const STEPS_A_RESULT = 2_000;

type Check = (result: Data) => Data;

export function mechanicFrom(name: string, spec: MechanicSpec | ProcessSpec): Mechanic {
  const { outcomes = [], labels = {}, formats = {} } = spec;
  const inputs = readInputs(spec.inputs);
  const common = { name, inputs, outcomes, labels, formats };
  const checked = (result: Data): Data => checkResult(name, outcomes, result);
  if ('step' in spec) {
    if ((spec.over === undefined) === (spec.until === undefined)) {
      throw new Problem('bad-value', `${name} needs one of "over" and "until"`, {
        hint: 'name the input that counts its steps with over, or say when it ends with until(state, inputs)',
      });
    }
    if (spec.over === undefined) return { ...common, rolls: true, ...openEnded(spec, checked) };
    inputNamed(name, inputs, spec.over);
    return { ...common, rolls: true, ...stepped(spec, spec.over, checked) };
  }
  const play = (given: Inputs, driver: Driver, depth?: Depth): Data =>
    checked(spec.play(given as never, diceFor(driver, depth)));
  return {
    ...common,
    rolls: spec.play.length > 1,
    play,
    odds: (given, depth) => resultsIn(enumerate((driver) => play(given, driver, depth))),
  };
}

function resultOdds(states: Weighted<unknown>, spec: ProcessSpec, checked: Check): Weighted<Data> {
  spendOnTask(states.outcomes.length * STEPS_A_RESULT);
  const tally = new Tally<Data>();
  each(states, (state, weight) => tally.add(checked(spec.result(state)), weight, states.total));
  return tally.odds;
}

function openEnded(spec: ProcessSpec, checked: Check): Pick<Mechanic, 'odds' | 'play'> {
  return {
    play(inputs, driver) {
      let [state, steps] = [spec.start(inputs as never), 0];
      for (; !spec.until?.(state, inputs as never); checkLimit('reachable', ++steps))
        state = spec.step(state, inputs as never, diceFor(driver));
      const result = checked(spec.result(state));
      return { ...(isGroup(result) ? result : { result }), steps };
    },
    odds(inputs, depth) {
      const states = new Numbering<unknown>();
      const ending = endingOf({
        start: certain(states.numberOf(spec.start(inputs as never))),
        exitsOf(number) {
          const state = states.all[number];
          if (spec.until?.(state, inputs as never)) return undefined;
          return enumerate((driver) =>
            states.numberOf(spec.step(state, inputs as never, diceFor(driver, depth))),
          );
        },
        spell: (number) => JSON.stringify(states.all[number]),
      });
      const last = { ...ending.states, outcomes: ending.states.outcomes.map((number) => states.all[number]) };
      const { fields, oddsOf } = resultsIn(resultOdds(last, spec, checked));
      return {
        fields: [...new Set([...fields, 'steps'])],
        oddsOf: (field) => (field === 'steps' ? ending.steps : oddsOf(field)),
      };
    },
  };
}

function stepped(spec: ProcessSpec, over: string, checked: Check): Pick<Mechanic, 'odds' | 'play'> {
  const processes = new Map<string, Process<unknown>>();
  return {
    play({ [over]: steps, ...inputs }, driver) {
      let state = spec.start(inputs as never);
      for (let done = 0; done < Number(steps); done++)
        state = spec.step(state, inputs as never, diceFor(driver));
      return checked(spec.result(state));
    },
    odds({ [over]: steps, ...inputs }, depth) {
      const key = JSON.stringify([inputs, depth.most]);
      const process =
        processes.get(key) ??
        new Process(spec.start(inputs as never), (state, driver) =>
          spec.step(state, inputs as never, diceFor(driver, depth)),
        );
      processes.set(key, process);
      return resultsIn(resultOdds(process.after(Number(steps)), spec, checked));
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
