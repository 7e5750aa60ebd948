// Reads the text back off a page that Chromium printed, one operator to a line. General readers take
// ten times as long, and do not notice text that is drawn outside its clip.
import { type PDF, type PdfDict, PdfStream } from '@libpdf/core';
import { type Glyphs, glyphsOf } from './glyphs.js';
import { fromUtf16, type Resolver, resolverOf, resourceOf, textOf, valuesOf } from './objects.js';

export interface Box {
  left: number;
  bottom: number;
  right: number;
  top: number;
}

/** A picture's pixels, and how many of them fall on an inch of paper. */
export interface Picture {
  width: number;
  height: number;
  ppi: number;
  /** How wide it is drawn. */
  inches: number;
  /** Around what can be seen of it. */
  box: Box;
}

export interface PageContent {
  /** The tagged text that can be seen, in the order drawn. Running heads are not tagged. */
  text: string;
  /** Around all text that can be seen. */
  bounds: Box;
  pictures: Picture[];
}

export type Matrix = [number, number, number, number, number, number];

interface State {
  matrix: Matrix;
  clip: Box;
  /** Whether a rectangle or picture drawn now would hide all that is under it. */
  isOpaque: boolean;
  /** Within a clip that is no rectangle, or a group that is partly transparent. */
  isVeiled: boolean;
}

/** Some letters, and where their middle is. */
interface Letters {
  text: string;
  x: number;
  y: number;
}

interface Shown extends Letters {
  /** With its spaces, and whatever is clipped. */
  words: string;
  isUnknown: boolean;
}

export const NOWHERE: Box = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity };
export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const UNIT_SQUARE: Matrix = [0, 0, 1, 1, 0, 0];
const LETTER_HEIGHT = 0.7;
const TAIL_DEPTH = 0.22;
/** In points. Anything thinner is a rule, or strikes the words through. */
const LEAST_COVER = 6;

export const times = ([a, b, c, d, e, f]: Matrix, m: Matrix): Matrix => [
  a * m[0] + b * m[2],
  a * m[1] + b * m[3],
  c * m[0] + d * m[2],
  c * m[1] + d * m[3],
  e * m[0] + f * m[2] + m[4],
  e * m[1] + f * m[3] + m[5],
];

export const operands = (line: string): Matrix => line.split(' ').map(Number) as Matrix;

function include(box: Box, m: Matrix, x: number, y: number): void {
  const [across, up] = [x * m[0] + y * m[2] + m[4], x * m[1] + y * m[3] + m[5]];
  if (across < box.left) box.left = across;
  if (across > box.right) box.right = across;
  if (up < box.bottom) box.bottom = up;
  if (up > box.top) box.top = up;
}

function clippedTo([x, y, width, height]: Matrix, { matrix, clip }: State): Box {
  const box = { ...NOWHERE };
  for (const [across, up] of [0, width].flatMap((dx) => [0, height].map((dy) => [x + dx, y + dy] as const)))
    include(box, matrix, across, up);
  return {
    left: Math.max(box.left, clip.left),
    bottom: Math.max(box.bottom, clip.bottom),
    right: Math.min(box.right, clip.right),
    top: Math.min(box.top, clip.top),
  };
}

export class PageReader {
  /** Every font met so far. */
  readonly fonts = new Map<PdfDict, Glyphs>();
  /** The words of each marked drawing so far, under its page's key in the parent tree and its own id. */
  readonly words = new Map<string, string>();
  /** Whether the last page has a glyph that is missing from its font, or that stands for no known letters. */
  metUnknownGlyph = false;
  private letters: Letters[] = [];
  private pictures: Picture[] = [];
  private bounds = { ...NOWHERE };

  /** The bounds of text reach `depth` ems below its baseline. */
  constructor(
    private readonly resolve: Resolver,
    private readonly depth = 0,
  ) {}

