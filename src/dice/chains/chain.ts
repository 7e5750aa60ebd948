// A process that runs until it ends. Its states are solved in order, with linear algebra only inside a cycle.
import Fraction from 'fraction.js';
import { DiceError } from '../error.js';
import { checkLimit, spend } from '../limits.js';
import { addWeight, lcm, type Weighted } from '../weighted.js';
import { componentsOf } from './components.js';
import { costOfProduct, type Row, solve } from './linear.js';
import { type Steps, stepsOf } from './steps.js';

/** States are numbered from 0, in the order that `start` and `exitsOf` first give them. */
export interface Chain {
  start: Weighted<number>;
  /** Undefined if the process has ended. */
  exitsOf(state: number): Weighted<number> | undefined;
  spell(state: number): string;
}

export interface Ending {
  /** The last state. */
  states: Weighted<number>;
  steps: Steps;
}

export type Exits = readonly (Weighted<number> | undefined)[];

function explore({ start, exitsOf }: Chain): Exits {
  const exits: Exits[number][] = [];
  let [known, transitions] = [start.outcomes.length, 0];
  while (exits.length < known) {
    const next = exitsOf(exits.length);
    exits.push(next);
    known = next?.outcomes.reduce((most, target) => Math.max(most, target + 1), known) ?? known;
    transitions += next?.outcomes.length ?? 0;
    checkLimit('reachable', known);
    checkLimit('moves', transitions);
  }
  return exits;
}

/** The cycles and single states that the process passes through, in rounds. Each leads only to later rounds. */
function roundsOf(exits: Exits, chain: Chain): number[][][] {
  const rounds: number[][][] = [];
  const earliest = new Int32Array(exits.length);
  const solved = new Uint8Array(exits.length);
  for (const component of componentsOf(exits.map((odds) => odds?.outcomes))) {
    if (!exits[component[0] as number]) continue;
    const round = component.reduce((latest, state) => Math.max(latest, earliest[state] as number), 0);
    for (const state of component) solved[state] = 1;
    let canLeave = false;
    for (const state of component) {
      exits[state]?.outcomes.forEach((target) => {
        canLeave ||= !solved[target];
        if ((earliest[target] as number) <= round) earliest[target] = round + 1;
      });
    }
    if (!canLeave) {
      throw new DiceError(
        'never-ends',
        `this may never end: it can reach ${chain.spell(component[0] as number)}, and from there no roll leads to the end`,
        'make sure that every state can lead to the end, or give a number of steps',
      );
    }
    rounds[round] ??= [];
    rounds[round].push(component.sort((a, b) => a - b));
  }
  return rounds;
}

/** How often each state of a component is visited, divided by the total of its exits. */
function visitsTo(component: number[], exits: Exits, arriving: readonly bigint[]): ReturnType<typeof solve> {
  const places = new Map(component.map((state, place) => [state, place]));
  const rows = component.map((state): Row => new Map([[component.length, arriving[state] as bigint]]));
  for (const [place, state] of component.entries()) {
    const { outcomes, weights, total } = exits[state] as Weighted<number>;
    addWeight(rows[place] as Row, place, total);
    // Most components are one state, which can only come round to itself.
    const within = component.length > 1 ? outcomes.keys() : [outcomes.indexOf(state)];
    for (const index of within) {
      const row = rows[places.get(outcomes[index] as number) ?? -1];
      if (row) addWeight(row, place, -(weights[index] as bigint));
    }
  }
  return solve(rows);
}

export function endingOf(chain: Chain): Ending {
  const exits = explore(chain);
  const rounds = roundsOf(exits, chain);
  // The chance of arriving at each state from an earlier round, and the steps so far, both over `total`.
  const arriving = exits.map(() => 0n);
  const waiting = new Set(chain.start.outcomes);
  const solved = new Uint8Array(exits.length);
  let [steps, total] = [0n, chain.start.total];
  for (const [index, state] of chain.start.outcomes.entries())
    arriving[state] = chain.start.weights[index] as bigint;

  function pass(targets: readonly number[], weights: readonly bigint[], share: bigint): void {
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index] as number;
      if (solved[target]) continue;
      if (arriving[target] === 0n) waiting.add(target);
      arriving[target] = (arriving[target] as bigint) + share * (weights[index] as bigint);
    }
  }

  for (const round of rounds) {
    const visits = round.map((component) => visitsTo(component, exits, arriving));
    const scale = visits.reduce((common, { denominator }) => lcm(common, denominator), 1n);
    for (const state of round.flat()) {
      waiting.delete(state);
      solved[state] = 1;
    }
    spend((waiting.size + 4 * round.length) * costOfProduct(total, scale));
    for (const state of waiting) arriving[state] = (arriving[state] as bigint) * scale;
    [steps, total] = [steps * scale, total * scale];
    const cost = 100 + total.toString(16).length / 3;
    for (const [at, component] of round.entries()) {
      const { values, denominator } = visits[at] as ReturnType<typeof solve>;
      for (const [place, state] of component.entries()) {
        const { outcomes, weights, total: ways } = exits[state] as Weighted<number>;
        const share = (values[place] as bigint) * (scale / denominator);
        spend(outcomes.length * cost);
        steps += share * ways;
        pass(outcomes, weights, share);
      }
    }
  }
  // Each fact of the ending is put in lowest terms, which takes time quadratic in its digits.
  spend(total.toString(16).length ** 2);
  const outcomes = [...waiting];
  return {
    states: { outcomes, weights: outcomes.map((state) => arriving[state] as bigint), total },
    steps: stepsOf(chain.start, exits, () => new Fraction(steps, total)),
  };
}
