import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { isSameName, SETTINGS } from './conventions.js';
import { naturalOrder } from './folder.js';

/** The books that a command works on: those named, or each folder in `content/`, or else the current folder. */
export function findBooks(named: readonly string[]): string[] {
  if (named.length > 0) return [...named];
  const isBook = readdirSync('.').some((name) => isSameName(name, SETTINGS));
  const isShelf = !isBook && statSync('content', { throwIfNoEntry: false })?.isDirectory();
  const shelved = (isShelf ? readdirSync('content') : [])
    .filter((name) => !name.startsWith('.'))
    .sort(naturalOrder)
    .map((name) => path.join('content', name))
    .filter((folder) => statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  return shelved.length > 0 ? shelved : ['.'];
}
