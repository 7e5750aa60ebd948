import { DiceError } from '../error.js';
import { inRange } from '../range.js';
import type { Operation, Scoring } from './syntax.js';

export function operate(operation: Operation, a: number, b: number): number {
  switch (operation.kind) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b + 0;
    case '/':
      if (b === 0)
        throw new DiceError(
          'dice-invalid',
          'this can divide by zero',
          'keep the divisor away from 0',
          operation.column,
        );
      return Math[operation.rounding ?? 'floor'](a / b) + 0;
    default:
      return Math[operation.kind](a, b);
  }
}

/** What one die adds to the result: its face, or else a success or a failure. */
export const scorer =
  ({ successes, failures }: Scoring) =>
  (face: number): number =>
    successes
      ? Number(inRange(face, successes)) - Number(failures !== undefined && inRange(face, failures))
      : face;
