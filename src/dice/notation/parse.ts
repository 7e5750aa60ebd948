// The one parser. It reads conditions and arithmetic, and hands dice, @names and functions to their own files.
import Fraction from 'fraction.js';
import { DiceError, located, type Source } from '../error.js';
import { checkLimit } from '../limits.js';
import { simplest, type Value } from '../value.js';
import { checkCondition, checkSums, checkTexts } from './conditions.js';
import type { Depth } from './depth.js';
import { readCall } from './functions.js';
import { holdingOf, isRandom } from './inspect.js';
import { checkNotRange, checkThousands, mistake } from './mistakes.js';
import { readName } from './names.js';
import { among, OPERATORS } from './operators.js';
import { PoolParser } from './pools.js';
import { Scanner } from './scanner.js';
import { applied, type Callee, constant, type Expression, type Variable } from './syntax.js';

/** What `@name` stands for: a number, text, a list, or dice of its own. */
export type Lookup = (name: string) => unknown;

export interface ParseOptions {
  depth?: Depth;
  /** The text comes from rules.ts, so its numbers may depend on inputs and are not treated as typed. */
  generated?: boolean;
  /** A comparison after a single die is a comparison like any other, and not a count. See `Parser.plain`. */
  plain?: boolean;
  source?: Source;
  variables?: ReadonlyMap<string, Variable>;
  /** For an input, or a field of the item that it chose: its value now, and every text that it can have. */
  choiceOf?(name: string): { chosen: Value; texts: readonly string[] } | undefined;
  /** Told of a spelling that is valid, but may well mean something else. */
  doubt?(message: string, hint: string): void;
  callees?: { names(): readonly string[]; named(name: string): Callee };
}

const FORM_HINT = 'write dice as in 2d6+1, 4d6kh3 or 5d10>=8';
const SIGNS = ['<', '>', '=', '!', '≤', '≥', '≠'];
/** Hints for what is found where an expression should have ended. */
const STRAYS: [string[], string][] = [
  [['&', '|'], 'write "and" or "or" between conditions'],
  [['kh', 'kl'], 'a name takes no modifiers: write highest(@pool, 3) or lowest(@pool, 3)'],
];
const KEYWORD = /(?<![@.\w])(?:and|or|not|if|count)\b/i;

export function parseDice(
  text: string,
  lookup: Lookup = () => undefined,
  options: ParseOptions = {},
): Expression {
  const { source } = options;
  try {
    const expression = new Parser(text, lookup, options, 0).whole();
    checkSums(expression);
    return source ? { ...expression, source } : expression;
  } catch (error) {
    throw located(error, { source });
  }
}

export class Parser {
  readonly scanner: Scanner;
  readonly pools: PoolParser;
  /** In plain notation `d20>=11` is a count of one die. Wherever conditions may stand, it is true or false. */
  readonly plain: boolean;
  /** Directly inside count( ), no comparison belongs to the dice before it. */
  counting = false;
  /** The columns of the divisions that nothing has yet rounded or compared. */
  readonly divisions: number[] = [];

  constructor(
    text: string,
    readonly lookup: Lookup,
    readonly options: ParseOptions,
    private nesting: number,
  ) {
    checkLimit('length', text.length);
    this.scanner = new Scanner(text);
    this.pools = new PoolParser(this);
    this.plain = options.plain === true || KEYWORD.test(text);
  }

  /** Whether this part of the expression has only typed numbers, and none from an `@name` or from code. */
  isLiteral(typed: string): boolean {
    return !this.options.generated && !typed.includes('@');
  }

  /** Reads the text that an `@name` stands for. */
  nested(text: string): Expression {
    // It counts as several levels, which bounds the work of values that refer to each other.
    return new Parser(text, this.lookup, { ...this.options, plain: false }, this.nesting + 15).whole();
  }

  whole(): Expression {
    const { scanner } = this;
    if (this.isLiteral(scanner.text)) checkNotRange(scanner.text, 1);
    checkThousands(scanner.text);
    const expression = this.expression();
    if (!scanner.ended) {
      const hint = STRAYS.find(([stray]) => scanner.sees(stray))?.[1] ?? FORM_HINT;
      throw scanner.unexpected('+, -, * or the end', hint);
    }
    if (this.divisions.length > 0 && isRandom(expression)) {
      const hint = 'put it inside floor( ), ceil( ) or round( ), as in floor(d6/2)+1';
      throw new DiceError('dice-syntax', 'this division does not say how to round', hint, this.divisions[0]);
    }
    return expression;
  }

  expression(counting = false): Expression {
    checkLimit('nesting', ++this.nesting, this.scanner.column);
    const outer = this.counting;
    this.counting = counting;
    const expression = this.joined('or', () => this.joined('and', () => this.negated()));
    this.counting = outer;
    this.nesting--;
    return expression;
  }

  /** Reads with `read`, and makes sure that the result can be meant as true or false. */
  condition(read: () => Expression): Expression {
    const { column } = this.scanner;
    const test = read();
    checkCondition(test, this.scanner.since(column), column);
    return test;
  }

  /** `and` and `or` roll their second part only if it can matter. */
  private joined(joiner: 'and' | 'or', read: () => Expression): Expression {
    const { scanner } = this;
    const { column } = scanner;
    let test = read();
    if (scanner.sees(joiner)) checkCondition(test, scanner.since(column), column);
    while (scanner.keyword(joiner)) {
      const next = applied(OPERATORS.truth, [this.condition(read)], column);
      const [yes, no] = joiner === 'and' ? [next, constant(false)] : [constant(true), next];
      test = { kind: 'if', test, yes, no, column, texts: [] };
    }
    return test;
  }

