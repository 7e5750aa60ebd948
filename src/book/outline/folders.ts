// The order and nesting that a book's folders give to its files.
import { dirname } from 'pathe';
import type { Files, Source } from '../files.js';
import { nameFrom } from '../paths.js';
import type { Note } from './note.js';

const OPENS_FOLDER = /(^|\/)(readme|_?index)\.\w+$/i;
const ABOUT_THE_PROJECT = /^(licen[cs]e|copying|changelog|contributing|code.of.conduct)\b[^/]*$/i;

/** Sorts chapters: a README comes first in its folder, and a licence or changelog comes last in the book. */
export function inReadingOrder(names: string[]): string[] {
  const rank = (name: string, index: number): number => {
    if (ABOUT_THE_PROJECT.test(name)) return names.length;
    if (!OPENS_FOLDER.test(name)) return index;
    const folder = name.replace(/[^/]*$/, '');
    // Just before the folder's first file, and the README of an outer folder before that of an inner one.
    return names.findIndex((other) => other.startsWith(folder)) - 1 / (2 + folder.length);
  };
  const ranked = names.map((name, index) => ({ name, rank: rank(name, index) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name);
}

/** The folder that a file is the page of: as its README, or by having its name, inside it or beside it. */
function folderOpenedBy(path: string, folders: ReadonlySet<string>): string | undefined {
  const inside = dirname(path);
  if (inside !== '.' && nameFrom(path).toLowerCase() === nameFrom(`${inside}/`).toLowerCase()) return inside;
  const beside = path.replace(/\.\w+$/, '');
  return folders.has(beside) ? beside : undefined;
}

const foldersAbove = (path: string): string[] =>
  dirname(path) === '.' ? [] : [...foldersAbove(dirname(path)), dirname(path)];

export function byFolders(sources: readonly Source[], files: Files): Note[] {
  const folders = new Set(sources.flatMap(({ path }) => foldersAbove(path)));
  const pages = new Map<string | undefined, Source>();
  for (const source of sources.toReversed()) pages.set(folderOpenedBy(source.path, folders), source);
  const top: Note[] = [];
  const made = new Map([['.', top]]);
  function notesIn(folder: string): Note[] {
    const children = made.get(folder) ?? [];
    if (!made.has(folder)) {
      const page = pages.get(folder) ?? { path: `${folder}/`, file: files.shown(folder), text: '' };
      notesIn(dirname(folder)).push({ ...page, nesting: 'folder', children });
      made.set(folder, children);
    }
    return children;
  }
  for (const source of sources) {
    const opened = folderOpenedBy(source.path, folders);
    if (opened && pages.get(opened) === source) notesIn(opened);
    else notesIn(dirname(source.path)).push({ ...source });
  }
  return top;
}
