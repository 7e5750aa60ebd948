import type { Box } from '../../pdf/read/page-content.js';
import type { Pages } from '../../render/pages.js';
import type { PrintedPdf } from '../print/print-pages.js';

/** The interior or the cover, printed with bleed on all four edges. */
export interface PressPart {
  pages: Pages;
  printed: PrintedPdf;
  /** The further margin at the binding. The cover has no bound edge. */
  gutter?: number;
  /** Says which page a number is. */
  name(page: number): string;
}

export interface Room {
  edge: 'left' | 'right' | 'top' | 'foot';
  /** From the cut. It is negative in the bleed. */
  room: number;
  isBound: boolean;
}

/** How far something on a page, counted from 1, is from each cut. */
export function roomAround(
  box: Box,
  { pages: { paper }, gutter }: PressPart,
  page: number,
  bleed: number,
): Room[] {
  const bound = gutter !== undefined && (page % 2 ? 'left' : 'right');
  const gaps = {
    left: box.left,
    right: paper.width - box.right,
    top: paper.height - box.top,
    foot: box.bottom,
  };
  return (['left', 'right', 'top', 'foot'] as const).map((edge) => ({
    edge,
    room: gaps[edge] - bleed,
    isBound: edge === bound,
  }));
}
