import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inPackage } from '../book/built-in.js';
import { messageOf, UsageError } from '../diagnostics/problem.js';

const STARTER = inPackage('templates', 'starter');

/** Copies the starter game into `folder`, whole or not at all. Gives the names of its files. */
export function startBook(folder: string): string[] {
  if (folder.trim() === '') throw new UsageError('the book needs a folder', 'try: rulepress init my-game');
  const names = readdirSync(STARTER, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(path.join(STARTER, name)).isFile())
    .sort();
  const written: string[] = [];
  try {
    refuseTaken(folder, names);
    for (const name of names) {
      const file = path.join(folder, name);
      mkdirSync(path.dirname(file), { recursive: true });
      // Copying would carry over the permissions of an installation that may be read-only.
      writeFileSync(file, readFileSync(path.join(STARTER, name)), { flag: 'wx' });
      written.push(file);
    }
    return names;
  } catch (error) {
    for (const file of written) rmSync(file);
    if (error instanceof UsageError) throw error;
    throw new UsageError(`cannot write to ${folder}: ${messageOf(error)}`, 'choose another folder');
  }
}

function refuseTaken(folder: string, names: string[]): void {
  const hint = 'nothing was written; name a new folder';
  for (const parent of new Set([folder, ...names.map((name) => path.dirname(path.join(folder, name)))])) {
    if (statSync(parent, { throwIfNoEntry: false })?.isDirectory() === false)
      throw new UsageError(`${parent} is a file, where the book needs a folder`, hint);
  }
  const taken = names.filter((name) => lstatSync(path.join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0) throw new UsageError(`${folder} already has ${taken.join(', ')}`, hint);
}
