import path from 'node:path';
import { startOf } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import type { Located } from '../rules/source.js';
import type { Folder } from './folder.js';
import type { Settings } from './settings.js';

export interface ChapterFile {
  /** From the book's folder. */
  path: string;
  /** As messages show it. */
  file: string;
  text: string;
}

export const MARKDOWN = /\.(md|markdown)$/i;

export const readMarkdown = (folder: Folder, name: string): ChapterFile => ({
  path: name,
  file: folder.shown(name),
  text: folder.text(name),
});

export const tidyPath = (typed: string): string => path.posix.normalize(typed.replaceAll('\\', '/'));

export function readChapters(folder: Folder, settings: Located<Settings>, report: Report): ChapterFile[] {
  const { chapters, handouts } = settings.data;
  if (chapters) {
    return chapters.flatMap((typed, index) => {
      const name = tidyPath(folder.has(`${typed}.md`) ? `${typed}.md` : typed);
      return report.attempt(settings.placeOf(['chapters', index]), () => readMarkdown(folder, name)) ?? [];
    });
  }
  const ofHandouts = Object.values(handouts)
    .flatMap((handout) => Object.values(handout).flat())
    .map((name) => tidyPath(String(name)));
  const names = folder
    .files()
    .filter(
      (name) => MARKDOWN.test(name) && !/^(handouts|templates)\//.test(name) && !ofHandouts.includes(name),
    );
  if (names.length === 0 && Object.keys(handouts).length === 0) {
    throw new Problem('empty-book', 'this folder has no Markdown files', {
      hint: 'add a .md file, or start a book with "rulepress init DIR"',
    });
  }
  return names.flatMap(
    (name) => report.attempt(startOf(folder.shown(name)), () => readMarkdown(folder, name)) ?? [],
  );
}