  private negated(): Expression {
    const { column } = this.scanner;
    if (!this.scanner.keyword('not')) return this.comparison();
    return applied(OPERATORS.not, [this.condition(() => this.negated())], column);
  }

  private comparison(): Expression {
    const { scanner, divisions } = this;
    const unrounded = divisions.length;
    const left = this.sum();
    const { column } = scanner;
    const sign = scanner.sign(SIGNS) as '=' | '!=' | '<' | '<=' | '>' | '>=' | '!' | undefined;
    if (!sign) return left;
    if (sign === '!') throw new DiceError('dice-syntax', 'only dice can explode', FORM_HINT, column);
    if (sign === '=' || sign === '!=') this.checkEquality(left, sign, column);
    const isSet = (sign === '=' || sign === '!=') && scanner.sees('{') && scanner.sees(/\{[^{}d]*\}/iy);
    const faces = isSet ? this.pools.faceList() : undefined;
    const right = faces ? constant(0) : this.sum();
    if (scanner.sees(SIGNS)) {
      const hint =
        'join two comparisons with "and", as in 3 <= @x and @x <= 5; to add them up, put each in brackets';
      throw new DiceError('dice-syntax', 'one comparison cannot follow another', hint, scanner.column);
    }
    divisions.length = unrounded;
    if (faces) {
      const isAmong = applied(among(faces), [left], column);
      return sign === '=' ? isAmong : applied(OPERATORS.not, [isAmong], column);
    }
    if (sign === '=' || sign === '!=')
      return applied(OPERATORS[sign], checkTexts(left, right, column), column);
    return applied(OPERATORS[sign], [left, right], column);
  }

  private checkEquality(left: Expression, sign: string, column: number): void {
    const [, low, high] =
      /^(\d+)(?:-|\s*\.\.\s*)(\d+)$/.exec(this.scanner.sees(/[\d.-]+(?![\dd])/iy) ?? '') ?? [];
    if (Number(low) < Number(high))
      throw mistake('a range needs braces here', `write ${sign} {${low}..${high}}`, this.scanner.column);
    if (sign === '!=' && !this.counting && this.pools.isBare(left) && holdingOf(left)?.several) {
      const hint = 'to compare their total, put them in brackets; to count them, write as in count(3d6 != 1)';
      throw mistake('!= after several dice could be about each die or about their total', hint, column);
    }
  }

  sum(): Expression {
    const { scanner } = this;
    let left = this.product();
    for (let { column } = scanner; scanner.sees(['+', '-']); { column } = scanner) {
      const sign = scanner.take(['+', '-']) as '+' | '-';
      const right = this.product();
      this.pools.checkBeside(left, right);
      left = applied(OPERATORS[sign], [left, right], column);
    }
    return left;
  }

  private product(): Expression {
    const { scanner } = this;
    let left = this.signed();
    for (let { column } = scanner; scanner.sees(['*', '/']); { column } = scanner) {
      const sign = scanner.take(['*', '/']) as '*' | '/';
      const right = this.signed();
      if (sign === '/') this.divisions.push(column);
      else if (right.kind === 'constant') this.pools.checkBeside(left, right);
      left = applied(OPERATORS[sign], [left, right], column);
    }
    return left;
  }

  private signed(): Expression {
    const { scanner } = this;
    let negative = false;
    for (let sign = scanner.take(['+', '-']); sign; sign = scanner.take(['+', '-']))
      negative = negative !== (sign === '-');
    let right = this.term();
    const { column } = scanner;
    if (scanner.take('^')) right = applied(OPERATORS['^'], [right, this.signed()], column);
    return negative ? applied(OPERATORS['-'], [constant(0), right]) : right;
  }

  private term(): Expression {
    const { scanner } = this;
    const { column } = scanner;
    if (scanner.sees('{')) return this.pools.group();
    const count =
      readCall(this) ??
      (scanner.sees('d') && scanner.sees(/d(?![abeg-lnopqs-z])|dabs/iy) ? constant(1) : this.atom());
    if (count) return scanner.sees('d') ? this.pools.pool(count, column) : count;
    const bare = scanner.sees(/\p{L}[\p{L}\d_]+/uy);
    const hint = bare
      ? `a name starts with @, as in @${bare}, and text goes in quotes, as in '"${bare}"'`
      : FORM_HINT;
    throw scanner.unexpected('a number or dice', hint);
  }

  atom(): Expression | undefined {
    const { scanner } = this;
    const { column } = scanner;
    const digits = scanner.take(/\d+(?:\.\d+)?|\.\d+/y);
    if (digits) {
      checkLimit('size', Number(digits), column);
      return constant(digits.includes('.') ? simplest(new Fraction(digits)) : Number(digits));
    }
    if (scanner.sees('@')) return readName(this);
    const quoted =
      scanner.sees(['"', "'", '“', '„', '‘']) && scanner.take(/"[^"]*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’/y);
    if (quoted) return { ...constant(quoted.slice(1, -1)), column, texts: [quoted.slice(1, -1)] };
    if (scanner.keyword('true')) return constant(true);
    if (scanner.keyword('false')) return constant(false);
    if (!scanner.take('(')) return readCall(this);
    const inner = this.expression();
    scanner.expect(')', ')', 'close the bracket with )');
    return this.pools.bracketed(inner);
  }

  listed<T>(read: () => T, closer: string | string[], spelt: string): T[] {
    const items = [read()];
    while (this.scanner.take(',')) items.push(read());
    this.scanner.expect(closer, spelt, `close the bracket with ${spelt}`);
    return items;
  }
}
