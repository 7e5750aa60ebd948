import path from 'node:path';
import { z } from 'zod';
import type { Book } from '../book/load.js';
import { UsageError } from '../diagnostics/problem.js';
import type { LiveBook } from '../preview/live-book.js';
import type { Answers } from '../preview/server.js';
import { addAsset } from './files/assets.js';
import type { Disk } from './files/disk.js';
import { Organiser } from './files/organiser.js';
import { Removed } from './files/removed.js';
import { entriesOf } from './outline.js';
import { type EditorCalls, NEW_FILES } from './protocol.js';

const [text, nothing] = [z.string(), z.object({})];

const isAlone = ({ location, folder }: LiveBook): boolean => path.resolve(location) !== folder;

export function fileCalls(
  book: LiveBook,
  disk: Disk,
): Answers<
  Pick<
    EditorCalls,
    | 'outline'
    | 'read'
    | 'save'
    | 'setAside'
    | 'add'
    | 'addAsset'
    | 'rename'
    | 'move'
    | 'startPart'
    | 'remove'
    | 'restore'
  >
> {
  const removed = new Removed(disk);
  let listed: Book | undefined;
  const current = () => {
    book.follow();
    return book.loaded;
  };
  const organise = async <T>(change: (organiser: Organiser) => T, worksAlone = false): Promise<T> => {
    if (isAlone(book) && !worksAlone)
      throw new UsageError(
        'this book is one file',
        'to give it more, put it in a folder of its own, and edit that folder',
      );
    const result = change(new Organiser(disk, removed, await current()));
    book.follow();
    return result;
  };
  return {
    outline: [
      nothing,
      async () => {
        const loaded = await current();
        // While a YAML file is half typed, the list stays as it was.
        const isBroken = loaded.diagnostics.some(
          ({ file, severity, code }) =>
            severity === 'error' && /\.ya?ml$/i.test(file) && code !== 'missing-file',
        );
        if (!isBroken || !listed) listed = loaded;
        const inserts = [...(book.prepared?.context.report.inserts.values() ?? [])].flat();
        return {
          entries: entriesOf(
            { ...listed, folder: loaded.folder },
            isAlone(book),
            new Set(inserts.map((one) => one.path)),
          ),
          removed: removed.list(),
        };
      },
    ],
    read: [z.object({ path: text }), ({ path }) => disk.read(path)],
    save: [
      z.object({ path: text, text, base: text.nullable() }),
      ({ path, text, base }) => {
        const stored = disk.read(path);
        if (stored?.text === text) return { version: stored.version, revision: book.follow() };
        if ((stored?.version ?? null) !== base) return { changed: stored };
        return { version: disk.write(path, text), revision: book.follow() };
      },
    ],
    setAside: [
      z.object({ path: text, text }),
      ({ path, text }) => void removed.keep({ path, edits: [] }, text),
    ],
    add: [
      z.object({ kind: z.enum(NEW_FILES), title: text, text: text.optional() }),
      ({ kind, title, text }) => organise((files) => files.add(kind, title, text), kind === 'rules'),
    ],
    addAsset: [
      z.object({ name: text, base64: text }),
      ({ name, base64 }) => organise(() => addAsset(disk, name, Buffer.from(base64, 'base64')), true),
    ],
    rename: [
      z.object({ path: text, to: text }),
      ({ path, to }) => organise((files) => files.rename(path, to)),
    ],
    move: [
      z.object({ path: text, beside: text.optional(), after: z.boolean() }),
      ({ path, beside, after }) => organise((files) => files.move(path, beside, after)),
    ],
    startPart: [
      z.object({ path: text, title: text }),
      ({ path, title }) => organise((files) => files.startPart(path, title)),
    ],
    remove: [z.object({ path: text }), ({ path }) => organise((files) => files.remove(path))],
    restore: [z.object({ id: text }), ({ id }) => organise((files) => files.restore(id), true)],
  };
}
