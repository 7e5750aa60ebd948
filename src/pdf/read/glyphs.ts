import { PdfArray, type PdfDict, PdfNumber, PdfStream } from '@libpdf/core';
import { fromUtf16, type Resolver, textOf, valuesOf } from './objects.js';

/** What a font's codes stand for. */
export interface Glyphs {
  /** Hex digits in one code. */
  digits: number;
  letters: string[];
  /** In ems. */
  widths: number[];
  usualWidth: number;
}

const hex = (digits: string): number => Number.parseInt(digits, 16);

export function glyphsOf(font: PdfDict, resolve: Resolver): Glyphs {
  const descendant = font.getArray('DescendantFonts', resolve)?.at(0, resolve) as PdfDict | undefined;
  const map = font.get('ToUnicode', resolve);
  return {
    digits: descendant ? 4 : 2,
    letters: map instanceof PdfStream ? lettersIn(textOf(map)) : [],
    widths: widthsIn(descendant?.getArray('W', resolve)?.toArray() ?? []),
    usualWidth: (descendant?.getNumber('DW')?.value ?? 500) / 1000,
  };
}

export function lettersIn(map: string): string[] {
  const letters: string[] = [];
  const entries = map.slice(map.indexOf('endcodespacerange')).matchAll(/^<(\w+)> (?:<(\w+)> )?<(\w+)>$/gm);
  for (const [, first = '', last = first, text = ''] of entries) {
    for (let code = hex(first); code <= hex(last); code++) {
      const end = (hex(text.slice(-4)) + code - hex(first)).toString(16).padStart(4, '0');
      letters[code] = fromUtf16(text.slice(0, -4) + end);
    }
  }
  return letters;
}

/** The list holds `first [width …]` and `first last width`, mixed. */
function widthsIn(list: unknown[]): number[] {
  const widths: number[] = [];
  const numberAt = (index: number): number => (list[index] instanceof PdfNumber ? list[index].value : 0);
  for (let index = 0; index < list.length; ) {
    const [first, next] = [numberAt(index), list[index + 1]];
    const run: number[] =
      next instanceof PdfArray
        ? valuesOf(next)
        : new Array(numberAt(index + 1) - first + 1).fill(numberAt(index + 2));
    for (const [offset, width] of run.entries()) widths[first + offset] = width / 1000;
    index += next instanceof PdfArray ? 2 : 3;
  }
  return widths;
}
