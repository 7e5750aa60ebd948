import { existsSync, statSync } from 'node:fs';
import { isSameName, SETTINGS } from '../book/conventions.js';
import { Folder } from '../book/folder.js';
import { MARKDOWN } from '../book/paths.js';
import { startBook } from '../commands/init.js';
import type { Disk } from './files/disk.js';
import { editYaml } from './files/yaml-edits.js';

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
  { title, theme, paper }: Record<'title' | 'theme' | 'paper', string>,
): void {
  for (const folder of ['data', 'handouts/characters']) disk.inside(folder);
  startBook(disk.folder);
  const text = editYaml(SETTINGS, disk.read(SETTINGS)?.text ?? '', (document) => {
    // The starter's colours were chosen for its own theme.
    if (theme !== document.get('theme')) document.delete('colours');
    for (const [key, value] of Object.entries({ title: title.trim(), theme, paper }))
      if (value) document.set(key, value);
  });
  disk.write(SETTINGS, text);
}
