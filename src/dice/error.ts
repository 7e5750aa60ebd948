/** The text of one expression, and where in rules.yaml it is written. */
export interface Source {
  text: string;
  path: readonly (string | number)[];
}

/** A roll that cannot be read, replayed or computed. */
export class DiceError extends Error {
  /** Which of a mechanic's expressions is at fault, once that is known. */
  source?: Source;

  constructor(
    readonly code: string,
    message: string,
    readonly hint: string,
    /** Where in the expression the fault is, counted from 1. */
    public column?: number,
  ) {
    super(message);
  }
}

/** Gives an error the position of the innermost part of an expression that it passes through. */
export function located(error: unknown, { column, source }: { column?: number; source?: Source }): unknown {
  if (!(error instanceof DiceError) || error.source) return error;
  // A limit is reached by all the work so far, and not by one part.
  if (error.code !== 'dice-limit') error.column ??= column;
  error.source = source;
  return error;
}
