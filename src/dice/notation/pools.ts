// Reads dice and { } groups.
import { digitsDie, facesOf } from '../die.js';
import { DiceError } from '../error.js';
import { valueOdds } from '../evaluate/program.js';
import { keptRanks } from '../pools/select.js';
import { numbersIn, spellRange } from '../range.js';
import { asWhole, type Value } from '../value.js';
import { cardsOf, listAhead, readDeck, withField } from './cards.js';
import { depthOf } from './depth.js';
import { isRandom } from './inspect.js';
import {
  checkAddedCount,
  checkCountMeant,
  checkNotRange,
  checkPool,
  checkSelections,
  checkTargetArithmetic,
  doubtPool,
  mistake,
} from './mistakes.js';
import { type ModifierContext, Modifiers } from './modifiers.js';
import type { Parser } from './parse.js';
import { NAME_HERE, Scanner } from './scanner.js';
import { constant, type Expression, type Group, type Pool } from './syntax.js';

/** Stands in for a modifier's number until it is known. With 1, a pool would look like a single die. */
const UNKNOWN_AMOUNT = 2;

export class PoolParser {
  /** The pools that have no brackets of their own, and whether each is written to keep a single die. */
  private readonly bare = new Map<Expression, boolean>();

  constructor(private readonly parser: Parser) {}

  bracketed(inner: Expression): Expression {
    this.bare.delete(inner);
    return inner;
  }

  isBare(node: Expression): boolean {
    return this.bare.has(node);
  }

  checkBeside(left: Expression, right: Expression): void {
    if (left.kind === 'pool' && this.bare.get(left) && right.kind === 'constant') checkTargetArithmetic(left);
    if (right.kind === 'pool' && this.bare.has(right))
      checkAddedCount(left, right, this.bare.get(right) === true);
  }

  /** Reads from the `d` on. `count` was read from `column`. */
  pool(count: Expression, column: number): Expression {
    const { parser } = this;
    const { scanner } = parser;
    const dieColumn = scanner.column;
    const isTyped = count.kind === 'constant' && parser.isLiteral(scanner.since(column));
    const typedCount = isTyped && typeof count.value === 'number' ? count.value : undefined;
    scanner.take('d');
    const list = listAhead(parser);
    if (list && !list.every(Number.isInteger))
      return withField(parser, cardsOf(count, readDeck(parser), true, [], column));
    const die = list ? { faces: list as number[], name: `d${scanner.take(NAME_HERE)}` } : this.die();
    const isOneDie = ({ selections, explode }: Pool): boolean => {
      const { from, to } = keptRanks(selections, typedCount ?? Infinity);
      return to - from === 1 && !explode;
    };
    const pool = this.modified<Pool>(
      { kind: 'pool', column, count, die, selections: [], texts: [] },
      isOneDie,
      (settled) => {
        if (parser.plain && typedCount !== undefined) checkCountMeant(settled, typedCount);
      },
    );
    doubtPool(pool, scanner.since(column), typedCount, parser);
    if (!parser.options.generated && 'sides' in pool.die) this.bare.set(pool, isOneDie(pool));
    if (parser.isLiteral(scanner.since(dieColumn)) && !pool.late) {
      this.checkCriticalMark(pool, isOneDie(pool));
      checkPool(pool, typedCount, scanner.since(column));
    }
    return pool;
  }

  /** Reads the modifiers of `plain`. If their numbers depend on names, it reads them again once those are known. */
  private modified<T extends Pool | Group>(
    plain: T,
    isOneDie: (node: T) => boolean,
    check?: (node: T) => void,
  ): T {
    const { parser } = this;
    const { scanner, counting, options } = parser;
    const start = scanner.column;
    const read = (
      from: Scanner,
      source: Pick<ModifierContext, 'amount' | 'faceList'>,
      settled: boolean,
    ): T => {
      const node: T = { ...plain, selections: [] };
      const counts = (): boolean => !counting && !(parser.plain && isOneDie(node));
      new Modifiers(from, { ...source, counts, plain: parser.plain, depth: options.depth ?? depthOf() }).read(
        node,
      );
      if (settled) check?.(node);
      return node;
    };
    const parts: { value: Expression | number[]; end: number }[] = [];
    const noted = <V extends Expression | number[]>(value: V): V => {
      parts.push({ value, end: scanner.column });
      return value;
    };
    const amount = (): number => {
      const node = noted(parser.atom() as Expression);
      return node.kind === 'constant' ? asWhole(node.value) : UNKNOWN_AMOUNT;
    };
    const node = read(scanner, { amount, faceList: () => noted(this.faceList()) }, false);
    const amounts = parts.flatMap(({ value }) => (Array.isArray(value) ? [] : [value]));
    if (amounts.every(({ kind }) => kind === 'constant')) {
      check?.(node);
      return node;
    }
    const end = scanner.column;
    const settle = (values: readonly number[]): T => {
      // What follows the modifiers is cut off, so that it cannot be taken for one of them this time.
      const again = new Scanner(scanner.text.slice(0, end - 1), start);
      const [left, numbers] = [[...parts], [...values]];
      const skip = (): unknown => {
        const part = left.shift();
        again.moveTo(part?.end as number);
        return part?.value;
      };
      return read(
        again,
        { amount: () => (skip() && numbers.shift()) as number, faceList: () => skip() as number[] },
        true,
      );
    };
    return { ...node, late: { amounts, settle } };
  }

