import path from 'node:path';
import { type Diagnostic, hasErrors, type Place } from '../diagnostics/diagnostic.js';
import { formatDiagnostics, summarize } from '../diagnostics/format.js';
import { messageOf, Problem, UsageError } from '../diagnostics/problem.js';
import type { Mention } from '../rules/mention.js';
import type { Written } from './source-map.js';
import type { Finding, Problems } from './view.js';

/** The page is sent these again with each change of state. */
const MAX_FINDINGS = 500;

/** From a path as messages show it to its path from the book's folder. */
export const pathIn = (folder: string, shown: string): string =>
  path.relative(folder, path.resolve(shown)).replaceAll(path.sep, '/');

const keyOf = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

export function problemsOf(
  diagnostics: readonly Diagnostic[],
  folder: string,
  mentions: readonly Mention[] = [],
  written: Written = (place) => place,
): Problems {
  const stale = new Map(
    mentions.filter(({ corrected }) => corrected).map((one) => [keyOf(written(one.place)), one]),
  );
  const inBook = <P extends Place>(place: P): P => ({ ...place, file: pathIn(folder, place.file) });
  const findingOf = (diagnostic: Diagnostic): Finding => {
    const { text, corrected } = (diagnostic.code === 'stale-value' && stale.get(keyOf(diagnostic))) || {};
    return {
      ...inBook(diagnostic),
      related: diagnostic.related?.map(inBook),
      fix: text && corrected ? { typed: text, corrected } : undefined,
    };
  };
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const shown = errorsFirst.slice(0, MAX_FINDINGS);
  return {
    failed: hasErrors(diagnostics),
    summary: summarize(diagnostics),
    text: formatDiagnostics(diagnostics),
    findings: shown.map(findingOf),
    more: diagnostics.length - shown.length,
  };
}

export function explained(error: unknown): string {
  const { hint } = error instanceof Problem ? error.details : error instanceof UsageError ? error : {};
  return hint ? `${messageOf(error)}: ${hint}` : messageOf(error);
}

/** For a fault that is in no file, such as a folder that has gone. */
export const stoppedBy = (error: unknown): Problems => ({
  failed: true,
  summary: 'stopped',
  text: explained(error),
  findings: [],
  more: 0,
});
