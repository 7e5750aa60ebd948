import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inject } from 'vitest';
import { compileBook, loadBook } from '../../src/index.js';

export const ROOT = path.resolve(import.meta.dirname, '../..');

/** An empty folder that is removed when the run ends. */
export const scratch = () => mkdtempSync(path.join(inject('scratchRoot'), 'case-'));

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** A book called "demo", from file names and contents. */
export const makeBook = (files) => writeFiles(path.join(scratch(), 'demo'), files);

/** A copy of a shipped book, to change. */
export function copyBook(name) {
  const copy = path.join(scratch(), name);
  cpSync(path.join(ROOT, 'content', name), copy, { recursive: true });
  return copy;
}

/** Replaces text in a book's file, and fails if it is not there. */
export function edit(book, file, from, to) {
  const before = readFileSync(path.join(book, file), 'utf8');
  const after = before.replace(from, to);
  if (after === before) throw new Error(`${file} has no ${from}`);
  writeFileSync(path.join(book, file), after);
}

/** Gives `{ diagnostics, fact(name, inputs) }`, with each diagnostic's file relative to the book. */
export async function check(book, options) {
  const compiled = await compileBook(await loadBook(book, options));
  const diagnostics = compiled.diagnostics.map((found) => ({
    ...found,
    file: path.relative(book, found.file),
  }));
  return { diagnostics, fact: compiled.fact };
}