  /** In Foundry `cs` counts successes. In Roll20 it marks criticals, usually on one die with a bonus. */
  private checkCriticalMark({ successes, column }: Pool, oneDie: boolean): void {
    const { scanner } = this.parser;
    const typed = scanner.since(column);
    const at = typed.toLowerCase().indexOf('cs');
    if (!successes || at < 0) return;
    if (!oneDie && !scanner.sees(['+', '-'])) return;
    const { min, max } = successes;
    const comparison = min === max ? `=${min}` : min === -Infinity ? `<=${max}` : `>=${min}`;
    const [marked, counted] = [typed.slice(0, at), `(${typed.slice(0, at)}${comparison})`].map((spelt) =>
      scanner.rewritten(column, typed.length, spelt),
    );
    const hint = `write ${marked} for the total, as in Roll20, where cs only marks criticals, or ${counted} to count the dice that show ${spellRange(successes)}, as Foundry does`;
    throw mistake('Roll20 and Foundry read "cs" differently', hint, column + at);
  }

  private die(): Pool['die'] {
    const { scanner } = this.parser;
    if (scanner.take('%') || (scanner.sees('00') && scanner.take(/00(?!\d)/y)))
      return { sides: constant(100) };
    if (scanner.take('f')) return { faces: [-1, 0, 1], name: 'dF' };
    const sixes = scanner.sees('66') && scanner.take(/6{2,3}(?!\d)/y);
    if (sixes) return { faces: digitsDie(sixes.length), name: `d${sixes}` };
    if (scanner.sees(['{', '['])) {
      const faces = this.faceList();
      return { faces, name: `d{${faces}}` };
    }
    const sides = this.parser.atom();
    if (!sides)
      throw scanner.unexpected('the number of sides', 'write a die as d6, d%, dF, d66 or d{1,1,2,3}');
    return { sides };
  }

  /** Reads numbers and runs of them in braces, such as `{1, 3..5}`. */
  faceList(): number[] {
    const { parser } = this;
    parser.scanner.take(['{', '[']);
    const faces = parser.listed(() => this.faceRun(), ['}', ']'], '}').flat();
    facesOf(faces, parser.scanner.column);
    return faces;
  }

  private faceRun(): number[] {
    const { scanner } = this.parser;
    const { column } = scanner;
    const min = this.fixedWhole();
    checkNotRange(scanner.since(column), column);
    const max = scanner.take('..') ? this.fixedWhole() : min;
    facesOf(max - min + 1, scanner.column);
    return numbersIn({ min, max });
  }

  private fixedWhole(): number {
    const { column } = this.parser.scanner;
    const node = this.parser.sum();
    if (!isRandom(node))
      return asWhole(node.kind === 'constant' ? node.value : (valueOdds(node).outcomes[0] as Value));
    throw new DiceError('dice-syntax', 'this must be a fixed whole number', 'dice cannot go here', column);
  }

  group(): Expression {
    const { parser } = this;
    const { scanner } = parser;
    const { column } = scanner;
    scanner.take('{');
    const members = parser.listed(() => parser.expression(), '}', '}');
    const group = this.modified<Group>(
      { kind: 'group', column, members, selections: [], literal: false },
      ({ selections }) => {
        const { from, to } = keptRanks(selections, members.length);
        return to - from === 1;
      },
    );
    const typed = scanner.since(column);
    group.literal = parser.isLiteral(typed) && !group.late;
    if (group.literal && members.length > 1) checkSelections(group, members.length, typed);
    if (members.length > 1 || !(group.selections.length > 0 || group.successes)) return group;
    const hint =
      'to work on each die, as Roll20 does, drop the braces (3d6kh1) or list the dice ({d6,d6,d8}kh1); to work on the total, as Foundry does, write only the sum, and use --total for a target';
    throw new DiceError(
      'dice-ambiguous',
      'Roll20 and Foundry read braces with no comma differently',
      hint,
      column,
    );
  }
}
