// What each print-on-demand service asks of a paperback. The figures are second-hand, from guides that quote them.
import type { PRINTERS } from '../../book/settings.js';

export const INCH = 72;

export interface Binding {
  kind: 'stapled' | 'glued';
  least: number;
  most: number;
  /** The page count is a multiple of this. */
  multiple: number;
  /** The largest paper that these figures are for. */
  upTo?: string;
}

/** Lengths are in points. Papers are written as in book.yaml. */
export interface Service {
  name: string;
  /** Whether it takes PDF/X in CMYK. */
  pdfX: boolean;
  leastPpi: number;
  bleed: number;
  bleedsAtSpine: boolean;
  /** From the cut to the text. */
  safety: number;
  /** The further margin at the binding, for a book of up to so many pages. */
  gutters: [pages: number, gutter: number][];
  /** How much of each page a glued binding hides. */
  swallowed: number;
  trims: string[] | { from: string; to: string };
  /** The first of its kind that suits the paper applies. */
  bindings: Binding[];
  /** It prints its own marks on the last page. */
  lastPageBlank: boolean;
  spine: {
    /** The thickness of a leaf, which is two pages. */
    leaf: number;
    cover: number;
    /** Only the printer's own template gives the true width. */
    isEstimate: boolean;
    /** From each fold to the text. */
    clearance: number;
    /** The fewest pages with which it may carry text. */
    textFrom: number;
  };
  /** Low on the back, `inset` from the fold and from the foot. A printer that always prints one needs a white box. */
  barcode: { width: number; height: number; inset: number; isBoxed: boolean };
}

export const SERVICES: Record<(typeof PRINTERS)[number], Service> = {
  lulu: {
    name: 'Lulu',
    pdfX: false,
    leastPpi: 300,
    bleed: 0.125 * INCH,
    bleedsAtSpine: true,
    safety: 0.5 * INCH,
    gutters: [
      [150, 0.2 * INCH],
      [400, 0.5 * INCH],
      [600, 0.625 * INCH],
      [Infinity, 0.75 * INCH],
    ],
    swallowed: 0.125 * INCH,
    trims: [
      '4.25 x 6.875 in',
      '5 x 8 in',
      '5.5 x 8.5 in',
      'a5',
      '6 x 9 in',
      '6.14 x 9.21 in',
      '6.625 x 10.25 in',
      '7 x 10 in',
      '7.44 x 9.68 in',
      '7.5 x 7.5 in',
      '8.5 x 8.5 in',
      'a4',
      'letter',
      '9 x 7 in',
      '11 x 8.5 in',
      '297 x 210 mm',
    ],
    bindings: [
      { kind: 'stapled', least: 4, most: 48, multiple: 4 },
      { kind: 'glued', least: 32, most: 800, multiple: 2 },
    ],
    lastPageBlank: false,
    spine: { leaf: INCH / 222, cover: 0.06 * INCH, isEstimate: false, clearance: 0.125 * INCH, textFrom: 0 },
    barcode: { width: 3.625 * INCH, height: 1.25 * INCH, inset: 0.5 * INCH, isBoxed: false },
  },
  drivethru: {
    name: 'DriveThruRPG',
    pdfX: true,
    leastPpi: 300,
    bleed: 0.125 * INCH,
    bleedsAtSpine: false,
    safety: 0.5 * INCH,
    gutters: [[Infinity, 0]],
    swallowed: 0.125 * INCH,
    trims: [
      '5 x 8 in',
      '5.5 x 8.5 in',
      'a5',
      '6 x 9 in',
      '6.14 x 9.21 in',
      '6.625 x 10.25 in',
      '7 x 10 in',
      '7.5 x 9.25 in',
      '8 x 10 in',
      '8.5 x 8.5 in',
      'a4',
      'letter',
    ],
    bindings: [
      { kind: 'glued', least: 18, most: 900, multiple: 6, upTo: '6.14 x 9.21 in' },
      { kind: 'glued', least: 18, most: 900, multiple: 4 },
    ],
    lastPageBlank: true,
    spine: { leaf: 0.005 * INCH, cover: 0, isEstimate: true, clearance: 0.0625 * INCH, textFrom: 48 },
    barcode: { width: 2 * INCH, height: 1.2 * INCH, inset: 0.25 * INCH, isBoxed: true },
  },
  kdp: {
    name: 'Amazon KDP',
    pdfX: false,
    leastPpi: 300,
    bleed: 0.125 * INCH,
    bleedsAtSpine: false,
    safety: 0.375 * INCH,
    gutters: [
      [150, 0],
      [300, 0.125 * INCH],
      [500, 0.25 * INCH],
      [700, 0.375 * INCH],
      [Infinity, 0.5 * INCH],
    ],
    swallowed: 0.125 * INCH,
    trims: { from: '4 x 6 in', to: '8.5 x 11.69 in' },
    bindings: [
      { kind: 'glued', least: 24, most: 828, multiple: 2, upTo: 'a4' },
      { kind: 'glued', least: 24, most: 590, multiple: 2 },
    ],
    lastPageBlank: false,
    spine: { leaf: 2 * 0.002252 * INCH, cover: 0, isEstimate: false, clearance: 0.0625 * INCH, textFrom: 80 },
    barcode: { width: 2 * INCH, height: 1.2 * INCH, inset: 0.25 * INCH, isBoxed: true },
  },
};
