import type { Diagnostic, Related } from './diagnostic.js';

/** Diagnostics that are printed together. A lone one is a group too. */
export interface Group {
  members: Diagnostic[];
  /** The rest of the group's heading, after its count: "with one cause". */
  title?: string;
}

/** Fewer messages than this with one code in one file are probably separate mistakes. */
const MIN_OF_A_KIND = 5;

export const spellRelated = ({ file, line, column, message }: Related): string =>
  `${file}:${line}:${column} ${message}`;

/** Groups by stated cause, then by a place that several point to, then by kind and file. */
export function groupByCause(diagnostics: readonly Diagnostic[]): Group[] {
  const groupOf = new Map<Diagnostic, Group>();
  const gather = (
    keysOf: (found: Diagnostic) => string[],
    least: number,
    titleOf: (first: Diagnostic) => string,
  ): void => {
    const sharers = new Map<string, Diagnostic[]>();
    for (const found of diagnostics) {
      for (const key of groupOf.has(found) ? [] : new Set(keysOf(found))) {
        if (!sharers.get(key)?.push(found)) sharers.set(key, [found]);
      }
    }
    // The value that was changed is the one that most of the stale numbers share.
    for (const all of [...sharers.values()].sort((a, b) => b.length - a.length)) {
      const members = all.filter((found) => !groupOf.has(found));
      if (members.length < least) continue;
      const group = { members, title: titleOf(members[0] as Diagnostic) };
      for (const member of members) groupOf.set(member, group);
    }
  };
  gather(
    ({ cause }) => (cause ? [cause] : []),
    2,
    ({ cause }) => `because ${cause}`,
  );
  gather(
    ({ related = [] }) => related.map(spellRelated),
    2,
    () => 'with one cause',
  );
  gather(
    ({ file, code }) => [`${code} ${file}`],
    MIN_OF_A_KIND,
    ({ file }) => `of one kind in ${file}`,
  );
  return [...new Set(diagnostics.map((found) => groupOf.get(found) ?? { members: [found] }))];
}
