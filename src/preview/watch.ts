import { statSync } from 'node:fs';
import path from 'node:path';
import { Folder, NOT_PART_OF_A_BOOK } from '../book/folder.js';
import { messageOf } from '../diagnostics/problem.js';

const SHORTEST_PAUSE_MS = 80;
/** A pause is this many times as long as the last look, so that a huge folder does not keep a core busy. */
const PAUSE_FACTOR = 25;
/** A longer one is put down to a busy machine. */
const LONGEST_LOOK_MS = 100;

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(file);
    return `${file} ${ino} ${size} ${mtimeMs} ${ctimeMs}`;
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * Notices changes to a book's files by looking at them again and again. The system's own notices stop
 * without a word when a folder is replaced, a link is pointed elsewhere, or the book is on a network drive.
 */
export class Watcher {
  private seen: string;
  private took = 0;
  private timer?: NodeJS.Timeout;
  /** Files that the book read, though a folder's listing passes over them. */
  private hidden: string[] = [];

  constructor(
    private readonly location: string,
    private readonly onChange: () => void,
  ) {
    this.seen = this.look();
    this.repeat();
  }

  /** Looks now, without waiting for the next turn. */
  check(): void {
    const start = performance.now();
    const seen = this.look();
    this.took = Math.min(performance.now() - start, LONGEST_LOOK_MS);
    if (seen === this.seen) return;
    this.seen = seen;
    this.onChange();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  include({ root, filesRead }: Folder): void {
    const isHidden = (file: string): boolean =>
      path
        .relative(root, file)
        .split(path.sep)
        .some((name) => NOT_PART_OF_A_BOOK.test(name));
    this.hidden = [...filesRead].filter(isHidden).sort();
  }

  private repeat(): void {
    const next = (): void => {
      this.check();
      this.repeat();
    };
    this.timer = setTimeout(next, Math.max(SHORTEST_PAUSE_MS, PAUSE_FACTOR * this.took)).unref();
  }

  private look(): string {
    const stamps = this.hidden.map(stampOf);
    try {
      const isFolder = statSync(this.location).isDirectory();
      const folder = new Folder(isFolder ? this.location : path.dirname(this.location));
      stamps.push(...folder.files().map((name) => stampOf(path.join(folder.root, name))), ...folder.locked);
    } catch (error) {
      // A book that is one file is still followed in a folder that has too many others.
      stamps.push(messageOf(error), stampOf(this.location));
    }
    return stamps.join('\n');
  }
}