  read(content: string, page: PdfDict, within?: Box): PageContent {
    const [left = 0, bottom = 0, right = 0, top = 0] = valuesOf(page.getArray('MediaBox'));
    [this.letters, this.pictures, this.bounds] = [[], [], { ...NOWHERE }];
    this.metUnknownGlyph = false;
    this.run(
      content,
      page,
      { matrix: IDENTITY, clip: within ?? { left, bottom, right, top }, isOpaque: true, isVeiled: false },
      false,
    );
    return {
      text: this.letters.map(({ text }) => text).join(''),
      bounds: this.bounds,
      pictures: this.pictures,
    };
  }

  private run(content: string, owner: PdfDict, start: State, startsTagged: boolean): void {
    const saved: State[] = [];
    const marks: boolean[] = [startsTagged];
    let [state, previous, pen, x, size] = [start, '', IDENTITY, 0, 0];
    let font: Glyphs | undefined;
    /** What the next glyphs stand for, where their font does not say. */
    let actual: string | undefined;
    let [mark, baseline] = ['', 0];

    for (const line of content.split('\n')) {
      if (line.endsWith('Tj') && font) {
        const open = line.indexOf('<');
        if (open > 0) x += Number.parseFloat(line);
        const shown = this.show(line.slice(open + 1, -4), font, size, pen, x, state.clip);
        if (marks.at(-1) && shown.text)
          this.letters.push(actual === undefined ? shown : { ...shown, text: actual });
        if (shown.isUnknown || (actual === undefined && shown.words.includes('\0')))
          this.metUnknownGlyph = true;
        if (marks.at(-1)) {
          const before = this.words.get(mark) ?? '';
          // No space is drawn where a line ends.
          const start = pen[5] !== baseline && /[^-‐]/.test(before.slice(-1)) ? `${before} ` : before;
          this.words.set(mark, start + (actual ?? shown.words));
          baseline = pen[5];
        }
        if (actual) actual = '';
      } else if (line.endsWith('Td')) x += Number.parseFloat(line);
      else if (line.endsWith('Tm')) [pen, x] = [times(operands(line), state.matrix), 0];
      else if (line.endsWith('Tf')) {
        const [name = '', points] = line.slice(1).split(' ');
        [font, size] = [this.font(owner, name), Number(points)];
      } else if (line === 'q') saved.push(state);
      else if (line === 'Q') state = saved.pop() ?? state;
      else if (line.endsWith(' cm')) state = { ...state, matrix: times(operands(line), state.matrix) };
      else if (line[0] === 'W' && previous.endsWith(' re'))
        state = { ...state, clip: clippedTo(operands(previous), state) };
      else if (line[0] === 'W') state = { ...state, isVeiled: true };
      else if (line.endsWith(' gs')) state = this.withTransparency(owner, line.slice(1, -3), state);
      else if (line.endsWith(' scn')) state = { ...state, isVeiled: true };
      else if (line === 'f' && previous.endsWith(' re')) this.cover(operands(previous), state);
      else if (line === 'EMC') {
        marks.pop();
        actual = undefined;
      } else if (line.endsWith('BDC') || line.endsWith('BMC')) {
        marks.push(line.includes('/MCID') || marks.at(-1) === true);
        const id = /\/MCID (\d+)/.exec(line)?.[1];
        if (id) mark = `${owner.getNumber('StructParents')?.value} ${id}`;
        const [, coded, plain] = /\/ActualText (?:<feff(\w*)>|\((.*)\))/i.exec(line) ?? [];
        actual = coded === undefined ? plain : fromUtf16(coded);
      } else if (line.endsWith(' Do')) this.place(owner, line.slice(1, -3), state, marks.at(-1) === true);
      previous = line;
    }
  }

