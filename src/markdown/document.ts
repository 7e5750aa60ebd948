import type { Element, Root } from 'hast';
import type { Position } from 'unist';
import type { Edition } from '../book/editions.js';
import type { Source } from '../book/files.js';
import type { Settings } from '../book/settings.js';
import type { Place } from '../diagnostics/diagnostic.js';
import { placeBetween, startOf } from '../diagnostics/diagnostic.js';
import type { Insert } from '../diagnostics/inserts.js';
import type { Report } from '../diagnostics/report.js';
import type { Silence } from '../diagnostics/silence.js';
import type { Words } from '../locale/languages.js';
import type { Mention } from '../rules/mention.js';
import type { Rules } from '../rules/rules.js';
import type { ParseFile } from './parse/parse-file.js';

export interface Heading {
  node: Element;
  depth: number;
  text: string;
}

export interface Link {
  node: Element;
  /** As typed, so that linking can run again after another file has changed. */
  target: string;
  /** `path` is relative to the linking file; `name` is any file or heading of the book. */
  by: 'path' | 'name';
  /** With `alone`, it prints only the number. */
  withPage?: boolean | 'alone';
  /** The name of the item whose entry it leads to. */
  item?: string;
  /** The file that it is written in, if that is not the chapter's own. */
  from?: string;
  /** It leads to where a passage is embedded. */
  isMoved?: boolean;
  place: Place;
}

export interface IndexEntry {
  node: Element;
  term: string;
  sub?: string;
  see?: string;
  place: Place;
}

/** What a link can name in one of the files that a chapter takes in. */
export interface InnerFile {
  path: string;
  /** Its first element. */
  start: Element;
  anchors: Map<string, Element>;
  isPassage?: boolean;
}

/** The Markdown files that an embed can name. */
export interface Notes {
  /** An empty name is the file `from` itself. */
  find(name: string, from: string): Source | undefined;
  /** Whether it is a chapter or a section. */
  isPrinted(path: string): boolean;
}

/** One Markdown file, resolved against the rules. */
export interface Document extends Source {
  tree: Root;
  headings: Heading[];
  /** The link targets in this file, by name. */
  anchors: Map<string, Element>;
  inner: Map<string, InnerFile>;
  /** Other paths that lead to it. */
  aliases?: string[];
  links: Link[];
  index: IndexEntry[];
  mentions: Mention[];
  silences: Silence[];
  /** The text that it takes from other files. */
  inserts: Insert[];
}

/** What resolving a document needs from the book around it. */
export interface BookContext {
  /** Absent if the rules are broken, which is reported once and not at every number. */
  rules?: Rules;
  report: Report;
  language: string;
  words: Words;
  smartPunctuation: boolean;
  /** Embeds a picture that the file `from` names, and returns its address in the output. */
  embed(target: string, from: string): string;
  parse: ParseFile;
  dialect?: Settings['dialect'];
  edition?: Edition;
  /** Reads a file that the file `from` names. */
  read(target: string, from: string): Source;
  notes: Notes;
  handouts: Settings['handouts'];
}

export const placeOf = ({ file }: Pick<Source, 'file'>, { position }: { position?: Position }): Place =>
  position ? placeBetween(file, position.start, position.end) : startOf(file);
