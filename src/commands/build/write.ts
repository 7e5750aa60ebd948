import {
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { MANIFEST } from '../../book/conventions.js';
import type { Book } from '../../book/load.js';
import { messageOf, UsageError } from '../../diagnostics/problem.js';
import type { Outputs } from '../../formats/outputs.js';
import { withFolderLock } from './lock.js';
import { hashOfFile, type Manifest, manifestText, readManifest } from './manifest.js';
import { manifestOfUnmarked } from './unmarked.js';

/** Picks, from the files that earlier builds made and this one does not, those to remove. */
type Withdrawn = (earlier: string[]) => string[];

/** Writes all the files or none, and replaces only what a build made. Gives their paths, and those of earlier outputs that stay. */
export async function writeOutputs(
  book: Book,
  out: string,
  outputs: Outputs,
  withdrawn: Withdrawn = () => [],
): Promise<{ files: string[]; earlier: string[] }> {
  const folder = path.join(out, book.name);
  let earlier: string[] = [];
  try {
    await withFolderLock(folder, (workFolder, abandoned) => {
      // A killed build may already have moved some files into place, so its manifest counts too.
      const unfinished = abandoned.flatMap((one) => readManifest(path.join(one, 'new')) ?? []);
      const { kept, removed } = plan(
        book,
        folder,
        outputs,
        [...manifestsOf(folder, book), ...unfinished],
        withdrawn,
      );
      earlier = [...new Set([...kept.keys(), ...handoutsIn(folder)])].filter(
        (name) =>
          !outputs.has(name) &&
          !removed.includes(name) &&
          !book.folder.filesRead.has(path.resolve(folder, name)),
      );
      for (const [name, content] of outputs) kept.set(name, hashOfFile(name, content));
      replace(folder, workFolder, new Map([...outputs, [MANIFEST, manifestText(kept)]]), removed);
    });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    if (/^(ENOTDIR|EEXIST)$/.test((error as NodeJS.ErrnoException).code ?? ''))
      throw new UsageError(
        `a file stands where ${folder} needs a folder`,
        'choose another folder with --out',
      );
    throw new UsageError(
      `cannot write to ${folder}: ${messageOf(error)}`,
      'close any program that has one of its files open, or choose another folder with --out',
    );
  }
  return { files: [...outputs.keys()].map((name) => path.join(folder, name)), earlier };
}

/** An older version, which writes no manifest, may have built here since the manifest was written. */
function manifestsOf(folder: string, { name }: Book): Manifest[] {
  const [listed, facts] = [readManifest(folder), path.join(folder, 'facts.json')];
  const isCurrent =
    !statOf(facts)?.isFile() || listed?.get('facts.json') === hashOfFile(facts, readFileSync(facts));
  return listed && isCurrent ? [listed] : [manifestOfUnmarked(folder, name), listed ?? new Map()];
}

function handoutsIn(folder: string): string[] {
  const inner = path.join(folder, 'handouts');
  const names = statOf(inner)?.isDirectory() ? readdirSync(inner) : [];
  return names.filter((name) => name.endsWith('.pdf')).map((name) => `handouts/${name}`);
}

const statOf = (file: string): ReturnType<typeof lstatSync> => lstatSync(file, { throwIfNoEntry: false });

/** Throws if a file to be replaced was not made by a build. Returns the earlier files to keep and to remove. */
function plan(
  book: Book,
  folder: string,
  outputs: Outputs,
  manifests: Manifest[],
  withdrawn: Withdrawn,
): { kept: Manifest; removed: string[] } {
  const earlier: Manifest = new Map(manifests.toReversed().flatMap((manifest) => [...manifest]));
  const hashes = new Set(manifests.flatMap((manifest) => [...manifest.values()]));
  const whyKept = (name: string): string | undefined => {
    const file = path.join(folder, name);
    const stat = statOf(file);
    if (!stat) return undefined;
    if (stat.isFile() && book.folder.filesRead.has(realpathSync(file))) return 'the book uses it';
    if (stat.isFile() && hashes.has(hashOfFile(name, readFileSync(file)))) return undefined;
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

/** Writes the new files to a work folder, then moves them in. If a move fails, the earlier moves are undone. */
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
      // The folder is not empty, so it stays.
    }
  }
}
