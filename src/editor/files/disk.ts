// The only code through which the editor touches the book's files.
import { createHash, randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { Folder, isInside } from '../../book/folder.js';
import { UsageError } from '../../diagnostics/problem.js';
import { kindOf } from '../kinds.js';
import type { Stored } from '../protocol.js';
import { plainText, withEndsOf } from './line-ends.js';

const MAX_TEXT_MEGABYTES = 30;
/** Steps up, hidden files, and folders that are no part of a book. */
const NOT_IN_A_BOOK = /(^|\/)(\.|\/|$|(node_modules|dist)(\/|$))|[\\\0]/i;
const NOT_ON_EVERY_SYSTEM = /[<>:"|?*#[\]\p{Cc}]|[. ](\/|$)|(^|\/)(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)/iu;
const MAX_NAME_BYTES = 200;

const exists = (file: string): boolean => lstatSync(file, { throwIfNoEntry: false }) !== undefined;

/** Follows the links in as much of a path as there is. */
const realPathOf = (file: string): string =>
  exists(file) ? realpathSync(file) : path.join(realPathOf(path.dirname(file)), path.basename(file));

export class Disk {
  constructor(readonly folder: string) {}

  /** The files as the book reads them now. */
  files(): Folder {
    return new Folder(this.folder);
  }

  /** The whole path of something in the folder. Throws if a link leads it out. */
  inside(name: string): string {
    const file = path.join(this.folder, name);
    if (isInside(realPathOf(this.folder), realPathOf(file))) return file;
    throw new UsageError(`${name} is outside the book's folder`, 'the editor touches nothing else');
  }

  /** The same for one of the book's own files. */
  locate(name: string): string {
    if (NOT_IN_A_BOOK.test(name))
      throw new UsageError(
        `"${name}" cannot be a file of the book`,
        'give a name that does not start with a dot, and is not in dist or node_modules',
      );
    return this.inside(name);
  }

  /** The same for a file that may be changed, moved or removed. */
  changeable(name: string): string {
    const why = this.whyLocked(name);
    if (why) throw new UsageError(`${name} cannot be changed here`, why);
    return this.locate(name);
  }

  /** The same for a file that is about to be made. It may be `old` in another letter case. */
  vacant(name: string, old?: string): string {
    const file = this.locate(name);
    if (NOT_ON_EVERY_SYSTEM.test(name) || Buffer.byteLength(path.basename(name)) > MAX_NAME_BYTES)
      throw new UsageError(
        `"${name}" would not work on every computer, or in links`,
        'use a short name without < > : " | ? * # [ ]',
      );
    const [twin] = exists(this.folder)
      ? this.files()
          .spellings(name)
          .filter((other) => other !== old)
      : [];
    if (twin) throw new UsageError(`there is a file called ${twin} already`, 'choose another name');
    return file;
  }

  /** The wanted path, with a number if another file has it. `willDo` accepts a file that is there already. */
  freePath(wanted: string, willDo = (_: string): boolean => false): string {
    const files = this.files();
    for (let number = 1; ; number++) {
      const path = number === 1 ? wanted : wanted.replace(/(\.\w+)?$/, `-${number}$&`);
      const [taken] = files.spellings(path);
      if (!taken || willDo(taken)) return taken ?? path;
    }
  }

  /** Null if there is no such file. */
  read(name: string): Stored | null {
    const stored = this.stored(name);
    if (stored === undefined) return null;
    return { text: plainText(stored), version: versionOf(stored), locked: this.whyLocked(name) };
  }

  /** Replaces a file whole or not at all, and gives its new version. */
  write(name: string, text: string): string {
    const file = this.changeable(name);
    if (kindOf(name) !== 'text') throw new UsageError(`${name} is not a text file of the book`);
    const stored = withEndsOf(this.stored(name) ?? '', text);
    checkSize(name, Buffer.byteLength(stored));
    writeWhole(file, stored);
    return versionOf(stored);
  }

  private stored(name: string): string | undefined {
    const file = this.locate(name);
    const stat = statSync(file, { throwIfNoEntry: false });
    if (!stat?.isFile()) return undefined;
    checkSize(name, stat.size);
    const bytes = readFileSync(file);
    try {
      return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    } catch {
      throw new UsageError(
        `${name} is not saved as UTF-8`,
        'save it again with that encoding (in a spreadsheet: "CSV UTF-8")',
      );
    }
  }

  private whyLocked(name: string): string | undefined {
    const file = this.locate(name);
    const real = path.relative(realPathOf(this.folder), realPathOf(file)).replaceAll(path.sep, '/');
    if ([name, real].some((one) => kindOf(one) === 'code'))
      return 'it is code, so change it in another editor';
    if (kindOf(real) !== kindOf(name) || NOT_IN_A_BOOK.test(real)) return `it is a link to ${real}`;
    try {
      if (exists(file)) accessSync(file, constants.W_OK);
      return undefined;
    } catch {
      return 'the file is marked as read-only';
    }
  }
}

const versionOf = (stored: string): string => createHash('sha1').update(stored).digest('hex');

function checkSize(name: string, bytes: number): void {
  if (bytes > MAX_TEXT_MEGABYTES * 2 ** 20)
    throw new UsageError(`${name} passes the editor's limit of ${MAX_TEXT_MEGABYTES} MB`, 'split it');
}

/** Writes beside the file, and then takes its place. A full disk or a power cut leaves the old one whole. */
export function writeWhole(file: string, content: string | Buffer): void {
  const real = realPathOf(file);
  const draft = path.join(path.dirname(real), `.rulepress-${randomUUID()}`);
  mkdirSync(path.dirname(real), { recursive: true });
  try {
    writeFileSync(draft, content, { flag: 'wx', flush: true });
    if (exists(real)) chmodSync(draft, statSync(real).mode);
    renameSync(draft, real);
  } finally {
    rmSync(draft, { force: true });
  }
}

export function moveFile(from: string, to: string): void {
  mkdirSync(path.dirname(to), { recursive: true });
  renameSync(from, to);
}
