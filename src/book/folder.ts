import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Problem } from '../diagnostics/problem.js';
import { nearest } from '../diagnostics/suggest.js';

const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = { text: 5, yaml: 1, asset: 100 };
const MOST_FILES = 20_000;
/** Each did-you-mean compares with every file. */
const MOST_SUGGESTIONS = 100;
const NOT_PART_OF_A_BOOK = /^(\.|node_modules$|dist$)/;

export const naturalOrder = new Intl.Collator('en', { numeric: true }).compare;

export const isInside = (folder: string, file: string): boolean => {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
};

/** A path as messages show it: short where it can be. */
export const shown = (file: string): string =>
  isInside(process.cwd(), file) ? path.relative(process.cwd(), file) || '.' : path.resolve(file);

/** The only way that a book's files are read. Names are relative, with `/`, and cannot lead outside. */
export class Folder {
  readonly root: string;
  private listing?: string[];
  private suggestions = 0;

  constructor(private readonly given: string) {
    this.root = realpathSync(given);
  }

  shown(name: string): string {
    return shown(path.resolve(this.given, name));
  }

  has(name: string): boolean {
    return existsSync(path.join(this.root, name));
  }

  /** The real path of a file, once it is known to be inside. */
  locate(name: string): string {
    const file = path.resolve(this.root, name);
    const found = isInside(this.root, file) && existsSync(file);
    if (!isInside(this.root, found ? realpathSync(file) : file)) {
      throw new Problem('outside-book', `${name} is outside the book's folder`, {
        hint: 'copy the file into the folder: a book may read nothing else',
      });
    }
    if (found && statSync(file).isFile()) return realpathSync(file);
    const likely = this.suggestions++ < MOST_SUGGESTIONS && nearest(name, this.files());
    throw new Problem('missing-file', `there is no file ${name}`, {
      hint: likely ? `did you mean "${likely}"?` : "give its path from the book's folder",
    });
  }

  bytes(name: string, kind: keyof typeof MOST_MEGABYTES = 'asset'): Buffer {
    const file = this.locate(name);
    if (statSync(file).size > MOST_MEGABYTES[kind] * MEGABYTE) {
      throw new Problem('limit', `${name} passes the limit of ${MOST_MEGABYTES[kind]} MB for such a file`, {
        hint: 'split it, or make it smaller',
      });
    }
    return readFileSync(file);
  }

  text(name: string, kind: 'text' | 'yaml' = 'text'): string {
    const bytes = this.bytes(name, kind);
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
    } catch {
      throw new Problem('not-utf8', `${name} is not saved as UTF-8`, {
        hint: 'save it again with the encoding UTF-8 (in a spreadsheet: "CSV UTF-8")',
      });
    }
  }

  /** Every file, in natural order. Links to folders are not followed. */
  files(): string[] {
    this.listing ??= this.walk('', []);
    return this.listing;
  }

  private walk(folder: string, found: string[]): string[] {
    const entries = readdirSync(path.join(this.root, folder), { withFileTypes: true });
    const stem = (name: string): string => name.replace(/\.md$/i, '');
    // "magic.md" comes before "magic-items.md", and before the folder "magic".
    entries.sort(
      (a, b) => naturalOrder(stem(a.name), stem(b.name)) || Number(a.isDirectory()) - Number(b.isDirectory()),
    );
    for (const entry of entries.filter(({ name }) => !NOT_PART_OF_A_BOOK.test(name))) {
      const name = path.posix.join(folder, entry.name);
      if (entry.isDirectory()) this.walk(name, found);
      else found.push(name);
      if (found.length > MOST_FILES) {
        throw new Problem('limit', `this folder passes the limit of ${MOST_FILES} files`, {
          hint: "name the book's own folder",
        });
      }
    }
    return found;
  }
}
