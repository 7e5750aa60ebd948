import { PdfDict, type PdfObject, PdfStream } from '@libpdf/core';
import { type Resolver, textOf, valuesOf } from '../read/objects.js';
import { type Box, IDENTITY, type Matrix, NOWHERE, times } from '../read/page-content.js';
import { around, corners, grown, scaleOf, shared, union } from './boxes.js';
import { written } from './draw.js';
import { type Face, faceOf } from './fonts.js';
import { type Glyph, isLettering, type Mark, type Rgb, type State, type Text } from './marks.js';
import { contentOf, numbersIn, OPERATION } from './operators.js';
import type { Resources } from './resources.js';

export interface MarkedPage {
  marks: Mark[];
  /** Operators that the browser is not known to write. */
  unknown: Set<string>;
  /** Whether letters are in a soft mask or a tile, where they cannot stay text. */
  losesText: boolean;
}

const PEN = { LW: 'w', LC: 'J', LJ: 'j', ML: 'M' };
const PAINTS = /^([fFSsn]|[fBb]\*|[Bb])$/;
const HARMLESS = /^(ET|BMC|cs|CS|ri|i)$/;
/** In ems, with room for accents, tails and italics. */
const LETTER = { below: 0.25, above: 0.9, beside: 0.1 };

const framed = (state: State, operators: string): State => ({
  ...state,
  frame: state.frame + operators,
  local: state.local + operators,
});

const moved = (state: State, by: Matrix): State => ({
  ...framed(state, `${written(...by)} cm\n`),
  matrix: times(by, state.matrix),
});

const clipped = (state: State, path: string, points: number[]): State => ({
  ...framed(state, `${path} n\n`),
  clip: shared(state.clip, around(points, state.matrix)),
});

const isPlain = ({ isTranslucent, isMasked, fill, stroke }: State, fills = false, strokes = false): boolean =>
  !isTranslucent &&
  !isMasked &&
  !(fills && typeof fill === 'string') &&
  !(strokes && typeof stroke === 'string');

const rgbOf = (operands: string): Rgb => {
  const [red = 0, green = red, blue = red] = numbersIn(operands).map((value) => Math.round(value * 255));
  return [red, green, blue];
};

/** Reads what Chromium printed. */
export class MarkReader {
  private readonly faces = new Map<PdfDict, Face>();

  constructor(
    private readonly resolve: Resolver,
    private readonly resources: Resources,
  ) {}

  read(dict: PdfDict): MarkedPage {
    const clip = around(valuesOf(dict.getArray('MediaBox', this.resolve)), IDENTITY);
    const page: MarkedPage = { marks: [], unknown: new Set(), losesText: false };
    const paints = { fill: rgbOf('0'), stroke: rgbOf('0'), pen: {}, blending: '' };
    const start = { matrix: IDENTITY, clip, frame: '', local: '', isTranslucent: false, isMasked: false };
    page.marks = this.run(contentOf(dict, this.resolve), dict, { ...start, ...paints }, page);
    return page;
  }

