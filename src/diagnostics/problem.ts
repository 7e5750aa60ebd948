import type { Place, Related } from './diagnostic.js';

export interface ProblemDetails {
  hint?: string;
  /** Where the fault is, if not where it was noticed. */
  place?: Place;
  related?: Related[];
  cause?: string;
}

/** An error in a book, thrown by code that does not know the position and reported by a caller that does. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly details: ProblemDetails = {},
  ) {
    super(message);
  }
}

/** Wrong usage, or a machine that lacks something. No file of the book is at fault. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly hint?: string,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
