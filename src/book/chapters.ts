import path from 'node:path';
import { startOf } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import type { Located } from '../schema/validate.js';
import { MANIFEST } from './conventions.js';
import type { Files, Source } from './files.js';
import { readSource } from './files.js';
import type { Settings } from './settings.js';

export const MARKDOWN = /\.(md|markdown)$/i;

export const tidyPath = (typed: string): string => path.posix.normalize(typed.replaceAll('\\', '/'));

const OPENS_FOLDER = /(^|\/)(readme|_?index)\.\w+$/i;
const ABOUT_THE_PROJECT = /^(licen[cs]e|copying|changelog|contributing|code.of.conduct)\b[^/]*$/i;

/** Sorts chapters: a README comes first in its folder, and a licence or changelog comes last in the book. */
function inReadingOrder(names: string[]): string[] {
  const rank = (name: string, index: number): number => {
    if (ABOUT_THE_PROJECT.test(name)) return names.length;
    if (!OPENS_FOLDER.test(name)) return index;
    const folder = name.replace(/[^/]*$/, '');
    // Just before the folder's first file, and the README of an outer folder before that of an inner one.
    return names.findIndex((other) => other.startsWith(folder)) - 1 / (2 + folder.length);
  };
  const ranked = names.map((name, index) => ({ name, rank: rank(name, index) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ name }) => name);
}

const fileNamed = (folder: Files, typed: string): string =>
  folder.spelt(tidyPath(folder.has(tidyPath(`${typed}.md`)) ? `${typed}.md` : typed));

/** Gives every Markdown file in order, and the paths of those at its start that are front matter. */
export function readChapters(
  folder: Files,
  settings: Located<Settings>,
  report: Report,
): { chapters: Source[]; front: string[] } {
  const listed = new Set<string>();
  const readList = (key: 'front' | 'chapters'): Source[] | undefined =>
    settings.data[key]?.flatMap(
      (typed, index) =>
        report.attempt(settings.placeOf([key, index]), () => {
          const name = fileNamed(folder, typed);
          if (listed.has(name))
            throw new Problem('duplicate-name', `${name} is listed twice`, {
              hint: `remove one from ${key}`,
            });
          listed.add(name);
          return readSource(folder, name);
        }) ?? [],
    );
  const front = readList('front') ?? [];
  const rest = readList('chapters') ?? readUnlisted(folder, settings.data, listed, report);
  return { chapters: [...front, ...rest], front: front.map((source) => source.path) };
}

function readUnlisted(folder: Files, { handouts }: Settings, listed: Set<string>, report: Report): Source[] {
  const ofHandouts = Object.values(handouts)
    .flatMap((handout) => Object.values(handout).flat())
    .map((name) => folder.spelt(tidyPath(String(name))));
  // Errata that a build wrote inside the book's folder are no part of the book.
  const isOutput = (name: string): boolean =>
    /-errata\.md$/.test(name) && folder.has(name.replace(/[^/]*$/, MANIFEST));
  const names = folder
    .files()
    .filter((name) => !isOutput(name))
    .filter(
      (name) => MARKDOWN.test(name) && !/^(handouts|templates)\//.test(name) && !ofHandouts.includes(name),
    );
  if (names.length === 0 && Object.keys(handouts).length === 0) {
    throw new Problem('empty-book', 'this folder has no Markdown files', {
      hint: 'add a .md file, or start a book with "rulepress init DIR"',
    });
  }
  return inReadingOrder(names.filter((name) => !listed.has(name))).flatMap(
    (name) => report.attempt(startOf(folder.shown(name)), () => readSource(folder, name)) ?? [],
  );
}
