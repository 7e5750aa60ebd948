import {
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import type { Book } from '../../book/load.js';
import { messageOf, UsageError } from '../../diagnostics/problem.js';
import { withFolderLock } from './lock.js';
import { hashOfFile, MANIFEST, type Manifest, manifestText, readManifest } from './manifest.js';
import { manifestOfUnmarked } from './unmarked.js';

/** Finished files, by their path within the book's output folder. */
export type Outputs = Map<string, Uint8Array | string>;

/** Picks, from the files that earlier builds made and this one does not, those to remove. */
type Withdrawn = (earlier: string[]) => string[];

/** Writes all the files or none, and replaces only what a build made. Gives their paths. */
export async function writeOutputs(
  book: Book,
  out: string,
  outputs: Outputs,
  withdrawn: Withdrawn = () => [],
): Promise<string[]> {
  const folder = path.join(out, book.name);
  try {
    await withFolderLock(folder, (workFolder, abandoned) => {
      const listed = readManifest(folder) ?? manifestOfUnmarked(folder, book.name);
      // A build that was killed may have moved in some of what its own manifest lists.
      const manifests = [listed, ...abandoned.flatMap((one) => readManifest(path.join(one, 'new')) ?? [])];
      const { kept, removed } = plan(book, folder, outputs, manifests, withdrawn);
      for (const [name, content] of outputs) kept.set(name, hashOfFile(content));
      replace(folder, workFolder, new Map([...outputs, [MANIFEST, manifestText(kept)]]), removed);
    });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(
      `cannot write to ${folder}: ${messageOf(error)}`,
      'close any program that has one of its files open, or choose another folder with --out',
    );
  }
  return [...outputs.keys()].map((name) => path.join(folder, name));
}

const statOf = (file: string): ReturnType<typeof lstatSync> => lstatSync(file, { throwIfNoEntry: false });

/** Refuses if a file that is in the way is not a build's. Gives which earlier files stay, and which go. */
function plan(
  book: Book,
  folder: string,
  outputs: Outputs,
  manifests: Manifest[],
  withdrawn: Withdrawn,
): { kept: Manifest; removed: string[] } {
  const earlier: Manifest = new Map(manifests.flatMap((manifest) => [...manifest]));
  const hashes = new Set(manifests.flatMap((manifest) => [...manifest.values()]));
  const whyKept = (name: string): string | undefined => {
    const file = path.join(folder, name);
    const stat = statOf(file);
    if (!stat) return undefined;
    if (stat.isFile() && book.folder.filesRead.has(realpathSync(file))) return 'the book uses it';
    if (stat.isFile() && hashes.has(hashOfFile(readFileSync(file)))) return undefined;
    return earlier.has(name) ? 'it has been changed since a build made it' : 'no build made it';
  };
  const inTheWay = [...outputs.keys()].flatMap((name) => {
    const why = whyKept(name);
    return why ? `\n  ${path.join(folder, name)}: ${why}` : [];
  });
  if (inTheWay.length > 0) {
    throw new UsageError(
      `nothing was written, because this would replace:${inTheWay.join('')}`,
      'choose another folder with --out, or move these files away',
    );
  }
  const others = [...earlier.keys()].filter((name) => !outputs.has(name) && statOf(path.join(folder, name)));
  const removed = withdrawn(others).filter((name) => !whyKept(name));
  const kept = [...earlier].filter(([name]) => others.includes(name) && !removed.includes(name));
  return { kept: new Map(kept), removed };
}

/** Writes the new files aside, and only then moves them in. If a move fails, those before it are undone. */
function replace(folder: string, workFolder: string, outputs: Outputs, removed: string[]): void {
  const [fresh, old] = [path.join(workFolder, 'new'), path.join(workFolder, 'old')];
  const withParent = (file: string): string => {
    mkdirSync(path.dirname(file), { recursive: true });
    return file;
  };
  for (const [name, content] of outputs) writeFileSync(withParent(path.join(fresh, name)), content);
  const moves: [from: string, to: string][] = [];
  const move = (name: string, from: string, to: string): void => {
    if (!statOf(path.join(from, name))) return;
    renameSync(path.join(from, name), withParent(path.join(to, name)));
    moves.push([path.join(from, name), path.join(to, name)]);
  };
  try {
    for (const name of removed) move(name, folder, old);
    for (const name of outputs.keys()) {
      move(name, folder, old);
      move(name, fresh, folder);
    }
  } catch (error) {
    for (const [from, to] of moves.reverse()) renameSync(to, from);
    throw error;
  }
  for (const parent of new Set(removed.map((name) => path.dirname(path.join(folder, name))))) {
    try {
      rmdirSync(parent);
    } catch {
      // It still holds other files.
    }
  }
}
