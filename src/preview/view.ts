import type { Diagnostic } from '../diagnostics/diagnostic.js';
import type { Bookmark } from '../pdf/edit/outline.js';
import type { Surrounding } from './letters.js';

/** A run of pages in one PDF. */
export interface Run {
  /** Stays the same from one print to the next, so that a reader's place can be found again. */
  key: string;
  pdf: string;
  /** Counted from 1. */
  first: number;
  count: number;
}

/** The book, or one handout, as it now looks. */
export interface View {
  name: string;
  title: string;
  width: number;
  height: number;
  /** Whether its pages face each other. */
  bound: boolean;
  runs: Run[];
}

/** A point in the printed text. */
export interface Spot extends Surrounding {
  /** The key of its run, and how many of that run's pages come before it. */
  run: string;
  offset: number;
  /** How many of its page's letters come before it. */
  at: number;
}

/** A diagnostic, with the path from the book's folder of each file that it names. */
export interface Finding extends Diagnostic {
  /** Words that would make a stale number true. */
  fix?: { typed: string; corrected: string };
}

export interface Problems {
  failed: boolean;
  summary: string;
  /** As the terminal shows them. */
  text: string;
  findings: Finding[];
  /** How many more there are than `findings` holds. */
  more: number;
}

/** What the preview shows. */
export interface PreviewState {
  title: string;
  views: View[];
  editions: readonly string[];
  edition?: string;
  problems: Problems;
  /** True while later pages or page numbers may still change. */
  busy: boolean;
  /** Grows whenever the book's files change. */
  revision: number;
  /** The revision that `problems` are of. */
  checked: number;
}

/** What the page may ask of the server. */
export interface PreviewCalls {
  chooseEdition(asked: { edition: string }): void;
  bookmarks(asked: object): Bookmark[];
  /** The key of the run that holds a link's target. */
  runWith(asked: { view: string; id: string }): string | undefined;
  /** Where the first of these spots that is still printed is now. */
  findAgain(asked: { view: string; spots: Spot[] }): { index: number; spot: Spot } | undefined;
}
