// What `rulepress edit` answers, besides all that the preview does.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { inPackage } from '../book/built-in.js';
import { shown } from '../book/folder.js';
import type { Book } from '../book/load.js';
import { PAPERS } from '../book/measures.js';
import { THEMES } from '../book/settings.js';
import type { Place } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/problem.js';
import { BOOK } from '../formats/print/page-map.js';
import type { LiveBook } from '../preview/live-book.js';
import { pathIn } from '../preview/problems.js';
import type { Answers, Site } from '../preview/server.js';
import { filesOfPage, previewSite, spotShape } from '../preview/site.js';
import { sourceOf, spotOf } from '../preview/source-map.js';
import type { PreviewCalls } from '../preview/view.js';
import { iconsLike } from '../render/symbols/icon-set.js';
import { Builds } from './builds.js';
import { addAsset } from './files/assets.js';
import { Disk } from './files/disk.js';
import { Organiser } from './files/organiser.js';
import { Removed } from './files/removed.js';
import { factsAt, helpFor } from './help.js';
import { kindOf } from './kinds.js';
import { entriesOf } from './outline.js';
import { BUILDS, type EditorCalls, type EditorState, NEW_FILES } from './protocol.js';
import { isEmptyFolder, startWith } from './starter.js';

type Calls<Names extends keyof EditorCalls> = Answers<Pick<EditorCalls, Names>>;

const MAX_ICONS = 60;
const [text, nothing] = [z.string(), z.object({})];
const placeShape = z.object({ file: text, line: z.int(), column: z.int() });

const isAlone = ({ location, folder }: LiveBook): boolean => path.resolve(location) !== folder;

function fileCalls(
  book: LiveBook,
  disk: Disk,
): Calls<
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

function textCalls(book: LiveBook): Calls<'help' | 'icons' | 'factsAt' | 'sourceOf' | 'spotOf'> {
  const asShown = (place: Place): Place => ({ ...place, file: shown(path.resolve(book.folder, place.file)) });
  return {
    help: [nothing, () => helpFor(book.withRules)],
    icons: [
      z.object({ typed: text.max(100) }),
      ({ typed }) => iconsLike(typed.toLowerCase()).slice(0, MAX_ICONS),
    ],
    factsAt: [
      placeShape,
      (place) =>
        book.checked.then(
          (prepared) => factsAt(prepared, asShown(place)),
          () => undefined,
        ),
    ],
    sourceOf: [
      z.object({ view: text, spot: spotShape }),
      ({ view, spot }) => {
        const printed = book.printed.get(view);
        const part = printed?.parts.find(({ name }) => name === spot.run);
        const found = part && sourceOf(part, spot);
        // The cover, and whatever a built-in template prints, are set in book.yaml.
        const isOwn = found && !/^\.\.\/|^node_modules\//.test(pathIn(book.folder, found.file));
        const place = isOwn
          ? found
          : book.prepared?.book.settings.placeOf(printed?.name === BOOK ? ['title'] : ['handouts', view]);
        return place && { ...place, file: pathIn(book.folder, place.file) };
      },
    ],
    spotOf: [
      z.object({ view: text, place: placeShape }),
      ({ view: first, place }) => {
        for (const view of new Set([first, ...book.printed.keys()])) {
          const printed = book.printed.get(view);
          const spot = printed && spotOf(printed.parts, asShown(place));
          if (spot) return { view, spot };
        }
        return undefined;
      },
    ],
  };
}

export function editorSite(book: LiveBook, onChange: () => void): Site {
  const [disk, preview] = [new Disk(book.folder), previewSite(book)];
  const builds = new Builds(book, disk, onChange);
  // Once there has been a book, a folder that loses it is a fault and no fresh start.
  let isNew = true;
  const calls: Answers<Omit<EditorCalls, keyof PreviewCalls>> = {
    ...fileCalls(book, disk),
    ...textCalls(book),
    start: [
      z.object({
        title: text,
        theme: z.enum(THEMES),
        paper: z.enum(Object.keys(PAPERS)),
        empty: z.boolean().optional(),
      }),
      (chosen) => {
        startWith(disk, chosen);
        book.follow();
      },
    ],
    build: [z.object({ kind: z.enum(BUILDS) }), ({ kind }) => builds.start(kind)],
  };
  return {
    token: randomBytes(18).toString('base64url'),
    files: {
      ...filesOfPage('editor'),
      ...Object.fromEntries(
        ['book', 'rules'].map((name) => [`/schemas/${name}.json`, inPackage(`schemas/${name}.json`)]),
      ),
      ...Object.fromEntries(
        THEMES.map((name) => [`/themes/${name}.webp`, inPackage(`docs/pictures/theme-${name}.webp`)]),
      ),
    },
    downloads: {
      ...preview.downloads,
      built: (name) => builds.download(name),
      picture: (name) =>
        kindOf(name) === 'picture'
          ? { bytes: readFileSync(disk.locate(name)), saveAs: path.basename(name) }
          : undefined,
    },
    calls: { ...preview.calls, ...calls },
    state: (): EditorState => {
      isNew &&= isEmptyFolder(book.location);
      return { ...book.state, folder: book.folder, starter: isNew ? THEMES : undefined, build: builds.state };
    },
  };
}
