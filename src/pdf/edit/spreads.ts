import { type PDF, PdfArray, PdfDict, PdfName, PdfNumber, PdfRef } from '@libpdf/core';
import type { Size } from '../../book/measures.js';
import { destinationsOf } from '../read/destinations.js';
import { numbers, resolverOf, valuesOf } from '../read/objects.js';
import { impose } from './impose.js';

/** Rearranges a book, in place, as its first page and then its facing pages. Links and bookmarks follow. */
export function imposeSpreads(pdf: PDF, page: Size): void {
  const [resolve, count, destinations] = [resolverOf(pdf), pdf.getPageCount(), destinationsOf(pdf)];
  const sides = Array.from({ length: Math.floor(count / 2) + 1 }, (_, side) => {
    const pages = [2 * side - 1, 2 * side].filter((number) => number >= 0 && number < count);
    return { pages, sheet: { ...page, width: page.width * pages.length } };
  });
  const imposed = impose(pdf, page, sides);
  const byPage = new Map(imposed.map((one) => [one.pageRef.objectNumber, one]));
  const follow = (target: unknown): void => {
    if (!(target instanceof PdfArray)) return;
    const ref = target.at(0);
    const moved = ref instanceof PdfRef && byPage.get(ref.objectNumber);
    if (!moved) return;
    target.set(0, moved.sideRef);
    target.set(2, PdfNumber.of((valuesOf(target)[2] ?? 0) + moved.left));
  };
  for (const { target } of destinations.values()) follow(target);
  for (const { page: own, side, left } of imposed) {
    const links = own.getArray('Annots', resolve)?.toArray() ?? [];
    for (const link of links.map((one) => (one instanceof PdfRef ? resolve(one) : one))) {
      if (!(link instanceof PdfDict)) continue;
      link.set(
        'Rect',
        numbers(...valuesOf(link.getArray('Rect')).map((at, index) => at + (index % 2 ? 0 : left))),
      );
      follow(link.get('Dest'));
      for (const key of ['StructParent', 'P']) link.delete(key);
    }
    if (links.length > 0)
      side.set('Annots', new PdfArray([...(side.getArray('Annots')?.toArray() ?? []), ...links]));
  }
  pdf.getCatalog().set('PageLayout', PdfName.of('SinglePage'));
}
