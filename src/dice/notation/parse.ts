import { facesOf } from '../die.js';
import { DiceError } from '../error.js';
import { checkLimit } from '../limits.js';
import { keptRanks } from '../pools/select.js';
import { numbersIn, spellRange } from '../range.js';
import { operate } from './arithmetic.js';
import { type Depth, depthOf } from './depth.js';
import {
  checkAddedCount,
  checkNotRange,
  checkPool,
  checkSelections,
  checkTargetArithmetic,
  mistake,
} from './mistakes.js';
import { Modifiers, type ReadAmount } from './modifiers.js';
import { Scanner } from './scanner.js';
import type { Expression, Group, Operation, Pool, Rounding } from './syntax.js';

/** What `@name` stands for: a number, the faces of a die, or dice of its own. */
export type Lookup = (name: string) => unknown;

export const NAME = /@[\p{L}_][\p{L}\d_]*(?:\.[\p{L}\d_]+)*/u;
const NAME_HERE = new RegExp(NAME, 'uy');
const FORM_HINT = 'write dice as in 2d6+1, 4d6kh3 or 5d10>=8';

const number = (value: number): Expression => ({ kind: 'number', value });
const digitsDie = (digits: number): number[] =>
  digits === 0
    ? [0]
    : digitsDie(digits - 1).flatMap((tens) => [1, 2, 3, 4, 5, 6].map((unit) => tens * 10 + unit));

export interface ParseOptions {
  depth?: Depth;
  /** The text comes from rules.ts, so its numbers may depend on inputs and are not treated as typed. */
  generated?: boolean;
}

export const parseDice = (
  text: string,
  lookup: Lookup = () => undefined,
  options: ParseOptions = {},
): Expression => new Parser(text, lookup, options, 0).whole();

class Parser {
  private readonly scanner: Scanner;
  private readonly modifiers: Modifiers;
  /** The pools that have no brackets of their own, and whether each is written to keep a single die. */
  private readonly bare = new Map<Expression, boolean>();
  private readonly unrounded = new Set<Operation & { kind: '/' }>();

  constructor(
    text: string,
    private readonly lookup: Lookup,
    private readonly options: ParseOptions,
    private nesting: number,
  ) {
    checkLimit('length', text.length);
    this.scanner = new Scanner(text);
    this.modifiers = new Modifiers(this.scanner, this.amount, options.depth ?? depthOf());
  }

  /** Whether this part of the expression has only typed numbers, and none from an `@name` or from code. */
  private isLiteral(typed: string): boolean {
    return !this.options.generated && !typed.includes('@');
  }

  whole(): Expression {
    const { scanner } = this;
    if (this.isLiteral(scanner.text)) checkNotRange(scanner.text, 1);
    const expression = this.sum();
    if (scanner.sees(/[<>=≤≥]/y)) {
      const [, sign = '', target = ''] =
        /^(.)=?\s*(-?\d*)/.exec(scanner.text.slice(scanner.column - 1)) ?? [];
      const range = `${target || 10}${/[>≥]/.test(sign) ? '+' : sign === '=' ? '' : '-'}`;
      const hint = `for the chance of a total, leave this out and add --total ${range} (in a book: total=${range})`;
      throw new DiceError(
        'dice-syntax',
        'a comparison counts dice, so it must follow them directly',
        hint,
        scanner.column,
      );
    }
    if (!scanner.ended) throw scanner.unexpected('+, -, * or the end', FORM_HINT);
    for (const { column } of this.unrounded) {
      const hint = 'put the division alone inside floor( ), ceil( ) or round( ), as in floor(d6/2)+1';
      throw new DiceError('dice-syntax', 'this division does not say how to round', hint, column);
    }
    return expression;
  }

  /** Arithmetic on plain numbers is done at once, so that it can stand wherever a number can. */
  private folded(operation: Operation): Expression {
    const { left, right } = operation;
    if (left.kind !== 'number' || right.kind !== 'number') return operation;
    const value = operate(operation, left.value, right.value);
    checkLimit('size', Math.abs(value));
    return number(value);
  }

