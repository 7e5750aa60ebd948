/** A position in a user's file. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** Just after the last character, where that is known. */
  endLine?: number;
  endColumn?: number;
}

export interface Related extends Place {
  message: string;
}

export interface Diagnostic extends Place {
  /** The same as the start, for a fault that has no extent. */
  endLine: number;
  endColumn: number;
  severity: 'error' | 'warning';
  /** Stable between releases: scripts and `ignore` lists name it. */
  code: string;
  message: string;
  hint?: string;
  related?: Related[];
  /** Diagnostics with the same cause are printed together, under it. */
  cause?: string;
  /** The editions that have this fault, if not all do. */
  editions?: string[];
}

/** A warning without a position, which the caller adds. */
export type Warning = Required<Pick<Diagnostic, 'code' | 'message' | 'hint'>>;

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

type Point = Pick<Place, 'line' | 'column'>;

export const placeBetween = (file: string, { line, column }: Point, end: Point): Place => ({
  file,
  line,
  column,
  endLine: end.line,
  endColumn: end.column,
});

export const inFileOrder = (a: Point, b: Point): number => a.line - b.line || a.column - b.column;

export const hasErrors = (diagnostics: readonly Diagnostic[]): boolean =>
  diagnostics.some((diagnostic) => diagnostic.severity === 'error');
