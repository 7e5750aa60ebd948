/** A position in a user's file. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Related extends Place {
  message: string;
}

export interface Diagnostic extends Place {
  severity: 'error' | 'warning';
  /** Stable between releases: scripts and `ignore` lists name it. */
  code: string;
  message: string;
  hint?: string;
  related?: Related[];
  /** Diagnostics with the same cause are printed together, under it. */
  cause?: string;
}

/** A warning from code that has no position at hand. */
export type Warning = Required<Pick<Diagnostic, 'code' | 'message' | 'hint'>>;

export const startOf = (file: string): Place => ({ file, line: 1, column: 1 });

export const hasErrors = (diagnostics: readonly Diagnostic[]): boolean =>
  diagnostics.some((diagnostic) => diagnostic.severity === 'error');