  private checkBesideCount(left: Expression, right: Expression): void {
    const before = left.kind === 'pool' && this.bare.get(left);
    if (before && right.kind === 'number') checkTargetArithmetic(left);
    if (right.kind === 'pool' && this.bare.has(right))
      checkAddedCount(left, right, this.bare.get(right) === true);
  }

  private sum(): Expression {
    checkLimit('nesting', ++this.nesting, this.scanner.column);
    let left = this.product();
    for (let kind = this.scanner.take(/[+-]/y); kind; kind = this.scanner.take(/[+-]/y)) {
      const right = this.product();
      this.checkBesideCount(left, right);
      left = this.folded({ kind: kind as '+' | '-', left, right });
    }
    this.nesting--;
    return left;
  }

  private product(): Expression {
    let left = this.signed();
    for (let { column } = this.scanner; this.scanner.sees(/[*/]/y); { column } = this.scanner) {
      if (this.scanner.take(/[*/]/y) === '*') {
        const right = this.signed();
        if (right.kind === 'number') this.checkBesideCount(left, right);
        left = this.folded({ kind: '*', left, right });
      } else {
        left = { kind: '/', left, right: this.signed(), column };
        this.unrounded.add(left);
      }
    }
    return left;
  }

  private signed(): Expression {
    const signs = this.scanner.take(/[+\-\s]+/y) ?? '';
    const right = this.dice();
    return signs.split('-').length % 2 === 0 ? this.folded({ kind: '-', left: number(0), right }) : right;
  }