  private run(content: string, owner: PdfDict, start: State, page: MarkedPage): Mark[] {
    const marks: Mark[] = [];
    const saved: [State, number][] = [];
    let [state, path, points, clips] = [start, '', [] as number[], false];
    let [font, size, mode, textMatrix, x, y, advance] = ['', 0, 0, IDENTITY, 0, 0, 0];
    let [face, text, span]: [Face?, Text?, Glyph['span']?] = [];
    const named = (kind: string, operands: string): PdfObject =>
      owner
        .getDict('Resources', this.resolve)
        ?.getDict(kind, this.resolve)
        ?.get(/\/(\S+)/.exec(operands)?.[1] ?? '') as PdfObject;

    for (const [whole, operands = '', operator = ''] of content.matchAll(OPERATION)) {
      if (!/^(Tj|Td|BDC|EMC)$/.test(operator)) text = undefined;
      if (/^([mlcvyh]|re)$/.test(operator)) {
        path += whole;
        const values = operator === 'h' ? [] : numbersIn(operands);
        const [left = 0, bottom = 0, width = 0, height = 0] = values;
        points.push(...(operator === 're' ? corners([left, bottom, left + width, bottom + height]) : values));
      } else if (operator === 'Tj' && face) {
        if (!text) {
          const plain = isPlain(state, mode !== 1, mode > 0) && !face.isPictorial;
          const look = { font, size, mode, textMatrix, isPictorial: face.isPictorial };
          text = { kind: 'text', state, box: NOWHERE, isPlain: plain, glyphs: [], ...look };
          if (!state.isClear || mode !== 0) marks.push(text);
        }
        const from = x + advance;
        for (const code of operands.match(face.digits === 4 ? /\w{4}/g : /\w\w/g) ?? []) {
          const width = size * face.widthOf(Number.parseInt(code, 16));
          text.glyphs.push({ code, x: x + advance, y, width, follows: advance > 0, span });
          advance += width;
        }
        const [beside, below, above] = [LETTER.beside * size, LETTER.below * size, LETTER.above * size];
        const outline = corners([from - beside, y - below, x + advance + beside, y + above]);
        text.box = union(text.box, shared(around(outline, times(textMatrix, state.matrix)), state.clip));
      } else if (operator === 'Td') {
        const [across = 0, up = 0] = numbersIn(operands);
        [x, y, advance] = [x + across, y + up, 0];
      } else if (operator === 'Tm' || operator === 'BT')
        [textMatrix, x, y, advance] = [
          operator === 'BT' ? IDENTITY : (numbersIn(operands) as Matrix),
          0,
          0,
          0,
        ];
      else if (operator === 'Tf') {
        const object = named('Font', operands);
        [font, face] = [this.resources.name('Font', object), this.face(this.dictOf(object))];
        size = numbersIn(operands)[1] ?? 0;
      } else if (operator === 'Tr') mode = Number(operands);
      else if (operator === 'BDC') span = operands.includes('/ActualText') ? { opening: whole } : undefined;
      else if (operator === 'EMC') span = undefined;
      else if (operator === 'q') saved.push([state, mode]);
      else if (operator === 'Q') [state, mode] = saved.pop() ?? [state, mode];
      else if (operator === 'cm') state = moved(state, numbersIn(operands) as Matrix);
      else if (operator === 'W' || operator === 'W*') [path, clips] = [path + whole, true];
      else if (PAINTS.test(operator)) {
        if (operator !== 'n' && points.length > 0)
          marks.push(pathMark(state, path + whole, points, operator));
        if (clips) state = clipped(state, path, points);
        [path, points, clips] = ['', [], false];
      } else if (operator === 'rg' || operator === 'g') state = { ...state, fill: rgbOf(operands) };
      else if (operator === 'RG' || operator === 'G') state = { ...state, stroke: rgbOf(operands) };
      else if (/^scn$/i.test(operator) && operands.includes('/')) {
        const tile = this.dictOf(named('Pattern', operands));
        if (tile instanceof PdfStream && this.hasText(tile)) page.losesText = true;
        const pattern = this.resources.name('Pattern', named('Pattern', operands));
        state = { ...state, [operator === 'scn' ? 'fill' : 'stroke']: pattern };
      } else if (operator === 'sh') {
        const drawing = `${this.resources.name('Shading', named('Shading', operands))} sh`;
        marks.push({
          kind: 'path',
          state,
          box: state.clip,
          isPlain: false,
          drawing,
          fills: false,
          strokes: false,
        });
      } else if (/^[wJjMd]$/.test(operator))
        state = { ...state, pen: { ...state.pen, [operator]: operands.trim() } };
      else if (operator === 'gs') state = this.withSettings(state, named('ExtGState', operands), page);
      else if (operator === 'Do')
        for (const mark of this.place(named('XObject', operands), state, page)) marks.push(mark);
      else if (!HARMLESS.test(operator)) page.unknown.add(operator);
    }
    // What is clipped away draws nothing. A group of text alone has no box, but has marks.
    return marks.filter((mark) => mark.box !== NOWHERE || mark.kind === 'group');
  }

