import { unescape as unescaped } from 'node:querystring';
import { type PDF, PdfArray, PdfRef } from '@libpdf/core';
import { valuesOf } from './objects.js';

export interface Destination {
  /** Counted from 1. */
  page: number;
  target: PdfArray;
}

/** How many pages something takes, and on which of them, counted from 1, each id is. */
export interface Layout {
  count: number;
  anchors: [id: string, page: number][];
}

/** Where each linked id of the HTML landed. */
export function destinationsOf(pdf: PDF): Map<string, Destination> {
  const pages = new Map(pdf.getPages().map((page, index) => [page.ref.objectNumber, index + 1]));
  const destinations = new Map<string, Destination>();
  for (const [name, target] of pdf.getCatalog().getDict('Dests', (ref) => pdf.getObject(ref)) ?? []) {
    if (!(target instanceof PdfArray)) continue;
    const ref = target.at(0);
    const page = ref instanceof PdfRef ? pages.get(ref.objectNumber) : undefined;
    if (page) destinations.set(unescaped(name.value), { page, target });
  }
  return destinations;
}

/** The layout of what stands between so many blank pages. */
export const layoutOf = (pdf: PDF, blanks = 0, blanksAfter = 0): Layout => ({
  count: pdf.getPageCount() - blanks - blanksAfter,
  anchors: [...destinationsOf(pdf)].map(([id, { page }]) => [id, page - blanks]),
});

/** How far down the text of its page an id is, in points, unless it is on the first page. */
export function depthOverleaf(pdf: PDF, id: string): number | undefined {
  const found = destinationsOf(pdf).get(id);
  if (!found || found.page === 1) return undefined;
  // Chromium gives the place as if the page had no margins.
  return (pdf.getPage(found.page - 1)?.height ?? 0) - (valuesOf(found.target)[3] ?? 0);
}
