// SUMMARY.md, in which mdBook and GitBook list a book's files.
import { dirname, join } from 'pathe';
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { decodeAddress, type Files, readSource } from '../files.js';
import { frontMatterLength } from '../front-matter.js';
import { fileNamed, MARKDOWN, tidyPath } from '../paths.js';
import type { Note } from './note.js';

interface Line {
  kind: 'heading' | 'item' | 'link' | 'prose';
  indent: number;
  title: string;
  /** Empty for a draft, which has no file yet. */
  target: string;
  place: Place;
}

export interface Summary {
  path: string;
  front: Note[];
  notes: Note[];
}

const NAME = /(^|\/)(summary|_sidebar)\.md$/i;
const LINK = /^\[(.*)\]\(\s*<?(.*?)>?(?:\s+"[^"]*")?\s*\)$/;
const WIKI_LINK = /^\[\[([^|\]]+)(?:\|(.*))?\]\]$/;
const MAX_DEPTH = 20;

function lineOf(typed: string, place: Place): Line {
  const [, indent = '', mark, rest = ''] = /^(\s*)(?:(#+|[-*+]|\d+[.)])\s+)?(.*)/.exec(typed.trimEnd()) ?? [];
  const words = rest.slice(0, 1_000).replace(/\s*<a [^>]*><\/a>$|\s+#+$/, '');
  const wiki = WIKI_LINK.exec(words);
  const [, label = words, target] = wiki ? ['', wiki[2] ?? '', wiki[1]] : (LINK.exec(words) ?? []);
  return {
    kind: mark?.startsWith('#') ? 'heading' : mark ? 'item' : target === undefined ? 'prose' : 'link',
    indent: indent.replaceAll('\t', '    ').length,
    title: label.replace(/\\(.)|[*`]|\b_|_\b/g, '$1'),
    target: decodeAddress(target ?? '').replace(/#.*/, ''),
    place,
  };
}

function linesOf(folder: Files, path: string): Line[] {
  const text = folder.text(path);
  const blank = (hidden: string): string => hidden.replace(/./g, '');
  const head = frontMatterLength(text);
  return (blank(text.slice(0, head)) + text.slice(head).replace(/<!--[\s\S]*?(-->|$)/g, blank))
    .split('\n')
    .flatMap((typed, index) =>
      /[^\s*_-]/.test(typed) ? lineOf(typed, { file: folder.shown(path), line: index + 1, column: 1 }) : [],
    );
}

/** A chapter may be called Summary too. That one has more prose and plain items than links to files. */
function isOutline(lines: readonly Line[]): boolean {
  const body = lines.filter(({ kind }) => kind !== 'heading');
  return 2 * body.filter(({ target }) => target !== '' && !isAddress(target)).length > body.length;
}

const isAddress = (target: string): boolean => /^[a-z][\w+.-]+:/i.test(target);

export function readSummary(folder: Files, names: readonly string[], report: Report): Summary | undefined {
  const path = names.filter((name) => NAME.test(name)).sort((a, b) => a.length - b.length)[0];
  if (!path || (!/^((src|docs?|book)\/)?[^/]+$/i.test(path) && !folder.has('book.toml'))) return undefined;
  const lines = linesOf(folder, path);
  if (!isOutline(lines)) return undefined;
  const [front, notes, taken] = [[] as Note[], [] as Note[], new Set<string>()];

  function noteFor({ title, target, place }: Line): Note | undefined {
    if (isAddress(target)) {
      const hint = 'put the link in a chapter, or remove it';
      report.warn(place, 'other-dialect', `"${title}" is a web address and no file, so it is left out`, hint);
      return undefined;
    }
    if (target === '') return { path: `${path}/${place.line}/`, file: place.file, text: '', title };
    const typed = join(dirname(path as string), tidyPath(target));
    const name = fileNamed(folder, typed.replace(/\/$/, '/README.md'));
    if (!MARKDOWN.test(name) && folder.has(name))
      throw new Problem('bad-option', `${name} is not a Markdown file`, { hint: 'remove it from this list' });
    // A second line for a file leads to one of its headings.
    if (taken.has(name)) return undefined;
    taken.add(name);
    return { ...readSource(folder, name), title: title || undefined };
  }

  let part: Note[] = notes;
  let open: { indent: number; note: Note }[] = [];
  const firstItem = lines.findIndex(({ kind }) => kind === 'item');
  for (const [index, line] of lines.entries()) {
    const { kind, indent, place } = line;
    if (kind === 'prose') {
      report.warn(
        place,
        'other-dialect',
        'this line names no file, so it is left out',
        'move it to a chapter',
      );
      continue;
    }
    // The first heading is the list's own title.
    if (kind === 'heading' && index === 0) continue;
    const note = report.attempt(place, () => noteFor(line));
    open = kind === 'item' ? open.filter((outer) => outer.indent < indent).slice(0, MAX_DEPTH) : [];
    if (!note) continue;
    if (kind === 'heading') {
      part = [];
      notes.push({ ...note, nesting: 'part', children: part });
    } else if (kind === 'item') {
      (open.at(-1)?.note.children ?? part).push(Object.assign(note, { nesting: 'list', children: [] }));
      open.push({ indent, note });
    } else if (notes.length === 0 && index < firstItem) front.push(note);
    else (firstItem < 0 ? part : notes).push(note);
  }
  return { path, front, notes };
}