  private dictOf(object: PdfObject): PdfDict {
    return (object.type === 'ref' ? this.resolve(object) : object) as PdfDict;
  }

  private face(font: PdfDict): Face {
    if (!this.faces.has(font)) this.faces.set(font, faceOf(font, this.resolve));
    return this.faces.get(font) as Face;
  }

  private hasText(form: PdfStream): boolean {
    const inner = form.getDict('Resources', this.resolve)?.getDict('XObject', this.resolve) ?? [];
    const forms = [...inner]
      .map(([, object]) => this.dictOf(object) as PdfStream)
      .filter((one) => one.has('BBox'));
    return textOf(form).includes(' Tj') || forms.some((one) => this.hasText(one));
  }

  private withSettings(state: State, object: PdfObject, page: MarkedPage): State {
    const settings = this.dictOf(object);
    const operator = `${this.resources.name('ExtGState', object)} gs\n`;
    const mask = settings.get('SMask', this.resolve);
    if (mask) {
      const shape = mask instanceof PdfDict && mask.get('G', this.resolve);
      if (shape instanceof PdfStream && this.hasText(shape)) page.losesText = true;
      return { ...state, local: state.local + operator, isMasked: mask instanceof PdfDict };
    }
    const pen = { ...state.pen };
    for (const [key, name] of Object.entries(PEN))
      if (settings.has(key)) pen[name] = written(settings.getNumber(key)?.value ?? 0);
    const isTranslucent =
      ['ca', 'CA'].some((key) => (settings.getNumber(key)?.value ?? 1) < 1) ||
      (settings.getName('BM')?.value ?? 'Normal') !== 'Normal';
    return {
      ...state,
      pen,
      blending: operator,
      isTranslucent,
      isClear: settings.getNumber('ca')?.value === 0,
    };
  }

  private place(object: PdfObject, state: State, page: MarkedPage): Mark[] {
    const form = this.dictOf(object) as PdfStream;
    if (form.getName('Subtype')?.value === 'Image') {
      const box = shared(around(corners([0, 0, 1, 1]), state.matrix), state.clip);
      return [{ kind: 'picture', state, box, isPlain: isPlain(state) && !form.has('SMask'), picture: form }];
    }
    const own = form.has('Matrix') ? (valuesOf(form.getArray('Matrix')) as Matrix) : IDENTITY;
    const edge = valuesOf(form.getArray('BBox'));
    const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = edge;
    const rectangle = written(x0, y0, x1 - x0, y1 - y0);
    const inside = clipped(moved(state, own), `${rectangle} re W`, corners(edge));
    const afresh = { local: '', blending: '', isTranslucent: false, isMasked: false };
    const marks = this.run(textOf(form), form, { ...inside, ...afresh }, page);
    // A group with nothing transparent about it is only its marks.
    if (isPlain(state) && marks.every((mark) => mark.isPlain))
      return marks.map((mark) => ({
        ...mark,
        state: { ...mark.state, local: inside.local + mark.state.local },
      }));
    const box = marks.reduce((all: Box, mark) => (isLettering(mark) ? all : union(all, mark.box)), NOWHERE);
    return [{ kind: 'group', state, box, isPlain: false, form, marks }];
  }
}

function pathMark(state: State, drawing: string, points: number[], operator: string): Mark {
  const [fills, strokes] = [!/s/i.test(operator), !/f/i.test(operator)];
  // A line's corners may jut out by more than half its width.
  const reach = strokes ? Math.max(Number(state.pen.w ?? 1) * scaleOf(state.matrix) * 2, 0.5) : 0.01;
  const box = shared(grown(around(points, state.matrix), reach), state.clip);
  return { kind: 'path', state, box, isPlain: isPlain(state, fills, strokes), drawing, fills, strokes };
}
