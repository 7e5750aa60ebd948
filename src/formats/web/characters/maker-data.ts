// What the web edition's script is told about making characters.
import type { MakerPhrases } from '../../../locale/phrases/characters.js';
import type { RulesFile } from '../../../rules/rules-schema.js';
import type { Group } from '../../../schema/data.js';

export interface SheetData {
  /** Its name in book.yaml. */
  name: string;
  title: string;
  /** The classes of its page's root. */
  classes: string[];
  /** In points. */
  paper: { width: number; height: number };
  /** Which of the page's style sheets for paper is its own. */
  style: number;
}

export interface MakerData {
  /** Characters are kept in the browser under this. */
  book: string;
  phrases: MakerPhrases;
  /** In the order of their templates in the page. */
  sheets: SheetData[];
  readyMade: Group[];
  /** Absent if the book has no creation rules. With no `rules`, they cannot be published. */
  creation?: { rules?: RulesFile; undeclared: string[]; isStrict: boolean };
}
