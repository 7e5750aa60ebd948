/** A roll that cannot be read, replayed or computed. */
export class DiceError extends Error {
  constructor(
    readonly code: 'dice-syntax' | 'dice-ambiguous' | 'dice-invalid' | 'dice-limit' | 'wrong-dice',
    message: string,
    readonly hint: string,
    /** Where in the expression the fault is, counted from 1. */
    readonly column?: number,
  ) {
    super(message);
  }
}
