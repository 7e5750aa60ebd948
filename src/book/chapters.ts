import { type Place, startOf } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import { Report } from '../diagnostics/report.js';
import type { Located } from '../schema/validate.js';
import { MANIFEST } from './conventions.js';
import type { Files, Source } from './files.js';
import { readSource } from './files.js';
import { namedByHandouts } from './handout-settings.js';
import { byFolders, inReadingOrder } from './outline/folders.js';
import { byNavigation, inGivenOrder } from './outline/navigation.js';
import { leavesOut, type Note, withDescendants } from './outline/note.js';
import { readSummary, type Summary } from './outline/summary.js';
import { published } from './outline/unpublished.js';
import { fileNamed, includedFile, MARKDOWN, nameFrom, tidyPath } from './paths.js';
import type { Settings } from './settings.js';

/** A group of chapters with a title page. */
export interface BookPart {
  title: string;
  art?: string;
  /** Its place in the list of chapters. */
  index: number;
  place: Place;
  paths: string[];
}

export interface Contents {
  /** The Markdown files, in order. Once a book is compiled, a chapter's children are its sections. */
  chapters: Note[];
  /** The author chose these files, so each is printed whole where it stands. */
  isListed?: boolean;
  /** Its shape is that of a brew, or of a site or a heap of notes, and was not made for these pages. */
  importedFrom?: 'brew' | 'notes';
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
      if (/\.hbs$/i.test(name))
        throw new Problem('bad-option', `${name} is a template, and a chapter is a Markdown file`, {
          hint: `to print a list with it, write ::each{of=NAME template=${name}} in a chapter`,
        });
      listed.add(name);
      return [readSource(folder, name)];
    }) ?? [];
  const pathsOf = (sources: Source[]): string[] => sources.map((source) => source.path);
  const front = settings.data.front.flatMap((typed, index) => read(typed, 'front', index));
  const rest = settings.data.chapters?.flatMap((entry, index) => {
    if (typeof entry === 'string') return read(entry, 'chapters', index);
    const own = entry.chapters.flatMap((typed, inner) => read(typed, 'chapters', index, 'chapters', inner));
    const place = settings.placeOf(['chapters', index]);
    parts.push({ title: entry.part, art: entry.art, index, place, paths: pathsOf(own) });
    return own;
  });
  if (rest) return { chapters: [...front, ...rest], isListed: true, front: pathsOf(front), parts };

  const taken = new Set([...listed, ...others().map((typed) => fileNamed(folder, typed))]);
  const sources = readUnlisted(folder, settings.data, taken, report);
  const summary = readSummary(folder, pathsOf(sources), report);
  if (summary) reportUnlisted(summary, sources, report);
  const shown = summary ? [] : published(sources, folder, report);
  const notes = summary?.notes ?? byNavigation(shown, report) ?? inGivenOrder(byFolders(shown, folder));
  const isFree = ({ path }: Note): boolean => !listed.has(path);
  const before = [...front, ...(summary?.front.filter(isFree) ?? [])];
  return {
    chapters: [...before, ...notes.filter(isFree)],
    isListed: Boolean(summary),
    front: pathsOf(before),
    parts,
  };
}

function reportUnlisted({ path, front, notes }: Summary, sources: readonly Source[], report: Report): void {
  const listed = withDescendants([...front, ...notes]);
  const paths = new Set([path, ...listed.map((note) => note.path)]);
  const embedded = new Set(
    sources.flatMap(({ text }) => text.match(/(?<=!\[\[)[^#|\]]+/g) ?? []).map(nameFrom),
  );
  const [first, ...rest] = sources.filter(
    (source) =>
      source.path.startsWith(path.replace(/[^/]*$/, '')) &&
      !paths.has(source.path) &&
      !embedded.has(nameFrom(source.path)),
  );
  if (!first) return;
  report.warn(
    startOf(first.file),
    'unlisted-file',
    leavesOut(path, 1 + rest.length),
    'list there each file that should be printed',
    {
      related: rest.slice(0, 10).map(({ file }) => ({ ...startOf(file), message: 'not listed' })),
    },
  );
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

const INCLUDE = /^[ \t>]*(?:::include\{[^}\n]*?\bfile=|\{\{ *#include +)(?:["'“]([^"'”\n]+)|([^\s}]+))/gim;

/** A file that another includes is no chapter. One that includes itself stays a chapter, so that this is reported. */
function includedBy(folder: Files, names: readonly string[]): Set<string> {
  const targets = new Map(
    names.map((name) => {
      const text = new Report().attempt(startOf(name), () => folder.text(name)) ?? '';
      const prose = /include/i.test(text) ? text.replace(/^(`{3,}|~{3,})[\s\S]*?^\1/gm, '') : '';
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
