// What the editor's page and its server say to each other. A path is always from the book's folder.
import type { Place } from '../diagnostics/diagnostic.js';
import type { PreviewCalls, PreviewState, Problems, Spot } from '../preview/view.js';

/** A text file as it is on disk, with its line ends made plain. */
export interface Stored {
  text: string;
  /** Differs whenever the bytes do. */
  version: string;
  /** Why it cannot be changed here, if it cannot. */
  locked?: string;
}

export type Saved =
  | { version: string; revision: number }
  /** The file is no longer as it was read. It is null if it has gone. */
  | { changed: Stored | null };

export const GROUPS = ['chapters', 'rules', 'data', 'handouts', 'pictures', 'other'] as const;
export type Group = (typeof GROUPS)[number];

export interface Entry {
  path: string;
  group: Group;
  /** The part of the book that it is in. */
  part?: string;
  /** Whether book.yaml or rules.yaml gives it a place in an order. */
  movable: boolean;
  /** It is a Markdown file that the book does not print. */
  unused?: boolean;
}

export interface Outline {
  entries: Entry[];
  /** The latest first. */
  removed: { id: string; path: string; time: number }[];
}

export const NEW_FILES = [
  'chapter',
  'data',
  'page',
  'sheet',
  'cards',
  'styles',
  'rules',
  'settings',
] as const;
export type NewFile = (typeof NEW_FILES)[number];

export const BUILDS = ['book', 'kit', 'release', 'booklet', 'press'] as const;
export type BuildKind = (typeof BUILDS)[number];

export interface BuildState {
  kind: BuildKind;
  /** What it is doing. Absent once it has ended. */
  step?: string;
  /** The revision of the book's files that it started from. */
  revision: number;
  folder: string;
  files: { name: string; bytes: number }[];
  problems?: Problems;
}

export interface EditorState extends PreviewState {
  /** The whole path of the book's folder. */
  folder: string;
  /** The themes to start in, while there is no book yet. */
  starter?: readonly string[];
  build?: BuildState;
}

export interface DirectiveHelp {
  name: string;
  colons: number;
  summary: string;
  /** What follows its name, as a snippet of CodeMirror's. */
  snippet: string;
  options: string[];
}

export interface NameHelp {
  name: string;
  /** A value's text, or what kind of thing it is. */
  detail: string;
  /** A collection is a list whose items have fields. A roll is a whole mechanic, and a result is one of its fields. */
  kind: 'value' | 'list' | 'collection' | 'roll' | 'result';
  inputs: { name: string; domain: string; values: string[] }[];
  fields?: string[];
}

/** All that can be completed or inserted. */
export interface Help {
  directives: DirectiveHelp[];
  names: NameHelp[];
  /** The values that some options take. */
  choices: Record<string, string[]>;
  /** The rolls, each with directives that print it. */
  odds: { name: string; table: string; chart?: string }[];
}

export interface EditorCalls extends PreviewCalls {
  start(asked: { title: string; theme: string; paper: string; empty?: boolean }): void;
  outline(asked: object): Outline;
  read(asked: { path: string }): Stored | null;
  /** `base` is the version that the text was typed over, or null for a file that is not there. */
  save(asked: { path: string; text: string; base: string | null }): Saved;
  /** Keeps a version that is being given up among the removed files. */
  setAside(asked: { path: string; text: string }): void;
  /** Gives its path, and the name that the book knows it by. `text` is that of a file that was dropped. */
  add(asked: { kind: NewFile; title: string; text?: string }): { path: string; name: string; note?: string };
  /** Gives the path of the picture or font. */
  addAsset(asked: { name: string; base64: string }): string;
  /** Gives the new path. */
  rename(asked: { path: string; to: string }): string;
  /** With no `beside`, a file becomes the last chapter. With itself, a chapter leaves its part. */
  move(asked: { path: string; beside?: string; after: boolean }): void;
  startPart(asked: { path: string; title: string }): void;
  /** Gives the id to restore it by. A note is what to tell the author. */
  remove(asked: { path: string }): { id: string; note: string };
  restore(asked: { id: string }): { path: string; note: string };
  help(asked: object): Help;
  icons(asked: { typed: string }): { name: string; path: string }[];
  /** The facts that are printed or checked at a place. */
  factsAt(asked: Place): { facts: { name: string; text: string; exact: string }[]; more: number } | undefined;
  sourceOf(asked: { view: string; spot: Spot }): Place | undefined;
  spotOf(asked: { view: string; place: Place }): { view: string; spot: Spot } | undefined;
  build(asked: { kind: BuildKind }): void;
}
