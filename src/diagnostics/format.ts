import type { Diagnostic, Place } from './diagnostic.js';
import { counted } from './suggest.js';

const at = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

function lines({ severity, code, message, related = [], hint, ...place }: Diagnostic): string[] {
  return [
    `${at(place)} ${severity} ${code}: ${message}`,
    ...related.map((other) => `  ${at(other)} ${other.message}`),
    ...(hint ? [`  hint: ${hint}`] : []),
  ];
}

export const formatDiagnostics = (diagnostics: readonly Diagnostic[]): string =>
  diagnostics.flatMap(lines).join('\n');

/** "2 errors, 1 warning", or "no problems". */
export function summarize(diagnostics: readonly Diagnostic[]): string {
  const parts = (['error', 'warning'] as const).flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
  return parts.join(', ') || 'no problems';
}
