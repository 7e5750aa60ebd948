import { stripVTControlCharacters } from 'node:util';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { formatDiagnostics } from '../diagnostics/format.js';

export const EXIT = { fine: 0, bookErrors: 1, usage: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const CLEAR_LINE = '\r\x1b[2K';

/** Shows progress on one line that the next message replaces. Does nothing unless output is a terminal. */
export function progress(step: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(
    CLEAR_LINE + stripVTControlCharacters(step).slice(0, (process.stderr.columns || 80) - 1),
  );
}

function write(stream: NodeJS.WriteStream, text: string): void {
  progress('');
  // Messages quote the book's text, so terminal escape sequences are stripped.
  stream.write(`${stripVTControlCharacters(text)}\n`);
}

export const print = (text: string): void => write(process.stdout, text);
export const printError = (text: string): void => write(process.stderr, text);
export const printJson = (data: unknown): void => print(JSON.stringify(data, undefined, 2));

export function showDiagnostics(diagnostics: readonly Diagnostic[]): void {
  if (diagnostics.length > 0) printError(formatDiagnostics(diagnostics));
}
