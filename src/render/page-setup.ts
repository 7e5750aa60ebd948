import type { Size } from '../book/measures.js';

/** How a book or handout sits on paper. */
export interface PageSetup {
  paper: Size;
  columns?: 1 | 2;
}

const INCH = 72;
export const points = (length: number): string => `${Number(length.toFixed(2))}pt`;

export const columnsOf = ({ columns, paper }: PageSetup): number =>
  columns ?? (paper.width >= 7.5 * INCH ? 2 : 1);

/** Margins and type size that suit the paper. A theme or a book's own CSS may override them. */
export function pageVariables(setup: PageSetup): Record<string, string | number> {
  const { width, height } = setup.paper;
  const large = width >= 7.5 * INCH;
  // One column on a large page needs wide margins, or its lines grow too long to read.
  const side = large && columnsOf(setup) === 1 ? width * 0.15 : Math.min(width * 0.092, 0.72 * INCH);
  const end = Math.min(height * 0.085, 0.85 * INCH);
  return {
    'page-width': points(width),
    'page-height': points(height),
    'margin-inner': points(side * 1.15),
    'margin-outer': points(side * 0.95),
    'margin-top': points(end),
    'margin-bottom': points(end),
    columns: columnsOf(setup),
    size: points(large ? (columnsOf(setup) === 1 ? 11.5 : 10.5) : 10),
  };
}

export const pageSizeRule = ({ width, height }: Size): string =>
  `@page{size:${points(width)} ${points(height)}}`;
