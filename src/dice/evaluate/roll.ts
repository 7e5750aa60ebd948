// Plays an expression once, with whatever dice a driver gives.
import { checkCount } from '../die.js';
import type { Driver } from '../driver.js';
import { located } from '../error.js';
import { drawOf, partOf } from '../hands/deck.js';
import { bonusOf, dieShowing, handOf, type Item } from '../hands/hand.js';
import { readHand, TOTAL } from '../hands/readers.js';
import { holdingOf, variablesIn } from '../notation/inspect.js';
import { OPERATORS } from '../notation/operators.js';
import {
  type Expression,
  type Group,
  inputsOf,
  type Pool,
  scorer,
  type Variable,
} from '../notation/syntax.js';
import { selected } from '../pools/select.js';
import { asNumber, asWhole, isHand, isTrue, type Value } from '../value.js';
import { Program } from './program.js';
import { throwPool } from './throw-pool.js';

/** The dice that were thrown for something. */
export interface Thrown {
  /** Every die that stood after rerolls. */
  dice: number[];
  kept: number[];
}

export class Roller {
  /** The dice so far. Those that only decide how many others are rolled are left out. */
  thrown: Thrown = { dice: [], kept: [] };
  private readonly memory = new Map<Variable, Value>();

  constructor(private readonly driver: Driver) {}

  /** Rolls a `let` name. Its value is a hand if it keeps its dice. */
  define(variable: Variable): Value {
    const definition = variable.definition as Expression;
    return this.set(variable, variable.holds ? handOf(this.items(definition)) : this.value(definition));
  }

  set(variable: Variable, value: Value): Value {
    this.memory.set(variable, value);
    return value;
  }

  /** Runs `work`, and keeps its dice out of `thrown`. */
  apart<T>(work: () => T): { result: T; thrown: Thrown } {
    const outer = this.thrown;
    const thrown: Thrown = { dice: [], kept: [] };
    this.thrown = thrown;
    const result = work();
    this.thrown = outer;
    return { result, thrown };
  }

  /** Rolls from left to right. */
  value(node: Expression): Value {
    const values = (parts: readonly Expression[]): Value[] => parts.map((part) => this.value(part));
    try {
      switch (node.kind) {
        case 'constant':
          return node.value;
        case 'variable': {
          const value = this.memory.get(node.variable) ?? this.define(node.variable);
          return isHand(value) ? readHand(TOTAL, value.items) : value;
        }
        case 'apply':
          return node.operator.run(...(values(node.operands) as [Value, Value]));
        case 'if':
          return this.value(isTrue(this.value(node.test)) ? node.yes : node.no);
        case 'average': {
          const given = [...variablesIn([node])].filter(({ definition }) => !definition);
          const known = given.map((variable) => this.memory.get(variable) as Value);
          return new Program([node], given).odds(known).outcomes[0] as Value;
        }
        case 'call':
          return node.callee.play(inputsOf(node, values(node.operands)), node.field, this.driver);
        case 'reading': {
          const items = this.items(node.of);
          return readHand(node.readerFor(values(node.operands)), items);
        }
        default:
          return readHand(TOTAL, this.items(node));
      }
    } catch (error) {
      throw located(error, node);
    }
  }

  private whole(node: Expression): number {
    return asWhole(this.apart(() => this.value(node)).result);
  }

  private items(node: Expression): readonly Item[] {
    try {
      if (node.kind === 'pool' || node.kind === 'group') return this.dice(node);
      if (node.kind === 'cards') {
        const count = this.whole(node.count);
        checkCount(count);
        const gone = node.less.flatMap((hand) => this.items(hand));
        return this.driver(drawOf(partOf(node.deck, count, node.replaced, gone)));
      }
      if (!holdingOf(node)) return [bonusOf(this.value(node))];
      if (node.kind === 'if') return this.items(isTrue(this.value(node.test)) ? node.yes : node.no);
      if (node.kind === 'variable') {
        const hand = this.memory.get(node.variable) ?? this.define(node.variable);
        return isHand(hand) ? hand.items : [];
      }
      const { operator, operands } = node as Expression & { kind: 'apply' };
      const [left, right] = operands as [Expression, Expression];
      return [
        ...this.items(left),
        ...(operator === OPERATORS['+'] ? this.items(right) : [bonusOf(operator.run(0, this.value(right)))]),
      ];
    } catch (error) {
      throw located(error, node);
    }
  }

  private dice(typed: Pool | Group): Item[] {
    const node = typed.late?.settle(typed.late.amounts.map((amount) => this.whole(amount))) ?? typed;
    const all =
      node.kind === 'group'
        ? node.members.map((member) => this.apart(() => asWhole(this.value(member))))
        : this.faces(node).map((face) => ({ result: face, thrown: { dice: [face], kept: [face] } }));
    const kept = selected(all, node.selections, ({ result }) => result);
    for (const { thrown } of all) this.thrown.dice.push(...thrown.dice);
    for (const { thrown } of kept) this.thrown.kept.push(...thrown.kept);
    const score = scorer(node);
    return kept.map(({ result }) => dieShowing(result, score(result)));
  }

  private faces(pool: Pool): number[] {
    const count = this.whole(pool.count);
    const sides = 'sides' in pool.die ? this.whole(pool.die.sides) : 0;
    checkCount(count, pool.column);
    return throwPool(pool, sides, count, this.driver);
  }
}

/** The total of one roll of plain notation. */
export const rollTotal = (expression: Expression, driver: Driver): number =>
  asNumber(new Roller(driver).value(expression)).valueOf();
