// A page as a list of marks, each of which carries all that is needed to draw it alone.
import type { PdfDict, PdfStream } from '@libpdf/core';
import type { Box, Matrix } from '../read/page-content.js';

/** Each from 0 to 255. */
export type Rgb = [number, number, number];
/** A colour, or the name of a pattern. */
export type Paint = Rgb | string;

export interface State {
  matrix: Matrix;
  clip: Box;
  /** The operators that move and clip, from the start of the page. */
  frame: string;
  /** The same from the start of the group, with soft masks too. */
  local: string;
  fill: Paint;
  stroke: Paint;
  /** The operators that shape a line, by their names. */
  pen: Record<string, string>;
  /** The operator that set the opacity and the blending. */
  blending: string;
  isTranslucent: boolean;
  /** What it fills cannot be seen at all, as with the inside of an outlined letter. */
  isClear?: boolean;
  isMasked: boolean;
}

interface Drawn {
  state: State;
  box: Box;
  /** Whether PDF/X can hold it once its colours are inks. */
  isPlain: boolean;
}

export interface Glyph {
  code: string;
  x: number;
  y: number;
  width: number;
  /** Whether it stands where the one before it left off. */
  follows: boolean;
  /** The operator that says what it stands for, which the glyphs of one cluster share. */
  span?: { opening: string };
}

export interface Text extends Drawn {
  kind: 'text';
  font: string;
  size: number;
  textMatrix: Matrix;
  /** 0 fills the letters, 1 outlines them, and 2 does both. */
  mode: number;
  glyphs: Glyph[];
  /** In a font that has colours of its own, as emoji have. */
  isPictorial: boolean;
}

export type Mark =
  | Text
  | (Drawn & { kind: 'path'; drawing: string; fills: boolean; strokes: boolean })
  | (Drawn & { kind: 'picture'; picture: PdfStream })
  | (Drawn & { kind: 'group'; form: PdfDict; marks: Mark[] });

export const isLettering = (mark: Mark): mark is Text => mark.kind === 'text' && !mark.isPictorial;

/** The marks themselves, out of any groups. */
export const leavesOf = (mark: Mark): Mark[] =>
  mark.kind === 'group' ? mark.marks.flatMap(leavesOf) : [mark];
