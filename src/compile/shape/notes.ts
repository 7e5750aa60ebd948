import { readSource, type Source } from '../../book/files.js';
import type { Book } from '../../book/load.js';
import { withDescendants } from '../../book/outline/note.js';
import { ByPath, MARKDOWN } from '../../book/paths.js';
import type { Notes } from '../../markdown/document.js';

/** The folder is listed only when an embed asks, since a book of one file may stand in a very large one. */
export function notesOf({ folder, chapters }: Book): Notes {
  const printed = new Set(withDescendants(chapters).map(({ path }) => path));
  const read = new Map<string, Source>();
  let byPath: ByPath<string> | undefined;
  return {
    find(name, from) {
      if (!byPath) {
        byPath = new ByPath();
        for (const path of folder.files()) if (MARKDOWN.test(path)) byPath.add(path, path);
      }
      const path = name === '' ? from : byPath.find(name, from, true);
      if (!path || !MARKDOWN.test(path)) return undefined;
      if (!read.has(path)) read.set(path, readSource(folder, path));
      return read.get(path);
    },
    isPrinted: (path) => printed.has(path),
  };
}
