// A removed file is kept in a hidden folder of the book, with what book.yaml and rules.yaml said of it.
import { randomBytes } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { z } from 'zod';
import { UsageError } from '../../diagnostics/problem.js';
import { kindOf } from '../kinds.js';
import type { Outline } from '../protocol.js';
import { type Disk, moveFile, writeWhole } from './disk.js';

const HIDDEN = '.rulepress';
const REMOVED = `${HIDDEN}/removed`;

const MAX_HISTORY = 50;

const noteShape = z.object({
  path: z.string(),
  edits: z.array(z.object({ path: z.string(), before: z.string(), after: z.string() })),
});

export type Removal = z.infer<typeof noteShape>;
export type Edit = Removal['edits'][number];

export class Removed {
  constructor(private readonly disk: Disk) {}

  /** The latest first. */
  list(): Outline['removed'] {
    return this.notes()
      .filter(({ id, note }) => lstatSync(this.fileOf(id, note), { throwIfNoEntry: false }))
      .map(({ id, note }) => ({ id, path: note.path, time: Number.parseInt(id, 10) }));
  }

  /** What book.yaml or rules.yaml said before each of the last removals, also those that were undone. */
  earlierTextsOf(path: string): string[] {
    const edits = this.notes().flatMap(({ note }) => note.edits.filter((edit) => edit.path === path));
    return edits.slice(0, MAX_HISTORY).map(({ before }) => before);
  }

  /** Moves a file here, or else keeps `text` under its name. Gives its id. */
  keep(removal: Removal, text?: string): string {
    const id = `${Date.now()}-${randomBytes(2).toString('hex')}`;
    const [file, kept] = [this.disk.changeable(removal.path), this.fileOf(id, removal)];
    if (text !== undefined && kindOf(removal.path) !== 'text')
      throw new UsageError(`${removal.path} is not a text file of the book`);
    writeWhole(this.disk.inside(`${HIDDEN}/.gitignore`), '*\n');
    writeWhole(this.disk.inside(`${REMOVED}/${id}/.removal.json`), JSON.stringify(removal));
    if (text === undefined) moveFile(file, kept);
    else writeWhole(kept, text);
    return id;
  }

  noteOf(id: string): Removal {
    const file = /^[\da-f-]+$/.test(id) && this.disk.inside(`${REMOVED}/${id}/.removal.json`);
    if (!file || !existsSync(file)) throw new UsageError('that file is no longer among the removed ones');
    return noteShape.parse(JSON.parse(readFileSync(file, 'utf8')));
  }

  putBack(id: string, path: string): void {
    if (!this.list().some((one) => one.id === id))
      throw new UsageError('that file has been put back already');
    moveFile(this.fileOf(id, this.noteOf(id)), this.disk.changeable(path));
  }

  private notes(): { id: string; note: Removal }[] {
    const folder = `${this.disk.folder}/${REMOVED}`;
    const ids = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
    return ids.flatMap((id) => {
      try {
        return { id, note: this.noteOf(id) };
      } catch {
        // It is something else that has been put in the folder.
        return [];
      }
    });
  }

  private fileOf(id: string, { path }: Removal): string {
    return `${this.disk.inside(`${REMOVED}/${id}`)}/${path.replace(/.*[/\\]/, '')}`;
  }
}
