// The book's files, in the groups and the order that the editor lists them in.
import { isSameName, RULES, SETTINGS } from '../book/conventions.js';
import { namedByHandouts } from '../book/handout-settings.js';
import type { Book } from '../book/load.js';
import { withDescendants } from '../book/outline/note.js';
import { MARKDOWN, tidyPath } from '../book/paths.js';
import { kindOf } from './kinds.js';
import type { Entry, Group } from './protocol.js';

function groupByName(path: string): Group {
  if (kindOf(path) === 'picture') return 'pictures';
  if (
    [SETTINGS, RULES].some((name) => isSameName(name, path)) ||
    /^(rules\.ts$|templates\/)|\.(css|[ot]tf|woff2?)$/i.test(path)
  )
    return 'rules';
  if (/^handouts\//i.test(path)) return 'handouts';
  return /^data\/|\.[ct]sv$/i.test(path) ? 'data' : 'other';
}

/** `isAlone` is for a book that is one file, whose neighbours are no part of it. `used` are files that it prints. */
export function entriesOf(book: Book, isAlone: boolean, used: ReadonlySet<string>): Entry[] {
  const { folder, settings, rules, parts } = book;
  const all = new Set(folder.files());
  const existing = (names: readonly string[]): string[] =>
    names.map((name) => folder.spelt(tidyPath(name))).filter((name) => all.has(name));
  const entries = new Map<string, Entry>();
  const add = (path: string, group: Group, more: Partial<Entry> = {}): void => {
    if (!entries.has(path)) entries.set(path, { path, group, movable: false, ...more });
  };

  for (const { path } of withDescendants(book.chapters).filter((note) => all.has(note.path)))
    add(path, 'chapters', {
      movable: !isAlone,
      part: parts.find(({ paths }) => paths.includes(path))?.title,
    });
  const collections = Object.values(rules?.yaml.data.data ?? {}).flatMap(({ from }) => from ?? []);
  for (const path of existing(collections)) add(path, 'data', { movable: true });
  for (const handout of Object.values(settings.data.handouts))
    for (const [index, path] of existing(namedByHandouts({ handout }))
      .filter((name) => kindOf(name) === 'text')
      .entries())
      add(path, 'handouts', { movable: index === 0 });
  for (const { paths } of Object.values(rules?.collections ?? {}))
    for (const path of existing(paths)) add(path, 'data');
  for (const path of all) {
    const group = groupByName(path);
    if (!isAlone || /^rules\.(ts|ya?ml)$/i.test(path))
      add(path, group, { unused: group === 'other' && MARKDOWN.test(path) && !used.has(path) });
  }
  return [...entries.values()];
}
