import { startOf } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import { Report } from '../diagnostics/report.js';
import type { Located } from '../schema/validate.js';
import { MANIFEST } from './conventions.js';
import type { Files, Source } from './files.js';
import { readSource } from './files.js';
import { namedByHandouts } from './handout-settings.js';
import { fileNamed, includedFile, MARKDOWN, tidyPath } from './paths.js';
import type { Settings } from './settings.js';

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

/** A group of chapters with a title page. */
export interface BookPart {
  title: string;
  art?: string;
  /** Its place in the list of chapters. */
  index: number;
  paths: string[];
}

export interface Contents {
  /** Every Markdown file, in order. */
  chapters: Source[];
  /** The paths of those that come before the contents. */
  front: string[];
  parts: BookPart[];
}

/** `others` gives files that are no chapters unless they are listed. */
export function readChapters(
  folder: Files,
  settings: Located<Settings>,
  others: () => string[],
  report: Report,
): Contents {
  const [listed, parts] = [new Set<string>(), [] as BookPart[]];
  const read = (typed: string, ...at: (string | number)[]): Source[] =>
    report.attempt(settings.placeOf(at), () => {
      const name = fileNamed(folder, typed);
      if (listed.has(name))
        throw new Problem('duplicate-name', `${name} is listed twice`, { hint: `remove one from ${at[0]}` });
      listed.add(name);
      return [readSource(folder, name)];
    }) ?? [];
  const pathsOf = (sources: Source[]): string[] => sources.map((source) => source.path);
  const front = settings.data.front.flatMap((typed, index) => read(typed, 'front', index));
  const rest = settings.data.chapters?.flatMap((entry, index) => {
    if (typeof entry === 'string') return read(entry, 'chapters', index);
    const own = entry.chapters.flatMap((typed, inner) => read(typed, 'chapters', index, 'chapters', inner));
    parts.push({ title: entry.part, art: entry.art, index, paths: pathsOf(own) });
    return own;
  });
  const chapters = [
    ...front,
    ...(rest ??
      readUnlisted(
        folder,
        settings.data,
        new Set([...listed, ...others().map((typed) => fileNamed(folder, typed))]),
        report,
      )),
  ];
  return { chapters, front: pathsOf(front), parts };
}

function readUnlisted(
  folder: Files,
  { handouts, theme, editions = {} }: Settings,
  listed: Set<string>,
  report: Report,
): Source[] {
  const ofHandouts = [handouts, ...Object.values(editions).map((edition) => edition.handouts)]
    .flatMap(namedByHandouts)
    .map((name) => folder.spelt(tidyPath(name)));
  // Errata that a build wrote inside the book's folder are no part of the book.
  const isOutput = (name: string): boolean =>
    /-errata\.md$/.test(name) && folder.has(name.replace(/[^/]*$/, MANIFEST));
  // Nor are the notes and licences that come with a theme.
  const themeFolder = folder.spelt(tidyPath(`${theme}/theme.css`)).slice(0, -'theme.css'.length);
  const isOfTheme = (name: string): boolean =>
    themeFolder !== '' && name.startsWith(themeFolder) && folder.has(`${themeFolder}theme.css`);
  const names = folder
    .files()
    .filter((name) => !isOutput(name) && !isOfTheme(name))
    .filter(
      (name) => MARKDOWN.test(name) && !/^(handouts|templates)\//.test(name) && !ofHandouts.includes(name),
    );
  if (names.length === 0 && Object.keys(handouts).length === 0) {
    throw new Problem('empty-book', 'this folder has no Markdown files', {
      hint: 'add a .md file, or start a book with "rulepress init DIR"',
    });
  }
  const sources = inReadingOrder(names.filter((name) => !listed.has(name))).flatMap(
    (name) => report.attempt(startOf(folder.shown(name)), () => readSource(folder, name)) ?? [],
  );
  const included = includedBy(
    folder,
    folder.files().filter((name) => MARKDOWN.test(name)),
  );
  return sources.filter((source) => !included.has(source.path));
}

const INCLUDE = /^[ \t>]*::include\{[^}\n]*?\bfile=(?:["'“]([^"'”\n]+)|([^\s}]+))/gim;

/** A file that another includes is no chapter. One that includes itself stays a chapter, so that this is reported. */
function includedBy(folder: Files, names: readonly string[]): Set<string> {
  const targets = new Map(
    names.map((name) => {
      const text = new Report().attempt(startOf(name), () => folder.text(name)) ?? '';
      const prose = text.includes('::') ? text.replace(/^(`{3,}|~{3,})[\s\S]*?^\1/gm, '') : '';
      return [
        name,
        [...prose.matchAll(INCLUDE)].map(([, quoted, bare = '']) =>
          includedFile(folder, quoted ?? bare, name),
        ),
      ];
    }),
  );
  const all = new Set([...targets.values()].flat());
  const reached = new Set(names.filter((name) => !all.has(name)));
  for (const name of reached) for (const target of targets.get(name) ?? []) reached.add(target);
  return new Set([...all].filter((name) => reached.has(name)));
}
