import { type PdfDict, PdfStream } from '@libpdf/core';
import { glyphsOf } from '../read/glyphs.js';
import { type Resolver, textOf, valuesOf } from '../read/objects.js';

export interface Face {
  /** Hex digits in one code. */
  digits: number;
  /** In ems. */
  widthOf(code: number): number;
  isPictorial: boolean;
}

export function faceOf(font: PdfDict, resolve: Resolver): Face {
  const drawings = font.getDict('CharProcs', resolve);
  if (!drawings) {
    const { digits, widths, usualWidth } = glyphsOf(font, resolve);
    return { digits, widthOf: (code) => widths[code] ?? usualWidth, isPictorial: false };
  }
  // A Type 3 font, which is what a variable font, a synthetic bold or an emoji becomes.
  const widths = valuesOf(font.getArray('Widths', resolve));
  const [unit = 0] = valuesOf(font.getArray('FontMatrix', resolve));
  const first = font.getNumber('FirstChar')?.value ?? 0;
  const isPictorial = [...drawings.keys()]
    .map((name) => drawings.get(name, resolve))
    .some((glyph) => glyph instanceof PdfStream && /\s(Do|rg|scn)\s/.test(textOf(glyph)));
  return { digits: 2, widthOf: (code) => (widths[code - first] ?? 0) * unit, isPictorial };
}
