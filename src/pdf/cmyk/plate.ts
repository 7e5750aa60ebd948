// Writes one page in inks.
import { PdfBool, PdfDict, PdfNumber } from '@libpdf/core';
import { type Box, times } from '../read/page-content.js';
import { around, overlaps, scaleOf, shared } from './boxes.js';
import { drawText, penOf, written } from './draw.js';
import { blackFor, type Cmyk, type Inks, isHeavyAt } from './inks.js';
import type { Glyph, Mark, Paint, Rgb, State, Text } from './marks.js';
import type { InkedPicture } from './pictures.js';
import type { Resources } from './resources.js';

/** A picture that is in the file. */
export type Stored = Pick<InkedPicture, 'heavy'> & { name: string };

/** In points. The page may have been stretched a little. */
const LARGEST_BLACK_TEXT = 24.1;
/** In points. A thinner line in four inks would show any slip between them. */
const THICKEST_BLACK_RULE = 2;

const overprinting = (on: boolean): PdfDict =>
  PdfDict.of({ OP: PdfBool.of(on), op: PdfBool.of(on), OPM: PdfNumber.of(1) });
const [OVERPRINT, KNOCK_OUT] = [overprinting(true), overprinting(false)];

/** Rounded down, so that the sum cannot grow. */
const amounts = (inks: Cmyk): string => written(...inks.map((ink) => Math.floor(ink / 0.255 + 1e-6) / 1000));

export class Plate {
  private drawing = '';
  /** Where solid black on top would pass the limit. */
  private readonly heavy: Box[] = [];
  /** The shapes filled so far, by their colours. */
  private readonly filled = new Map<string, Box[]>();

  constructor(
    private readonly inks: Inks,
    private readonly resources: Resources,
  ) {}

  get content(): string {
    return this.drawing;
  }

  picture({ name, heavy }: Stored, { frame, matrix, clip }: Pick<State, 'frame' | 'matrix' | 'clip'>): void {
    this.add(frame, `${name} Do`);
    for (const cell of heavy) this.heavy.push(shared(around(cell, matrix), clip));
  }

  path({ state, box, drawing, fills, strokes }: Mark & { kind: 'path' }): void {
    const isRule = Math.min(box.right - box.left, box.top - box.bottom) < THICKEST_BLACK_RULE;
    const isSymbol = Math.max(box.right - box.left, box.top - box.bottom) <= LARGEST_BLACK_TEXT;
    const isFine = Number(state.pen.w ?? 1) * scaleOf(state.matrix) < THICKEST_BLACK_RULE;
    if (fills && !isRule && !isSymbol)
      this.filled.set(`${state.fill}`, [...(this.filled.get(`${state.fill}`) ?? []), box]);
    // A line that touches a shape of its own colour is part of that shape, and must match it.
    const isAlone = (paint: Paint): boolean =>
      !this.filled.get(`${paint}`)?.some((area) => overlaps(area, box));
    const fill = fills
      ? `${amounts(this.ink(state.fill, (isRule || isSymbol) && isAlone(state.fill), box))} k\n`
      : '';
    const stroke = strokes
      ? `${amounts(this.ink(state.stroke, isFine && isAlone(state.stroke), box))} K\n${penOf(state)}`
      : '';
    this.add(state.frame, fill + stroke + drawing.trim());
  }

  /** `seen` has the colours of the glyphs, where they are not the text's own. */
  text(text: Text, seen?: Map<Glyph, Rgb>): void {
    const { state, box, mode } = text;
    const isSmall = text.size * scaleOf(times(text.textMatrix, state.matrix)) <= LARGEST_BLACK_TEXT;
    const hasRoom = !this.heavy.some((area) => overlaps(area, box));
    const paints = new Map<Paint, string>();
    const operatorsFor = (colour: Paint): string => {
      const fill = this.ink(colour, isSmall, box);
      // An outline in the letter's own colour only makes it bolder.
      const stroke =
        mode === 0 || `${state.stroke}` === `${state.fill}` ? fill : this.ink(state.stroke, isSmall, box);
      const isBlack = [fill, stroke].every((inks) => `${inks}` === '0,0,0,255');
      const setting = this.resources.name('ExtGState', isBlack && hasRoom ? OVERPRINT : KNOCK_OUT);
      return `${setting} gs\n${amounts(fill)} k\n${mode === 0 ? '' : `${amounts(stroke)} K\n`}`;
    };
    const drawing = drawText(text, (glyph) => {
      const colour = seen ? seen.get(glyph) : state.fill;
      if (colour && !paints.has(colour)) paints.set(colour, operatorsFor(colour));
      return colour && paints.get(colour);
    });
    if (paints.size > 0) this.add(state.frame, (mode === 0 ? '' : penOf(state)) + drawing.trim());
  }

  /** Only the outline of a letter can still have a pattern here, and is drawn black. */
  private ink(paint: Paint, prefersBlack: boolean, box: Box): Cmyk {
    const colour: Rgb = typeof paint === 'string' ? [0, 0, 0] : paint;
    const inks = (prefersBlack && blackFor(colour)) || this.inks.of(colour);
    if (isHeavyAt(inks, 0)) this.heavy.push(box);
    return inks;
  }

  private add(frame: string, body: string): void {
    this.drawing += `q\n${frame}${body}\nQ\n`;
  }
}
