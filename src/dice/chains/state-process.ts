// A process whose state is a few named fields, each given by an expression.
import type { Driver } from '../driver.js';
import { Program } from '../evaluate/program.js';
import { Roller } from '../evaluate/roll.js';
import { checkLimit, metered, spend } from '../limits.js';
import { mapOdds, mix } from '../mix.js';
import { variablesIn } from '../notation/inspect.js';
import { type Expression, mention, type Variable } from '../notation/syntax.js';
import { isTrue, keyOf, spell, type Value } from '../value.js';
import type { Weighted } from '../weighted.js';
import { type Ending, endingOf } from './chain.js';
import type { Steps } from './steps.js';

export interface Field {
  /** Stands for the field's old value in `step`. */
  variable: Variable;
  start: Expression;
  step: Expression;
}

export interface ProcessRules {
  fields: readonly Field[];
  /** The names that `start` and `step` roll, in order. */
  first: readonly Variable[];
  lets: readonly Variable[];
  /** It rolls no dice. */
  until: Expression;
}

/** Numbers the states. A level of maps for each field finds a state without making a key for it. */
class States {
  readonly all: Value[][] = [];
  private readonly products = new Map<string, bigint[]>();
  private readonly root = new Map<unknown, unknown>();

  /** The odds of the state whose fields fall independently. */
  oddsOf(fields: readonly Weighted<Value>[]): Weighted<number> {
    spend(fields.reduce((product, { outcomes }) => product * outcomes.length, 120) + 500 * fields.length);
    const outcomes: number[] = [];
    const values: Value[] = [];
    const descend = (level: Map<unknown, unknown>, depth: number): void => {
      const own = (fields[depth] as Weighted<Value>).outcomes;
      const isLast = depth === fields.length - 1;
      for (let index = 0; index < own.length; index++) {
        values[depth] = own[index] as Value;
        const key = keyOf(own[index]);
        let next = level.get(key);
        if (next === undefined) {
          next = isLast ? this.all.push(values.slice()) - 1 : new Map();
          checkLimit('reachable', this.all.length);
          level.set(key, next);
        }
        if (isLast) outcomes.push(next as number);
        else descend(next as typeof level, depth + 1);
      }
    };
    descend(this.root, 0);
    return {
      outcomes,
      weights: this.weightsOf(fields),
      total: fields.reduce((product, { total }) => product * total, 1n),
    };
  }

  /** Most states roll the same dice, and so can share one list of weights. */
  private weightsOf(fields: readonly Weighted<Value>[]): bigint[] {
    const key = fields.map(({ weights }) => weights.join()).join(' ');
    const product =
      this.products.get(key) ??
      fields.reduce(
        (earlier, { weights }) => earlier.flatMap((one) => weights.map((other) => one * other)),
        [1n],
      );
    this.products.set(key, product);
    return product;
  }
}

interface Solved extends Ending {
  variables: Variable[];
  values: Value[][];
}

export class StateProcess {
  private readonly solved = new Map<string, Solved>();

  constructor(private readonly rules: ProcessRules) {}

  get steps(): Steps {
    return this.solveFor([]).steps;
  }

  /** The odds of an expression of the last state. */
  atEnd(result: Expression): Weighted<Value> {
    return metered(() => {
      const { states, variables, values } = this.solveFor([result]);
      const field =
        result.kind === 'variable' && !result.variable.holds ? variables.indexOf(result.variable) : -1;
      if (field >= 0) return mapOdds(states, (state) => values[state]?.[field] as Value, keyOf);
      const program = new Program([result], variables);
      return mix(states, (state) => program.odds(values[state]), keyOf);
    });
  }

  /** Only the fields that bear on `results` or on the end are followed. Any other may even grow for ever. */
  private solveFor(results: Expression[]): Solved {
    const { fields: all, until } = this.rules;
    // Cards are always followed, since the deck may run out.
    const hands = all.flatMap(({ variable }) => (variable.holds ? mention(variable) : []));
    const needed = variablesIn([until, ...results, ...hands]);
    // A set's loop also visits what is added to it on the way.
    for (const variable of needed) {
      const field = all.find((one) => one.variable === variable);
      if (field) variablesIn([field.step], needed);
    }
    const wanted = all.filter(({ variable }) => needed.has(variable));
    const fields = wanted.length > 0 ? wanted : all.slice(0, 1);
    const key = `${fields.map((field) => all.indexOf(field))}`;
    if (!this.solved.has(key))
      this.solved.set(
        key,
        metered(() => this.solve(fields)),
      );
    return this.solved.get(key) as Solved;
  }

  private solve(fields: readonly Field[]): Solved {
    const variables = fields.map(({ variable }) => variable);
    const states = new States();
    const next = (program: Program, given?: Value[]): Weighted<number> =>
      mix(program.branches(given), (odds) => states.oddsOf(odds), Number);
    const [until, step] = [[this.rules.until], fields.map((field) => field.step)].map(
      (roots) => new Program(roots, variables),
    ) as [Program, Program];
    const ending = endingOf({
      start: next(new Program(fields.map(({ start }) => start))),
      exitsOf(state) {
        const values = states.all[state];
        spend(3_000);
        return isTrue(until.odds(values).outcomes[0] as Value) ? undefined : next(step, values);
      },
      spell: (state) => spellState(variables, states.all[state] ?? []),
    });
    return { ...ending, variables, values: states.all };
  }

  /** Runs it once. The roller then holds the last state. */
  play(driver: Driver): { roller: Roller; steps: number } {
    const { fields, first, lets, until } = this.rules;
    const roller = new Roller(driver);
    const move = (names: readonly Variable[], part: 'start' | 'step'): void => {
      for (const variable of names) roller.define(variable);
      const values = fields.map((field) => roller.value(field[part]));
      for (const [index, { variable }] of fields.entries()) roller.set(variable, values[index] as Value);
    };
    move(first, 'start');
    let steps = 0;
    for (; !isTrue(roller.value(until)); steps++) {
      checkLimit('reachable', steps);
      move(lets, 'step');
    }
    return { roller, steps };
  }
}

const spellState = (variables: readonly Variable[], values: readonly Value[]): string =>
  variables.map(({ name }, index) => `${name}=${spell(values[index] as Value)}`).join(' ');
