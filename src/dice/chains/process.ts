import type { Driver } from '../driver.js';
import { enumerate } from '../enumerate.js';
import { checkLimit, spendOnTask } from '../limits.js';
import { costOf } from '../pools/sum.js';
import { addWeight, certain, each, lcm, type Weighted } from '../weighted.js';

/** Gives states numbers. Those that are equal as data share one. */
export class Numbering<State> {
  readonly all: State[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(state: State): number {
    const key = JSON.stringify(state);
    const number = this.numbers.get(key) ?? this.all.push(deepFreeze(state)) - 1;
    this.numbers.set(key, number);
    return number;
  }
}

/** The exact odds of a state after any number of steps. Equal states merge, so the work stays small. */
export class Process<State> {
  private readonly states = new Numbering<State>();
  private readonly exits: Weighted<number>[] = [];
  private readonly history: Weighted<number>[];
  private transitions = 0;

  constructor(
    start: State,
    private readonly step: (state: State, driver: Driver) => State,
  ) {
    this.history = [certain(this.states.numberOf(start))];
  }

  after(steps: number): Weighted<State> {
    checkLimit('steps', steps);
    while (this.history.length <= steps)
      this.history.push(this.next(this.history.at(-1) as Weighted<number>));
    const odds = this.history[steps] as Weighted<number>;
    return { ...odds, outcomes: odds.outcomes.map((number) => this.states.all[number] as State) };
  }

  private exitsOf(number: number): Weighted<number> {
    this.exits[number] ??= enumerate((driver) =>
      this.states.numberOf(this.step(this.states.all[number] as State, driver)),
    );
    return this.exits[number];
  }

  private next(now: Weighted<number>): Weighted<number> {
    let scale = 1n;
    const cost = 2 * costOf(now.total);
    for (const number of now.outcomes) {
      const exits = this.exitsOf(number);
      spendOnTask(exits.outcomes.length * cost);
      this.transitions += exits.outcomes.length;
      checkLimit('transitions', this.transitions);
      checkLimit('states', this.states.all.length);
      scale = lcm(scale, exits.total);
    }
    const weights = new Map<number, bigint>();
    each(now, (number, weight) => {
      const exits = this.exitsOf(number);
      const share = weight * (scale / exits.total);
      each(exits, (target, ways) => addWeight(weights, target, share * ways));
    });
    return { outcomes: [...weights.keys()], weights: [...weights.values()], total: now.total * scale };
  }
}

/** Data shared between branches must not be changed by one of them. */
export function deepFreeze<T>(data: T): T {
  if (typeof data !== 'object' || data === null || Object.isFrozen(data)) return data;
  for (const part of Object.values(data)) deepFreeze(part);
  return Object.freeze(data);
}
