import type { Diagnostic } from './diagnostic.js';
import { type Group, groupByCause, spellRelated } from './group.js';
import { counted } from './suggest.js';

const headline = ({ file, line, column, severity, code, message, editions }: Diagnostic): string =>
  `${file}:${line}:${column} ${severity} ${code}: ${message}${editions ? ` (in ${editions.join(', ')})` : ''}`;

const placesOf = ({ related = [] }: Diagnostic): string[] => related.map(spellRelated);
const hintOf = (hint?: string): string[] => (hint ? [`hint: ${hint}`] : []);
const indent = (line: string): string => `  ${line}`;

function linesOf({ members, title }: Group): string[] {
  const first = members[0] as Diagnostic;
  if (!title) return [headline(first), ...[...placesOf(first), ...hintOf(first.hint)].map(indent)];

  const shared = placesOf(first).filter((place) =>
    members.every((member) => placesOf(member).includes(place)),
  );
  const shown = new Set(shared);
  const byHint = new Map<string | undefined, string[]>();
  for (const member of members) {
    const lines = byHint.get(member.hint) ?? [];
    const fresh = placesOf(member).filter((place) => !shown.has(place));
    for (const place of fresh) shown.add(place);
    lines.push(headline(member), ...fresh.map(indent));
    byHint.set(member.hint, lines);
  }
  const body = [...byHint].flatMap(([hint, lines]) => [...lines, ...hintOf(hint).map(indent)]);
  return [`${summarize(members)} ${title}:`, ...[...shared, ...body].map(indent)];
}

export const formatDiagnostics = (diagnostics: readonly Diagnostic[]): string =>
  groupByCause(diagnostics).flatMap(linesOf).join('\n');

/** "2 errors, 1 warning", or "no problems". */
export function summarize(diagnostics: readonly Diagnostic[]): string {
  const parts = (['error', 'warning'] as const).flatMap((severity) => {
    const count = diagnostics.filter((diagnostic) => diagnostic.severity === severity).length;
    return count > 0 ? counted(count, severity) : [];
  });
  return parts.join(', ') || 'no problems';
}
