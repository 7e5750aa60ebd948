// The odds of one expression, given what is remembered of the names.
import { checkCount } from '../die.js';
import { located } from '../error.js';
import { partOf } from '../hands/deck.js';
import { foldOdds, type Part } from '../hands/fold.js';
import { bonusOf, type Hand, type Item } from '../hands/hand.js';
import { type Reader, readHand, TOTAL, WHOLE_HAND } from '../hands/readers.js';
import { spend } from '../limits.js';
import { mapOdds, mix, together } from '../mix.js';
import { holdingOf } from '../notation/inspect.js';
import { OPERATORS } from '../notation/operators.js';
import { type PoolDie, poolDie } from '../notation/pool-die.js';
import { type Cards, type Expression, type Group, inputsOf, type Pool } from '../notation/syntax.js';
import { asNumber, asWhole, isHand, isTrue, keyOf, keyOfAll, simplest, type Value } from '../value.js';
import { certain, type Distribution, meanOf, measure, type Weighted } from '../weighted.js';
import { operatorOdds } from './operator-odds.js';
import type { Plan } from './plan.js';
import { groupOdds, poolOdds } from './pool-odds.js';
import { groupParts, poolParts } from './pool-parts.js';

/** The value in each of a plan's slots. */
export type Memory = readonly (Value | undefined)[];

const fixed = (item: Item): Part => ({ items: [item], weights: [1n], count: 1, replaced: true });

export class Evaluator {
  private readonly known = new Map<Expression, Map<string, Weighted<Value>>>();

  constructor(private readonly plan: Plan) {}

  odds(node: Expression, memory: Memory): Weighted<Value> {
    if (node.kind === 'constant') return certain(node.value);
    try {
      // Arithmetic on what is remembered is quicker to redo than to look up.
      const isQuick =
        node.kind === 'variable' || node.kind === 'if' || (node.kind === 'apply' && !node.source);
      return isQuick ? this.compute(node, memory) : this.recall(node, memory);
    } catch (error) {
      throw located(error, node);
    }
  }

  private recall(node: Expression, memory: Memory): Weighted<Value> {
    const known = this.known.get(node) ?? new Map<string, Weighted<Value>>();
    const key = keyOfAll(this.plan.slotsRead(node).map((slot) => memory[slot]));
    spend(300 + key.length * 5);
    const odds = known.get(key) ?? this.compute(node, memory);
    this.known.set(node, known.set(key, odds));
    return odds;
  }

  private compute(node: Expression, memory: Memory): Weighted<Value> {
    const odds = (part: Expression): Weighted<Value> => this.odds(part, memory);
    spend(200);
    switch (node.kind) {
      case 'constant':
        return certain(node.value);
      case 'variable': {
        const value = memory[this.plan.slots.get(node.variable) ?? -1];
        if (value === undefined) return odds(node.variable.definition as Expression);
        return certain(isHand(value) ? readHand(TOTAL, value.items) : value);
      }
      case 'apply':
        return operatorOdds(node.operator, ...(node.operands.map(odds) as [Weighted<Value>]));
      case 'if':
        return mix(this.truth(node.test, memory), (holds) => odds(holds ? node.yes : node.no), keyOf);
      case 'average':
        return certain(simplest(meanOf(mapOdds(odds(node.of), asNumber))));
      case 'call':
        return mix(
          together(node.operands.map(odds)),
          (values) => node.callee.odds(inputsOf(node, values), node.field),
          keyOf,
        );
      case 'reading': {
        const value = memory[this.plan.slots.get(node) ?? -1];
        if (value !== undefined) return certain(value);
        const operands = together(node.operands.map(odds));
        return mix(operands, (values) => this.read(node.of, node.readerFor(values), memory), keyOf);
      }
      case 'cards':
        return this.read(node, TOTAL, memory);
      default:
        return this.withDice<Value>(node, memory, poolOdds, groupOdds, keyOf);
    }
  }

  private truth(test: Expression, memory: Memory): Weighted<boolean> {
    return mapOdds(this.odds(test, memory), isTrue, keyOf);
  }

