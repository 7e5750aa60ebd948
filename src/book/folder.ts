import { type Dirent, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Problem } from '../diagnostics/problem.js';
import { nearest } from '../diagnostics/suggest.js';
import type { Files } from './files.js';
import { EMBEDDED_PICTURE, nameKey } from './files.js';
import { MARKDOWN } from './paths.js';

const MEGABYTE = 1024 * 1024;
const MAX_MEGABYTES = { text: 5, yaml: 1, asset: 100 };

function checkSize(name: string, size: number, kind: keyof typeof MAX_MEGABYTES): void {
  if (size <= MAX_MEGABYTES[kind] * MEGABYTE) return;
  throw new Problem('limit', `${name} passes the limit of ${MAX_MEGABYTES[kind]} MB for such a file`, {
    hint: 'split it, or make it smaller',
  });
}
const MAX_FILES = 20_000;
/** Capped, because each "did you mean" suggestion is compared with every file. */
const MAX_SUGGESTIONS = 100;
export const NOT_PART_OF_A_BOOK = /^(\.|node_modules$|dist$)/;

export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export const isInside = (folder: string, file: string): boolean => {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
};

/** A path as messages show it: short where it can be. */
export const shown = (file: string): string =>
  isInside(process.cwd(), file) ? path.relative(process.cwd(), file) || '.' : path.resolve(file);

export const unreadable = (name: string): Problem =>
  new Problem('unreadable-file', `${name} cannot be read`, {
    hint: 'check that you have permission to open it, and that no other program is holding it',
  });

/** A book's files on disk. */
export class Folder implements Files {
  readonly root: string;
  /** The folders that could not be opened so far. */
  readonly locked = new Set<string>();
  /** The real path of each file that has been read, which no output may replace. */
  readonly filesRead = new Set<string>();
  private readonly entries = new Map<string, Map<string, Dirent[]>>();
  private listing?: string[];
  private suggestions = 0;

  constructor(private readonly given: string) {
    this.root = realpathSync(given);
  }

  shown(name: string): string {
    return shown(path.resolve(this.given, name));
  }

  has(name: string): boolean {
    return existsSync(path.join(this.root, this.spelt(name)));
  }

  spellings(name: string): string[] {
    const within = (folder: string, key: string): string[] =>
      (this.entriesOf(folder).get(key) ?? []).map((entry) => path.posix.join(folder, entry.name));
    return nameKey(name)
      .split('/')
      .reduce((folders, key) => folders.flatMap((folder) => within(folder, key)), ['']);
  }

  spelt(name: string): string {
    const all = this.spellings(name);
    return all.length === 1 ? (all[0] as string) : name;
  }

  /** The real path of a file. Throws if it is missing or outside the book's folder. */
  locate(name: string): string {
    const file = path.resolve(this.root, this.spelt(name));
    const found = isInside(this.root, file) && existsSync(file);
    if (!isInside(this.root, found ? realpathSync(file) : file)) {
      throw new Problem('outside-book', `${name} is outside the book's folder`, {
        hint: 'copy the file into the folder: a book may read nothing else',
      });
    }
    if (found && statSync(file).isFile()) return realpathSync(file);
    if (this.spellings(name).includes(this.spelt(name))) {
      const what = found ? 'a folder, not a file' : 'a link to a file that is not there';
      throw new Problem('missing-file', `${name} is ${what}`, { hint: 'put the file itself in its place' });
    }
    const likely = this.suggestions++ < MAX_SUGGESTIONS && nearest(name, this.files());
    throw new Problem('missing-file', `there is no file ${name}`, {
      hint: likely ? `did you mean "${likely}"?` : "give its path from the book's folder",
    });
  }

  bytes(name: string, kind: keyof typeof MAX_MEGABYTES = 'asset'): Buffer {
    const file = this.locate(name);
    checkSize(name, statSync(file).size, kind);
    this.filesRead.add(file);
    try {
      return readFileSync(file);
    } catch {
      throw unreadable(name);
    }
  }

  text(name: string, kind: 'text' | 'yaml' = 'text'): string {
    const isMarkdown = MARKDOWN.test(name);
    const bytes = this.bytes(name, isMarkdown ? 'asset' : kind);
    // The pictures that a Markdown file holds do not count as its text.
    if (isMarkdown && bytes.length > MAX_MEGABYTES[kind] * MEGABYTE)
      checkSize(name, bytes.toString('latin1').replace(EMBEDDED_PICTURE, '$1').length, kind);
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
    } catch {
      throw new Problem('not-utf8', `${name} is not saved as UTF-8`, {
        hint: 'save it again with the encoding UTF-8 (in a spreadsheet: "CSV UTF-8")',
      });
    }
  }

  /** Links to folders are not followed. */
  files(): string[] {
    this.listing ??= this.walk('', []);
    return this.listing;
  }

  /** A folder's entries, indexed by `nameKey`. */
  private entriesOf(folder: string): Map<string, Dirent[]> {
    const known = this.entries.get(folder);
    if (known) return known;
    const byKey = new Map<string, Dirent[]>();
    this.entries.set(folder, byKey);
    try {
      const real = realpathSync(path.join(this.root, folder));
      for (const entry of isInside(this.root, real) ? readdirSync(real, { withFileTypes: true }) : [])
        byKey.set(nameKey(entry.name), [...(byKey.get(nameKey(entry.name)) ?? []), entry]);
    } catch (error) {
      if (!/^(ENOTDIR|ENOENT|ELOOP)$/.test((error as NodeJS.ErrnoException).code ?? ''))
        this.locked.add(folder);
    }
    return byKey;
  }

  private walk(folder: string, found: string[]): string[] {
    const entries = [...this.entriesOf(folder).values()].flat();
    const stem = (name: string): string => name.replace(/\.md$/i, '');
    // "magic.md" comes before "magic-items.md", and before the folder "magic".
    entries.sort(
      (a, b) => naturalOrder(stem(a.name), stem(b.name)) || Number(a.isDirectory()) - Number(b.isDirectory()),
    );
    for (const entry of entries.filter(({ name }) => !NOT_PART_OF_A_BOOK.test(name))) {
      const name = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) this.walk(name, found);
      else found.push(name);
      if (found.length > MAX_FILES) {
        throw new Problem('limit', `this folder passes the limit of ${MAX_FILES} files`, {
          hint: 'give the folder that holds only the book',
        });
      }
    }
    return found;
  }
}
