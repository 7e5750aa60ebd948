import {
  type EmbeddedFont,
  type PDF,
  PdfDict,
  PdfName,
  PdfNumber,
  type PdfRef,
  PdfString,
} from '@libpdf/core';
import { rgb } from 'culori';
import type { Size } from '../../book/measures.js';
import { numbers, valuesOf } from '../read/objects.js';
import type { Lifted } from './lift-text.js';

export interface FormField {
  name: string;
  label: string;
  kind: 'text' | 'lines' | 'tick';
  centred: boolean;
  /** What it holds at first: its text, or `true` for a tick that is on. */
  value?: string | true;
}

interface Setting {
  page: PdfRef;
  /** The font of typed text. */
  typeface?: EmbeddedFont;
  /** What `noteFieldLooks` found. */
  look: URLSearchParams;
  /** Its value as the browser drew it. */
  printed?: Lifted;
}

export const FONT = 'Form';
const [PRINTS, MULTILINE] = [4, 1 << 12];
const LARGEST_TYPE = { text: 11, lines: 9.5, centred: 24 };
const SMALLEST_TYPE = 6;
/** The most that a viewer leaves beside typed text, and from line to line in ems. */
const [PADDING, LEADING] = [4, 1.35];
/** The share of its box that a tick's mark takes, as in fields.css. */
const MARK = 0.6;

/** Turns a link into a field of the same rectangle. */
export function makeWidget(pdf: PDF, widget: PdfDict, field: FormField, setting: Setting): void {
  for (const key of ['A', 'Contents']) widget.delete(key);
  const [left = 0, bottom = 0, right = 0, top = 0] = valuesOf(widget.getArray('Rect'));
  const box = { width: right - left, height: top - bottom };
  const streamOf = (drawing: string, resources = new PdfDict()): PdfRef =>
    pdf.createStream(
      {
        Type: PdfName.of('XObject'),
        Subtype: PdfName.of('Form'),
        BBox: numbers(0, 0, box.width, box.height),
        Resources: resources,
      },
      Buffer.from(drawing, 'latin1'),
    );
  const { name, label, kind, value } = field;
  const { page, typeface, look, printed } = setting;
  const state = PdfName.of(value ? 'Yes' : 'Off');
  const text = typeof value === 'string' ? value : '';
  const isMultiline = kind === 'lines' || text.includes('\n');
  // A viewer replaces what stands between /Tx BMC and EMC when the text is edited.
  const shown = ({ drawing, resources }: Lifted): PdfRef =>
    streamOf(
      `/Tx BMC\nq\n1 0 0 1 ${(-left).toFixed(3)} ${(-bottom).toFixed(3)} cm\n${drawing}Q\nEMC`,
      resources,
    );
  const own =
    kind === 'tick'
      ? {
          FT: PdfName.of('Btn'),
          V: state,
          AS: state,
          DV: value && state,
          AP: PdfDict.of({ N: PdfDict.of({ Yes: streamOf(markIn(box, look)), Off: streamOf('') }) }),
        }
      : {
          FT: PdfName.of('Tx'),
          Ff: PdfNumber.of(isMultiline ? MULTILINE : 0),
          Q: PdfNumber.of(Math.max(0, ['left', 'centre', 'right'].indexOf(look.get('align') ?? ''))),
          DA: PdfString.fromString(
            `/${FONT} ${typeSize(field, box, isMultiline, typeface).toFixed(1)} Tf ${colourOf(look)} rg`,
          ),
          V: text && PdfString.fromString(text),
          DV: text && PdfString.fromString(text),
          AP: printed && PdfDict.of({ N: shown(printed) }),
        };
  const entries = {
    Subtype: PdfName.of('Widget'),
    T: PdfString.fromString(name),
    TU: PdfString.fromString(label),
    F: PdfNumber.of(PRINTS),
    P: page,
    ...own,
  };
  for (const [key, entry] of Object.entries(entries)) if (entry) widget.set(key, entry);
}

function colourOf(look: URLSearchParams): string {
  const { r = 0, g = 0, b = 0 } = rgb(look.get('colour') ?? '') ?? {};
  return [r, g, b].map((part) => Math.min(1, Math.max(0, part)).toFixed(3)).join(' ');
}

/** Anything from a square to a dot: its corners are the round joins of a stroke. */
function markIn({ width, height }: Size, look: URLSearchParams): string {
  const side = Math.min(width, height) * MARK;
  const stroke = side * Number(look.get('round'));
  const inner = Math.max(0.01, side - stroke);
  const square = [(width - inner) / 2, (height - inner) / 2, inner, inner].map((length) => length.toFixed(2));
  return `${colourOf(look)} rg ${colourOf(look)} RG 1 j 1 J ${stroke.toFixed(2)} w ${square.join(' ')} re B`;
}

/** The size of typed text. A viewer sets an edited value anew, and all of it should still show. */
function typeSize(
  { kind, centred, value }: FormField,
  { width, height }: Size,
  isMultiline: boolean,
  typeface?: EmbeddedFont,
): number {
  let size = Math.min(height * 0.7, LARGEST_TYPE[kind === 'lines' ? kind : centred ? 'centred' : 'text']);
  if (typeof value !== 'string' || !typeface) return size;
  const ems = value.split('\n').map((line) => typeface.getTextWidth(line, 1));
  const fits = (): boolean => {
    // Lines that break at spaces are never quite full.
    const room = (width - PADDING) * (isMultiline ? 0.9 : 1);
    const lines = ems.reduce((sum, em) => sum + Math.max(1, Math.ceil((em * size) / room)), 0);
    return isMultiline ? lines * size * LEADING <= height : lines === 1;
  };
  while (size > SMALLEST_TYPE && !fits()) size = Math.max(SMALLEST_TYPE, size - 0.5);
  return size;
}
