import type { PDF } from '@libpdf/core';
import type { Size } from '../../book/measures.js';
import { impose } from './impose.js';

/** For each side of each sheet, from the outside in: its left and right page, counted from 0. */
function saddleStitch(pages: number): [number, number][] {
  const last = pages - 1;
  return Array.from({ length: (last + 1) / 2 }, (_, side) =>
    side % 2 ? [side, last - side] : [last - side, side],
  );
}

/** Rearranges a book, in place, as sheets to fold and staple. Its page count is a multiple of four. */
export function imposeBooklet(pdf: PDF, page: Size, sheet: Size): void {
  impose(
    pdf,
    page,
    saddleStitch(pdf.getPageCount()).map((pages) => ({ pages, sheet })),
  );
  pdf.getCatalog().delete('Dests');
}