  private dice(): Expression {
    const { scanner } = this;
    const { column } = scanner;
    if (scanner.sees(/\{/y)) return this.group();
    const count = scanner.sees(/d/iy) ? number(1) : this.atom();
    if (!count) throw scanner.unexpected('a number or dice', FORM_HINT);
    const dieColumn = scanner.column;
    const typedCount =
      count.kind === 'number' && this.isLiteral(scanner.since(column)) ? count.value : undefined;
    if (!scanner.take(/d/iy)) return count;
    const pool: Pool = { kind: 'pool', column, count, die: this.die(), selections: [] };
    this.modifiers.ofPool(pool);
    const { from, to } = keptRanks(pool.selections, typedCount ?? Infinity);
    const oneDie = to - from === 1 && !pool.explode;
    if (!this.options.generated && 'sides' in pool.die) this.bare.set(pool, oneDie);
    if (this.isLiteral(scanner.since(dieColumn))) {
      this.checkCriticalMark(pool, oneDie);
      checkPool(pool, typedCount, scanner.since(column));
    }
    return pool;
  }

  /** In Foundry `cs` counts successes. In Roll20 it marks criticals, usually on one die with a bonus. */
  private checkCriticalMark({ successes, column }: Pool, oneDie: boolean): void {
    const { scanner } = this;
    const typed = scanner.since(column);
    const at = typed.search(/cs/i);
    if (!successes || at < 0) return;
    if (!oneDie && !scanner.sees(/[+-]/y)) return;
    const { min, max } = successes;
    const comparison = min === max ? `=${min}` : min === -Infinity ? `<=${max}` : `>=${min}`;
    const [marked, counted] = [typed.slice(0, at), `(${typed.slice(0, at)}${comparison})`].map((spelt) =>
      scanner.rewritten(column, typed.length, spelt),
    );
    const hint = `write ${marked} for the total, as in Roll20, where cs only marks criticals, or ${counted} to count the dice that show ${spellRange(successes)}, as Foundry does`;
    throw mistake('Roll20 and Foundry read "cs" differently', hint, column + at);
  }

  private die(): Pool['die'] {
    const { scanner } = this;
    if (scanner.take(/%|00(?!\d)/y)) return { sides: number(100) };
    if (scanner.take(/f/iy)) return { faces: [-1, 0, 1], name: 'dF' };
    const sixes = scanner.take(/6{2,3}(?!\d)/y);
    if (sixes) return { faces: digitsDie(sixes.length), name: `d${sixes}` };
    const name = scanner.sees(NAME_HERE);
    const listed = name && this.lookup(name.slice(1));
    if (Array.isArray(listed) && listed.every(Number.isInteger))
      return { faces: listed, name: `d${scanner.take(NAME_HERE)}` };
    if (scanner.take(/[{[]/y)) {
      const faces = this.listed(() => this.faceRun(), /[}\]]/y, '}').flat();
      return { faces, name: `d{${faces}}` };
    }
    const sides = this.atom();
    if (!sides)
      throw scanner.unexpected('the number of sides', 'write a die as d6, d%, dF, d66 or d{1,1,2,3}');
    return { sides };
  }

  private faceRun(): number[] {
    const { column } = this.scanner;
    const min = this.constant(() => this.sum());
    checkNotRange(this.scanner.since(column), column);
    const max = this.scanner.take(/\.\./y) ? this.constant(() => this.sum()) : min;
    facesOf(max - min + 1, this.scanner.column);
    return numbersIn({ min, max });
  }

  private listed<T>(read: () => T, closer: RegExp, spelt: string): T[] {
    const items = [read()];
    while (this.scanner.take(/,/y)) items.push(read());
    this.scanner.expect(closer, spelt, `close the bracket with ${spelt}`);
    return items;
  }

  private group(): Expression {
    const { column } = this.scanner;
    this.scanner.take(/\{/y);
    const members = this.listed(() => this.sum(), /\}/y, '}');
    const group: Group = { kind: 'group', column, members, selections: [], literal: false };
    this.modifiers.ofAny(group);
    const typed = this.scanner.since(column);
    group.literal = this.isLiteral(typed);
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

  private atom(): Expression | undefined {
    const { scanner } = this;
    const { column } = scanner;
    const digits = scanner.take(/\d+/y);
    if (digits) {
      checkLimit('size', Number(digits), column);
      return number(Number(digits));
    }
    const name = scanner.take(NAME_HERE);
    if (name) return this.named(name, column);
    const opener = scanner.word(/(min|max|abs|floor|ceil|round)?\s*\(/iy)?.slice(0, -1);
    if (opener === undefined) return undefined;
    if (opener === 'min' || opener === 'max') {
      const parts = this.listed(() => this.sum(), /\)/y, ')');
      if (parts.length === 1 && parts[0]?.kind !== 'number') {
        const hint = `for the ${opener === 'max' ? 'highest die, write as in 2d6kh1' : 'lowest die, write as in 2d6kl1'}; to bound a total, give a second part, as in ${opener}(2d6, 7)`;
        throw mistake(`${opener}( ) of one roll is only its total`, hint, column);
      }
      return parts.reduce((left, right) => this.folded({ kind: opener, left, right }));
    }
    const inner = this.sum();
    scanner.expect(/\)/y, ')', 'close the bracket with )');
    this.bare.delete(inner);
    if (opener === 'abs')
      return inner.kind === 'number' ? number(Math.abs(inner.value)) : { kind: 'abs', of: inner };
    if (opener === '' || inner.kind !== '/' || !this.unrounded.delete(inner)) return inner;
    return this.folded({ ...inner, rounding: opener as Rounding });
  }

  private named(name: string, column: number): Expression {
    const value = this.lookup(name.slice(1));
    if (typeof value === 'boolean' || Number.isSafeInteger(value)) return number(Number(value));
    if (typeof value !== 'string') {
      const fault = value === undefined ? 'has no value' : 'is not a whole number';
      throw new DiceError(
        'dice-invalid',
        `${name} ${fault}`,
        'an @name is an input, or a whole number or dice in rules.yaml',
        column,
      );
    }
    try {
      // A nested `@name` counts as several levels, which bounds the work of values that refer to each other.
      return new Parser(value, this.lookup, this.options, this.nesting + 15).whole();
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      throw new DiceError(error.code, `in ${name}: ${error.message}`, error.hint, column);
    }
  }

  private constant(read: () => Expression | undefined): number {
    const { column } = this.scanner;
    const expression = read();
    if (expression?.kind === 'number') return expression.value;
    throw new DiceError('dice-syntax', 'this must be a fixed whole number', 'dice cannot go here', column);
  }

  private readonly amount: ReadAmount = () =>
    this.scanner.sees(/[\d@(]/y) ? this.constant(() => this.atom()) : undefined;
}
