import { isDeepStrictEqual } from 'node:util';
import type { BookRecord } from '../../formats/record/format.js';
import type { PassageChange } from './text-changes.js';

export interface Reprint {
  /** Whether printed pages were compared. If not, `pages` are only those that hold a change. */
  exact: boolean;
  pages: number[];
  pageCount: { old?: number; new?: number };
  handouts: { name: string; title: string; change: 'changed' | 'added' | 'removed' }[];
}

export function reprintOf(old: BookRecord, now: BookRecord, changes: readonly PassageChange[]): Reprint {
  const exact = old.pages !== undefined && now.pages !== undefined;
  const pages = exact
    ? now.pages?.flatMap((hash, index) => (hash === old.pages?.[index] ? [] : index + 1))
    : changes.flatMap((change) =>
        now.pages ? [change.now?.page, ...change.moved.map(({ page }) => page)] : change.old?.page,
      );
  // A stale number still prints as before, but its page will change once the author fixes it.
  const stale = changes.flatMap(({ moved }) => moved.map(({ stale, page }) => (stale ? page : undefined)));
  return {
    exact: exact || [old, now].every(({ passages }) => passages.every(({ kind }) => kind === 'template')),
    pages: [...new Set([...(pages ?? []), ...stale])]
      .filter((page) => page !== undefined)
      .sort((a, b) => a - b),
    pageCount: { old: old.pages?.length, new: now.pages?.length },
    handouts: handoutsOf(old, now, changes),
  };
}

function handoutsOf(
  old: BookRecord,
  now: BookRecord,
  changes: readonly PassageChange[],
): Reprint['handouts'] {
  const [before, after] = [new Map(Object.entries(old.handouts)), new Map(Object.entries(now.handouts))];
  const moved = changes.flatMap((change) => (change.now?.kind === 'template' ? change.now.section : []));
  return [...new Map([...before, ...after])].flatMap(([name, { title }]): Reprint['handouts'] => {
    const [was, is] = [before.get(name), after.get(name)];
    if (!was || !is) return [{ name, title, change: is ? 'added' : 'removed' }];
    const samePages = !was.pages || !is.pages || isDeepStrictEqual(was.pages, is.pages);
    const same = was.content === is.content && samePages && !moved.includes(name);
    return same ? [] : [{ name, title, change: 'changed' }];
  });
}

/** "3–5, 9". */
export function spellPages(pages: readonly number[]): string {
  const runs: [number, number][] = [];
  for (const page of pages) {
    const run = runs.at(-1);
    if (run?.[1] === page - 1) run[1] = page;
    else runs.push([page, page]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
}
