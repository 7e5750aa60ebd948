// A removed file is kept in a hidden folder of the book, with what book.yaml and rules.yaml said of it.
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { UsageError } from '../../diagnostics/problem.js';
import { type Disk, moveFile, writeWhole } from './disk.js';

const HIDDEN = '.rulepress';
const REMOVED = `${HIDDEN}/removed`;

const noteShape = z.object({
  path: z.string(),
  edits: z.array(z.object({ path: z.string(), before: z.string(), after: z.string() })),
});

export type Removal = z.infer<typeof noteShape>;
export type Edit = Removal['edits'][number];

export class Removed {
  constructor(private readonly disk: Disk) {}

  /** The latest first. */
  list(): { id: string; path: string }[] {
    const folder = `${this.disk.folder}/${REMOVED}`;
    const ids = existsSync(folder) ? readdirSync(folder) : [];
    return ids
      .sort()
      .reverse()
      .flatMap((id) => {
        try {
          return { id, path: this.noteOf(id).path };
        } catch {
          // It is something else that has been put in the folder.
          return [];
        }
      });
  }

  /** Moves a file here, or keeps a copy of it. Gives its id. */
  keep(removal: Removal, how: 'move' | 'copy'): string {
    const id = `${new Date().toISOString().replace(/\D/g, '')}-${randomBytes(2).toString('hex')}`;
    const [file, kept] = [this.disk.changeable(removal.path), this.fileOf(id, removal)];
    writeWhole(this.disk.inside(`${HIDDEN}/.gitignore`), '*\n');
    writeWhole(this.disk.inside(`${REMOVED}/${id}/.removal.json`), JSON.stringify(removal));
    if (how === 'move') moveFile(file, kept);
    else writeWhole(kept, readFileSync(file));
    return id;
  }

  noteOf(id: string): Removal {
    const file = /^[\da-f-]+$/.test(id) && this.disk.inside(`${REMOVED}/${id}/.removal.json`);
    if (!file || !existsSync(file)) throw new UsageError('that file is no longer among the removed ones');
    return noteShape.parse(JSON.parse(readFileSync(file, 'utf8')));
  }

  putBack(id: string, path: string): void {
    this.disk.changeable(path);
    moveFile(this.fileOf(id, this.noteOf(id)), this.disk.vacant(path));
    rmSync(this.disk.inside(`${REMOVED}/${id}`), { recursive: true });
  }

  private fileOf(id: string, { path }: Removal): string {
    return `${this.disk.inside(`${REMOVED}/${id}`)}/${path.replace(/.*[/\\]/, '')}`;
  }
}