  private wholes(node: Expression, memory: Memory): Distribution {
    return measure(this.odds(node, memory), asWhole);
  }

  /** Rolls whatever decides the numbers of a pool or group, and goes on with each result. */
  private withDice<T>(
    typed: Pool | Group,
    memory: Memory,
    ofPool: (pool: Pool, die: PoolDie, count: number) => Weighted<T>,
    ofGroup: (group: Group, members: Distribution[]) => Weighted<T>,
    key?: (outcome: T) => unknown,
  ): Weighted<T> {
    const wholes = (part: Expression): Distribution => this.wholes(part, memory);
    const settled = (amounts: readonly number[]): Weighted<T> => {
      const node = typed.late?.settle(amounts) ?? typed;
      if (node.kind === 'group') return ofGroup(node, node.members.map(wholes));
      const counts = wholes(node.count);
      for (const count of counts.outcomes) checkCount(count, node.column);
      const withSides = (sides: number): Weighted<T> => {
        spend(5_000 + sides * 1_000);
        const die = poolDie(node, sides);
        return mix(counts, (count) => ofPool(node, die, count), key);
      };
      return 'sides' in node.die ? mix(wholes(node.die.sides), withSides, key) : withSides(0);
    };
    return typed.late ? mix(together(typed.late.amounts.map(wholes)), settled, key) : settled([]);
  }

  private handIn(node: Expression, memory: Memory): Hand | undefined {
    const value = node.kind === 'variable' ? memory[this.plan.slots.get(node.variable) ?? -1] : undefined;
    return isHand(value) ? value : undefined;
  }

  private read(node: Expression, reader: Reader, memory: Memory): Weighted<Value> {
    return mapOdds(this.readAll(node, [reader], memory), ([value]) => value as Value);
  }

  /** The joint odds of several readings of the dice or cards of `node`. */
  readAll(node: Expression, readers: readonly Reader[], memory: Memory): Weighted<Value[]> {
    const hand = this.handIn(node, memory);
    if (!hand) return mix(this.parts(node, memory), (parts) => foldOdds(parts, readers), keyOfAll);
    spend(readers.length * (800 + hand.items.length * 150));
    return certain(readers.map((reader) => readHand(reader, hand.items)));
  }

  private parts(node: Expression, memory: Memory): Weighted<Part[]> {
    const parts = (part: Expression): Weighted<Part[]> => this.parts(part, memory);
    const added = (odds: Weighted<Value>): Weighted<Part[]> =>
      mapOdds(odds, (value) => [fixed(bonusOf(value))]);
    try {
      if (node.kind === 'pool' || node.kind === 'group')
        return this.withDice(node, memory, poolParts, (group, members) =>
          certain(groupParts(group, members)),
        );
      if (node.kind === 'cards') return this.cards(node, memory);
      if (!holdingOf(node)) return added(this.odds(node, memory));
      if (node.kind === 'if')
        return mix(this.truth(node.test, memory), (holds) => parts(holds ? node.yes : node.no));
      if (node.kind === 'variable') {
        const hand = this.handIn(node, memory);
        return hand ? certain(hand.items.map(fixed)) : parts(node.variable.definition as Expression);
      }
      const { operator, operands } = node as Expression & { kind: 'apply' };
      const [left, right] = operands as [Expression, Expression];
      const more =
        operator === OPERATORS['+']
          ? parts(right)
          : added(operatorOdds(operator, certain(0), this.odds(right, memory)));
      return mapOdds(together([parts(left), more]), (both) => both.flat());
    } catch (error) {
      throw located(error, node);
    }
  }

  private cards({ count, deck, replaced, less }: Cards, memory: Memory): Weighted<Part[]> {
    const hands = together(less.map((hand) => this.read(hand, WHOLE_HAND, memory)));
    return mix(this.wholes(count, memory), (taken) => {
      checkCount(taken);
      return mapOdds(hands, (gone) => {
        spend(deck.items.length * 200);
        return [
          partOf(
            deck,
            taken,
            replaced,
            gone.flatMap((hand) => (hand as Hand).items),
          ),
        ];
      });
    });
  }
}
