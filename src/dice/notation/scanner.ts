import { DiceError } from '../error.js';
import { plainDashes } from '../range.js';

/** A sticky pattern, or some spellings in lower case. Spellings are quicker, since a pattern must be compiled. */
type Wanted = RegExp | string | readonly string[];

/** For a pattern's square brackets. It has every script's letters, and compiles far sooner than `\p{L}`. */
export const LETTER = 'A-Za-z_\\u00aa-\\u1fff\\u2c00-\\uffff';
export const NAME = new RegExp(`@[${LETTER}][${LETTER}\\d]*(?:\\.[${LETTER}\\d]+)*`);
export const NAME_HERE = new RegExp(NAME, 'y');
const SAME_SIGNS: Record<string, string> = { '==': '=', '<>': '!=', '≠': '!=', '≤': '<=', '≥': '>=' };
const WORD = new RegExp(`[${LETTER}][${LETTER}\\d]*`, 'y');

/** Walks the text of an expression, ignoring letter case and spaces. */
export class Scanner {
  readonly text: string;
  private at: number;

  constructor(typed: string, column = 1) {
    // Text in quotes keeps its dashes.
    this.text = typed.replace(/"[^"]*"|'[^']*'|[^\0-~]/g, (part) =>
      part.length > 1 ? part : plainDashes(part).replace('×', '*').replace('÷', '/'),
    );
    this.at = column - 1;
  }

  moveTo(column: number): void {
    this.at = column - 1;
  }

  /** The column of the next thing to read. */
  get column(): number {
    while (this.text[this.at]?.trim() === '') this.at++;
    return this.at + 1;
  }

  get ended(): boolean {
    return this.column > this.text.length;
  }

  get afterSpace(): boolean {
    return this.text[this.column - 2]?.trim() === '';
  }

  /** The whole word that comes next, in lower case. */
  get nextWord(): string | undefined {
    return this.sees(WORD)?.toLowerCase();
  }

  /** What is wanted, as it is typed, if it comes next. */
  sees(wanted: Wanted): string | undefined {
    const { text } = this;
    const at = this.column - 1;
    if (at >= text.length) return undefined;
    if (wanted instanceof RegExp) {
      wanted.lastIndex = at;
      return wanted.exec(text)?.[0];
    }
    for (const spelt of typeof wanted === 'string' ? [wanted] : wanted) {
      const typed = text.slice(at, at + spelt.length);
      if (typed.toLowerCase() === spelt) return typed;
    }
    return undefined;
  }

  take(wanted: Wanted): string | undefined {
    const found = this.sees(wanted);
    this.at += found?.length ?? 0;
    return found;
  }

  /** Takes a whole word, if it is this one. */
  keyword(word: string): boolean {
    return this.sees(word) !== undefined && this.nextWord === word && this.take(word) !== undefined;
  }

  /** Takes a sign of one or two characters, which a space may part. */
  sign(firsts: readonly string[]): string | undefined {
    const first = this.take(firsts);
    if (first === undefined) return undefined;
    const second = '≤≥≠'.includes(first) ? '' : (this.take(first === '<' ? ['=', '>'] : '=') ?? '');
    return SAME_SIGNS[first + second] ?? first + second;
  }

  expect(wanted: Wanted, what: string, hint: string): string {
    const found = this.take(wanted);
    if (found === undefined) throw this.unexpected(what, hint);
    return found;
  }

  unexpected(what: string, hint: string): DiceError {
    const found = this.ended ? 'the end' : `"${this.sees(/\p{L}+|\d+|[\s\S]/uy)}"`;
    return new DiceError('dice-syntax', `expected ${what}, but found ${found}`, hint, this.column);
  }

  /** What has been read from `column` on. */
  since(column: number): string {
    return this.text.slice(column - 1, this.at).trimEnd();
  }

  /** The whole expression, with `length` characters at `column` replaced. */
  rewritten(column: number, length: number, text: string): string {
    return this.text.slice(0, column - 1) + text + this.text.slice(column - 1 + length);
  }
}
