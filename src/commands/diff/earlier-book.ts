import { mkdirSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { isLfsPointer } from '../../book/assets/file-type.js';
import { isSameName, RULES_CODE, SETTINGS } from '../../book/conventions.js';
import { isInside } from '../../book/folder.js';
import { type Book, loadBook } from '../../book/load.js';
import { MARKDOWN } from '../../book/paths.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import { UsageError } from '../../diagnostics/problem.js';
import { Report } from '../../diagnostics/report.js';
import { filesAt } from './git.js';

const CODE = /\.[cm]?[jt]sx?$/i;

export interface EarlierBook {
  book: Book;
  /** Whether rules.ts or its imports have changed since that revision. */
  codeChanged: boolean;
}

/** Calls `work` with the book as it was at a git revision, but with the current rules.ts: old code never runs. */
export async function withEarlierBook<T>(
  { location, present, revision }: { location: string; present: Book; revision: string },
  paper: string | undefined,
  work: (earlier: EarlierBook) => Promise<T>,
): Promise<T> {
  const files = filesAt(present.folder.root, revision);
  const single = statSync(location).isDirectory() ? '' : path.basename(location);
  const isBook = (name: string): boolean => MARKDOWN.test(name) || isSameName(name, SETTINGS);
  if (single ? !files.has(single) : ![...files.keys()].some(isBook)) {
    throw new UsageError(
      `there is no book at ${location} in ${revision}`,
      "if it has moved since, name an earlier build's facts.json instead",
    );
  }
  const root = mkdtempSync(path.join(tmpdir(), 'rulepress-'));
  try {
    const folder = path.join(root, single ? 'book' : present.folderName);
    for (const [name, bytes] of files) {
      const file = path.join(folder, name);
      if (CODE.test(name) || !isInside(folder, file)) continue;
      mkdirSync(path.dirname(file), { recursive: true });
      // For a Git LFS picture, git holds only a pointer, so the current picture is used.
      const standsIn = isLfsPointer(bytes) && present.folder.has(name);
      writeFileSync(
        file,
        standsIn ? (new Report().attempt(startOf(name), () => present.folder.bytes(name)) ?? bytes) : bytes,
      );
    }
    const load = (edition?: string): Promise<Book> =>
      loadBook(path.join(folder, single), { safe: true, paper, edition });
    const first = await load();
    const edition = present.edition?.name;
    // An edition that is new is compared with what there was.
    const book = edition !== undefined && first.edition?.all.includes(edition) ? await load(edition) : first;
    if (book.rules && hasCode(files)) book.rules.code = present.rules?.code;
    return await work({ book, codeChanged: codeChanged(files, present) });
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

const hasCode = (files: ReadonlyMap<string, Buffer>): boolean =>
  [...files.keys()].some((name) => isSameName(name, RULES_CODE));

function codeChanged(files: ReadonlyMap<string, Buffer>, { folder, rules }: Book): boolean {
  const script = rules?.code?.script;
  if (script === undefined || !hasCode(files)) return hasCode(files) !== (script !== undefined);
  // esbuild puts a comment with each bundled file's name before its code.
  const isPart = (name: string): boolean => isSameName(name, RULES_CODE) || script.includes(`// ${name}\n`);
  const textOf = (bytes: Buffer): string => new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  return [...files].some(([name, bytes]) => isPart(name) && textOf(bytes) !== textOf(folder.bytes(name)));
}
