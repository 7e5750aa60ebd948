import { existsSync, statSync } from 'node:fs';
import { isSameName, SETTINGS } from '../book/conventions.js';
import { Folder } from '../book/folder.js';
import { MARKDOWN } from '../book/paths.js';
import { startBook } from '../commands/init.js';
import type { Disk } from './files/disk.js';
import { editYaml } from './files/yaml-edits.js';
import type { EditorCalls } from './protocol.js';

const FIRST_CHAPTER = 'introduction.md';

/** Whether there is no book here yet. There may be art or spreadsheets. */
export function isEmptyFolder(location: string): boolean {
  if (!existsSync(location)) return !MARKDOWN.test(location);
  return (
    statSync(location).isDirectory() &&
    !new Folder(location).files().some((name) => MARKDOWN.test(name) || isSameName(name, SETTINGS))
  );
}

export function startWith(
  disk: Disk,
  { title, theme, paper, empty }: Parameters<EditorCalls['start']>[0],
): void {
  for (const folder of ['data', 'handouts/characters']) disk.inside(folder);
  if (empty) {
    for (const name of [SETTINGS, FIRST_CHAPTER]) disk.vacant(name);
    disk.write(FIRST_CHAPTER, '# Introduction\n\n');
  } else startBook(disk.folder);
  const usual = `title: My game\npaper: a5\ntheme: classic\nsmart-punctuation: true\nchapters:\n  - ${FIRST_CHAPTER}\n`;
  const text = editYaml(SETTINGS, disk.read(SETTINGS)?.text ?? usual, (document) => {
    // The starter's colours were chosen for its own theme.
    if (theme !== document.get('theme')) document.delete('colours');
    for (const [key, value] of Object.entries({ title: title.trim(), theme, paper }))
      if (value) document.set(key, value);
  });
  disk.write(SETTINGS, text);
}
