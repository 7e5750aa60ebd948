// What `rulepress edit` answers, besides all that the preview does.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { inPackage } from '../book/built-in.js';
import { PAPERS } from '../book/measures.js';
import { THEMES } from '../book/settings.js';
import type { LiveBook } from '../preview/live-book.js';
import type { Answers, Site } from '../preview/server.js';
import { filesOfPage, previewSite } from '../preview/site.js';
import type { PreviewCalls } from '../preview/view.js';
import { Builds } from './builds.js';
import { fileCalls } from './file-calls.js';
import { Disk } from './files/disk.js';
import { kindOf } from './kinds.js';
import { BUILDS, type EditorCalls, type EditorState } from './protocol.js';
import { isEmptyFolder, startWith } from './starter.js';
import { textCalls } from './text-calls.js';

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
        title: z.string(),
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
