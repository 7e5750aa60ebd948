import { DiceError } from '../error.js';
import { checkLimit } from '../limits.js';
import type { Depth } from './depth.js';
import { mistake } from './mistakes.js';
import type { Scanner } from './scanner.js';
import type { Faces, Group, Pool, Scoring } from './syntax.js';

export interface ModifierContext {
  /** Reads a number, an `@name` or arithmetic in brackets. */
  amount(): number;
  faceList(): number[];
  /** Whether a comparison after the modifiers so far counts dice. */
  counts(): boolean;
  /** See `Parser.plain`. */
  plain: boolean;
  depth: Depth;
}

const ORDER_HINT = 'write modifiers in this order: reroll, min and max, explode, keep or drop, count';
const ANY_MODIFIER = ['r', 'min', 'max', '!', 'k', 'd', 'cs'];
const SIGNS = ['<', '>', '=', '≤', '≥'];
const AMOUNT = /[\d@(]/y;
/** A comparison with other dice is between totals. */
const COUNT = /[<>=≤≥](?![\s=>]*(?:\d*\s*d[\d%f{(@]|[a-z]))/iy;

/** Reads what follows a die or a `{ }` group. */
export class Modifiers {
  constructor(
    private readonly scanner: Scanner,
    private readonly context: ModifierContext,
  ) {}

  read(node: Pool | Group): void {
    if (node.kind === 'pool') this.ofPool(node);
    this.ofAny(node);
  }

  private ofPool(pool: Pool): void {
    const { scanner } = this;
    const { depth: usual, plain } = this.context;
    pool.reroll = this.reroll();
    if (scanner.take('min')) pool.least = this.required('the lowest that a die may count as');
    if (scanner.take('max')) pool.most = this.required('the highest that a die may count as');
    const { column } = scanner;
    if ((plain && scanner.afterSpace && scanner.sees('!=')) || !scanner.take('!')) return;
    const compounds = scanner.take('!') !== undefined;
    const depth = scanner.take('{') ? this.count('the most extra dice') : undefined;
    if (depth !== undefined) scanner.expect('}', '}', 'write the depth as in d6!{3}');
    checkLimit('explosions', depth ?? 0, column);
    const open = depth === undefined;
    usual.used ||= open;
    if (plain && scanner.afterSpace && scanner.sees(SIGNS)) this.refuseSpaced(pool.column);
    pool.explode = { compounds, depth: depth ?? usual.most, open, on: this.faces(), column };
  }

  private refuseSpaced(start: number): never {
    const { scanner } = this;
    const [dice, rest] = [scanner.since(start), scanner.sees(/[<>=≤≥]+\s*[@\w.]*/y)];
    const hint = `to compare the total, write (${dice}) ${rest}; to count dice, write count((${dice}) ${rest}); to choose the faces that explode, leave out the space`;
    throw mistake('a comparison straight after ! says which faces explode', hint, scanner.column);
  }

  private ofAny(scoring: Scoring): void {
    const { scanner } = this;
    for (let word = this.selection(); word; word = this.selection()) {
      const action = word.startsWith('k') ? 'keep' : 'drop';
      const end = word.endsWith('h') || word === 'k' ? 'highest' : 'lowest';
      scoring.selections.push({ action, end, count: scanner.sees(AMOUNT) ? this.count('how many') : 1 });
    }
    // After "cs", which only Foundry has, > and < can mean only one thing.
    const strict = scanner.take('cs') !== undefined;
    if (strict || (scanner.sees(SIGNS) && scanner.sees(COUNT) && this.context.counts()))
      scoring.successes = this.faces(strict) ?? this.missing('a face');
    if (scoring.successes && scanner.take('f'))
      scoring.failures = this.faces() ?? this.missing('the face that fails');
    if (scanner.sees('x')) throw scanner.unexpected('a modifier', 'write ! to explode, and * to multiply');
    if (scoring.successes && scanner.sees(SIGNS)) {
      const hint = 'to compare a count of dice, put it in brackets, as in (5d10>=8) >= 2';
      throw new DiceError('dice-syntax', 'this comparison is out of place', hint, scanner.column);
    }
    if (scanner.sees(ANY_MODIFIER) && !scanner.sees('!=')) {
      throw new DiceError('dice-syntax', 'this modifier is out of place', ORDER_HINT, scanner.column);
    }
  }

  private selection(): string | undefined {
    const { scanner } = this;
    const { column } = scanner;
    if (!scanner.sees(['k', 'd'])) return undefined;
    // After a space, as in "6d6 d4", this is probably a die whose plus sign was forgotten.
    const die = scanner.afterSpace && scanner.sees(/d(?!1\b)\d+/iy);
    if (die) {
      const before = scanner.text.slice(0, column - 1).trimEnd();
      const [added, dropped] = ['+d', 'dl'].map((spelt) => before + spelt + scanner.text.slice(column));
      throw mistake(
        `"${die}" here drops ${die.slice(1)} dice`,
        `to add a die, write ${added}; to drop the lowest, write ${dropped}`,
        column,
      );
    }
    const typed = scanner.take(/[kd]\s*[hl]|k|d(?=\s*\d)/iy);
    return typed?.toLowerCase();
  }

  private reroll(): Pool['reroll'] {
    const { scanner } = this;
    const { column } = scanner;
    const word = scanner.take(['ro', 'rr', 'r'])?.toLowerCase();
    if (word === 'r') {
      const [again, once] = ['rr', 'ro'].map((spelt) => scanner.rewritten(column, 1, spelt));
      const hint = `write ${again} to reroll until it changes, as Roll20 does, or ${once} to reroll once, as Foundry does`;
      throw new DiceError('dice-ambiguous', 'Roll20 and Foundry read "r" differently', hint, column);
    }
    return word ? { once: word === 'ro', on: this.faces() ?? this.missing('the face to reroll') } : undefined;
  }

  private faces(strict = false): Faces | undefined {
    const { scanner } = this;
    const { column } = scanner;
    const sign = scanner.sign(SIGNS);
    if (sign === '!=')
      throw mistake('"<>" cannot choose faces', 'list the faces that you mean, as in {1..5}', column);
    const isExact = sign === undefined || sign === '=';
    if (isExact && scanner.sees('{')) {
      const only = this.context.faceList();
      return { min: Math.min(...only), max: Math.max(...only), only, column };
    }
    if (sign === undefined && !scanner.sees(AMOUNT)) return undefined;
    const [low, high] = scanner.sees(/\d+-\d+(?![\dd])/iy)?.split('-') ?? [];
    if (isExact && Number(low) < Number(high)) {
      const hint = `for several faces, write {${low}..${high}}, <=${high} or >=${low}; to subtract, write ${low} - ${high}`;
      throw mistake(`${low}-${high} is the face ${low}, and then a subtraction`, hint, column);
    }
    const value = this.required('a face');
    const step = sign === '>' ? 1 : sign === '<' ? -1 : 0;
    if (step !== 0 && !strict) {
      const length = scanner.text.slice(column - 1, scanner.column - 1).trimEnd().length;
      const [including, excluding] = [value, value + step].map((face) =>
        scanner.rewritten(column, length, `${sign}=${face}`),
      );
      const hint = `write ${including} to include ${value}, as Roll20 does, or ${excluding} to leave it out, as Foundry does`;
      throw new DiceError(
        'dice-ambiguous',
        `Roll20 and Foundry read "${sign}${value}" differently`,
        hint,
        column,
      );
    }
    const [min, max] = [
      sign?.startsWith('<') ? -Infinity : value + step,
      sign?.startsWith('>') ? Infinity : value + step,
    ];
    return { min, max, column };
  }

  private required(what: string): number {
    const negative = this.scanner.take('-') !== undefined;
    const value = this.scanner.sees(AMOUNT) ? this.context.amount() : this.missing(what);
    return negative ? 0 - value : value;
  }

  private count(what: string): number {
    const { column } = this.scanner;
    const value = this.required(what);
    if (value >= 0) return value;
    throw new DiceError('dice-invalid', `this count is negative: ${value}`, 'a count is 0 or more', column);
  }

  private missing(what: string): never {
    throw this.scanner.unexpected(what, 'give a whole number, or an @name');
  }
}
