import type { ElementContent } from 'hast';
import type { Size } from '../book/measures.js';
import type { Shell } from './page-shell.js';

/** What a part's running heads are made from. */
export interface Heads {
  /** That of every left-hand page. */
  left: string;
  /** The headings of chapters and sections, in order. */
  titles: { id: string; depth: number; text: string }[];
  /** How many characters fit on one line. */
  longest: number;
}

/** A run of pages that starts on a new one, and so can be printed by itself. */
export interface Part {
  /** Stays the same through edits. */
  name: string;
  body: ElementContent[];
  /** Rules for its pages alone. */
  css?: string;
  heads?: Heads;
  startsRight?: boolean;
  /** Blank pages that pad the book go before it. */
  isBackCover?: boolean;
  /** What to add to its `data-line` attributes. A chapter that only moves within its file then stays the same. */
  lineOffset?: number;
}

/** Something ready for a browser to print. */
export interface Pages {
  /** What all the parts share. */
  shell: Pick<Shell, 'title' | 'language' | 'classes' | 'css'>;
  parts: Part[];
  paper: Size;
  /** Where to report a fault that has no line. */
  file: string;
  /** Its lengths must print exactly, as those of cards must. */
  toScale?: boolean;
  /** The ids whose pages are cited from outside it. */
  cited?: string[];
  forPress?: boolean;
  /** Blank pages make the page count a multiple of this. */
  multiple?: number;
  /** There is at least one of them. */
  endsBlank?: boolean;
}
