import { located } from '../error.js';
import { TOTAL, WHOLE_HAND } from '../hands/readers.js';
import { metered, spend } from '../limits.js';
import { mapOdds, mix, together } from '../mix.js';
import type { Expression, Variable } from '../notation/syntax.js';
import { asNumber, keyOf, keyOfAll, type Value } from '../value.js';
import { certain, type Distribution, measure, type Weighted } from '../weighted.js';
import { Evaluator, type Memory } from './evaluator.js';
import { Plan, type Stage } from './plan.js';

/** Expressions that share `let` names. It rolls the names in turn, and forgets each as soon as it can. */
export class Program {
  private readonly plan: Plan;
  private readonly evaluator: Evaluator;
  private readonly live: number[][];
  private readonly rolled = new Map<Stage, Map<string, Weighted<Value[]>>>();

  /** `given` are the variables that have no definition. */
  constructor(roots: readonly Expression[], given: readonly Variable[] = []) {
    this.plan = new Plan(roots, given);
    this.evaluator = new Evaluator(this.plan);
    this.live = this.plan.liveSlots();
  }

  /** For each way that the names can fall, the odds of each expression. Those odds are independent. */
  branches(given: readonly Value[] = []): Weighted<Weighted<Value>[]> {
    let memories = certain<Memory>(given);
    for (const [index, stage] of this.plan.stages.entries()) {
      const live = this.live[index] as number[];
      const first = this.plan.slots.get(stage.variable) as number;
      const after = (memory: Memory): Weighted<Memory> => {
        const odds = this.roll(stage, memory);
        spend(odds.outcomes.length * (500 + live.length * 150));
        return mapOdds(odds, (values) => {
          const next: (Value | undefined)[] = [];
          for (const slot of live) next[slot] = slot < first ? memory[slot] : values[slot - first];
          return next;
        });
      };
      memories = mix(memories, after, (memory) => keyOfAll(live.map((slot) => memory[slot])));
    }
    return mapOdds(memories, (memory) => this.plan.roots.map((root) => this.evaluator.odds(root, memory)));
  }

  /** The odds of the first expression. */
  odds(given?: readonly Value[]): Weighted<Value> {
    return mix(this.branches(given), ([odds]) => odds as Weighted<Value>, keyOf);
  }

  /** The odds of what a stage puts in its slots: the name's own, and then one for each reading. */
  private roll(stage: Stage, memory: Memory): Weighted<Value[]> {
    const { evaluator, plan } = this;
    const { variable, keeps, readings } = stage;
    const definition = variable.definition as Expression;
    const needs = [definition, ...readings.flatMap(({ operands }) => operands)];
    const key = keyOfAll(needs.flatMap((node) => plan.slotsRead(node)).map((slot) => memory[slot]));
    const known = this.rolled.get(stage) ?? new Map<string, Weighted<Value[]>>();
    this.rolled.set(stage, known);
    spend(600);
    if (known.has(key)) return known.get(key) as Weighted<Value[]>;

    const readAll = (operands: Value[][]): Weighted<Value[]> => {
      const own =
        keeps === 'hand' ? WHOLE_HAND : keeps === 'total' ? TOTAL : { ...TOTAL, look: () => undefined };
      const readers = readings.map((reading, index) => reading.readerFor(operands[index] as Value[]));
      return evaluator.readAll(definition, [own, ...readers], memory);
    };
    const operands = readings.map((reading) =>
      together(reading.operands.map((part) => evaluator.odds(part, memory))),
    );
    try {
      const odds =
        keeps === 'total' && readings.length === 0
          ? mapOdds(evaluator.odds(definition, memory), (total) => [total])
          : mix(together(operands), readAll, keyOfAll);
      known.set(key, odds);
      return odds;
    } catch (error) {
      throw located(error, { source: definition.source });
    }
  }
}

/** The exact odds of whatever an expression comes to. */
export const valueOdds = (expression: Expression): Weighted<Value> =>
  metered(() => new Program([expression]).odds());

/** Numbers in order. A fraction becomes a float. */
export const inOrder = (odds: Weighted<Value>): Distribution =>
  measure(odds, (value) => asNumber(value).valueOf());

/** The exact distribution of an expression that comes to a number. */
export const oddsOf = (expression: Expression): Distribution => inOrder(valueOdds(expression));
