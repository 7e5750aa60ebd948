import { DiceError } from '../error.js';
import { plainDashes } from '../range.js';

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
    while (/\s/.test(this.text[this.at] ?? '')) this.at++;
    return this.at + 1;
  }

  get ended(): boolean {
    return this.column > this.text.length;
  }

  /** Matches `pattern`, which must be sticky, without consuming the text. */
  sees(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.column - 1;
    return pattern.exec(this.text)?.[0];
  }

  take(pattern: RegExp): string | undefined {
    const found = this.sees(pattern);
    this.at += found?.length ?? 0;
    return found;
  }

  /** Takes a word or sign, and gives it in lower case. */
  word(pattern: RegExp): string | undefined {
    return this.take(pattern)?.toLowerCase().replace(/\s/g, '');
  }

  expect(pattern: RegExp, what: string, hint: string): string {
    const found = this.take(pattern);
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
