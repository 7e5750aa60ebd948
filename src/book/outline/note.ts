import type { Source } from '../files.js';

/** A Markdown file with those that stand under it. A folder or a heading with no file of its own has no text. */
export interface Note extends Source {
  /** What to call it if it has no heading of its own. */
  title?: string;
  children?: Note[];
  /** What put its children under it: a folder, their `parent`, or a list or a heading of SUMMARY.md. */
  nesting?: 'folder' | 'parent' | 'list' | 'part';
  /** Its sections and blocks that are printed in another note, each with what to call that place. */
  moved?: { anchor: string; label: string }[];
  /** Other paths that lead to it. */
  aliases?: string[];
}

export const withDescendants = (notes: readonly Note[]): Note[] =>
  notes.flatMap((note) => [note, ...withDescendants(note.children ?? [])]);

export const isFile = ({ path }: Note): boolean => !path.endsWith('/');

/** For a warning at the first of some files. */
export const leavesOut = (cause: string, count: number): string =>
  `${cause} leaves ${count > 1 ? `this file and ${count - 1} more` : 'this file'} out of the book`;
