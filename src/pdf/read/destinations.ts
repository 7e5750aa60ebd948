import { type PDF, PdfArray, PdfRef } from '@libpdf/core';

export interface Destination {
  /** Counted from 1. */
  page: number;
  target: PdfArray;
}

/** Where each linked id of the HTML landed. */
export function destinationsOf(pdf: PDF): Map<string, Destination> {
  const pages = new Map(pdf.getPages().map((page, index) => [page.ref.objectNumber, index + 1]));
  const destinations = new Map<string, Destination>();
  for (const [name, target] of pdf.getCatalog().getDict('Dests', (ref) => pdf.getObject(ref)) ?? []) {
    if (!(target instanceof PdfArray)) continue;
    const ref = target.at(0);
    const page = ref instanceof PdfRef ? pages.get(ref.objectNumber) : undefined;
    if (page) destinations.set(decodeURIComponent(name.value), { page, target });
  }
  return destinations;
}