  /** Gives the letters whose middle lies within `clip`. */
  private show(codes: string, font: Glyphs, size: number, pen: Matrix, from: number, clip: Box): Shown {
    const shown = { text: '', x: 0, y: 0, words: '', isUnknown: false };
    let x = from;
    const height = size * LETTER_HEIGHT;
    for (let at = 0; at < codes.length; at += font.digits) {
      const code = Number.parseInt(codes.slice(at, at + font.digits), 16);
      const width = size * (font.widths[code] ?? font.usualWidth);
      const across = (x + width / 2) * pen[0] + (height / 2) * pen[2] + pen[4];
      const up = (x + width / 2) * pen[1] + (height / 2) * pen[3] + pen[5];
      const letter = font.letters[code] ?? '\ufffd';
      shown.words += letter;
      shown.isUnknown ||= code === 0 || font.letters[code] === undefined;
      if (
        letter !== ' ' &&
        across >= clip.left &&
        across <= clip.right &&
        up >= clip.bottom &&
        up <= clip.top
      ) {
        shown.text += letter;
        shown.x += (across - shown.x) / shown.text.length;
        shown.y = up;
        include(this.bounds, pen, x, -this.depth * size);
        include(this.bounds, pen, x + width, height);
      }
      x += width;
    }
    return shown;
  }

  /** Forgets the letters that a rectangle hides. */
  private cover(rectangle: Matrix, state: State): void {
    const isTurned = state.matrix[1] !== 0 || state.matrix[2] !== 0;
    if (!state.isOpaque || state.isVeiled || isTurned) return;
    const { left, bottom, right, top } = clippedTo(rectangle, state);
    if (Math.min(right - left, top - bottom) < LEAST_COVER) return;
    for (const letters of this.letters)
      if (letters.x > left && letters.x < right && letters.y > bottom && letters.y < top) letters.text = '';
  }

  private withTransparency(owner: PdfDict, name: string, state: State): State {
    const settings = resourceOf(owner, 'ExtGState', name, this.resolve);
    if (settings?.has('SMask')) return { ...state, isVeiled: true };
    const [alpha = 1, blend = 'Normal'] = [settings?.getNumber('ca')?.value, settings?.getName('BM')?.value];
    return { ...state, isOpaque: alpha === 1 && blend === 'Normal' };
  }

  private font(owner: PdfDict, name: string): Glyphs | undefined {
    const font = resourceOf(owner, 'Font', name, this.resolve);
    if (font && !this.fonts.has(font)) this.fonts.set(font, glyphsOf(font, this.resolve));
    return font && this.fonts.get(font);
  }

  /** Draws a picture, or a stream of its own, as whatever is partly transparent has. */
  private place(owner: PdfDict, name: string, state: State, tagged: boolean): void {
    const form = resourceOf(owner, 'XObject', name, this.resolve);
    if (!(form instanceof PdfStream)) return;
    if (form.getName('Subtype')?.value === 'Image') {
      const [width = 0, height = 0] = ['Width', 'Height'].map((side) => form.getNumber(side)?.value);
      const [a, b, c, d] = state.matrix;
      if (!form.has('SMask')) this.cover(UNIT_SQUARE, state);
      this.pictures.push({
        width,
        height,
        ppi: 72 * Math.min(width / Math.hypot(a, b), height / Math.hypot(c, d)),
        inches: Math.hypot(a, b) / 72,
        box: clippedTo(UNIT_SQUARE, state),
      });
      return;
    }
    const own = form.has('Matrix') ? (valuesOf(form.getArray('Matrix')) as Matrix) : IDENTITY;
    this.run(
      textOf(form),
      form,
      { ...state, matrix: times(own, state.matrix), isVeiled: state.isVeiled || !state.isOpaque },
      tagged,
    );
  }
}

/** Each time that a picture is drawn. */
export function picturesIn(pdf: PDF): Picture[] {
  const resolve = resolverOf(pdf);
  const reader = new PageReader(resolve);
  return pdf.getPages().flatMap(({ dict }) => {
    const stream = dict.get('Contents', resolve);
    return stream instanceof PdfStream ? reader.read(textOf(stream), dict).pictures : [];
  });
}

/** The letters whose middle lies in one part of a page, counted from 0. Their bounds take in their tails. */
export function textWithin(pdf: PDF, index: number, box: Box): Pick<PageContent, 'text' | 'bounds'> {
  const resolve = resolverOf(pdf);
  const dict = pdf.getPages()[index]?.dict as PdfDict;
  return new PageReader(resolve, TAIL_DEPTH).read(
    textOf(dict.get('Contents', resolve) as PdfStream),
    dict,
    box,
  );
}
