import { type PDF, PdfDict, PdfName, PdfNumber, type PdfRef, PdfString } from '@libpdf/core';
import { type Destination, destinationsOf } from '../read/destinations.js';

export interface Bookmark {
  id: string;
  title: string;
  children: Bookmark[];
}

/** Chromium's own bookmarks lose the space where a heading wraps. */
export function addBookmarks(pdf: PDF, bookmarks: readonly Bookmark[]): void {
  const root = PdfDict.of({ Type: PdfName.of('Outlines') });
  const ref = pdf.register(root);
  const count = addChildren(pdf, root, ref, bookmarks, destinationsOf(pdf));
  if (count === 0) return;
  root.set('Count', PdfNumber.of(count));
  pdf.getCatalog().set('Outlines', ref);
  pdf.getCatalog().set('PageMode', PdfName.of('UseOutlines'));
}

function addChildren(
  pdf: PDF,
  parent: PdfDict,
  parentRef: PdfRef,
  bookmarks: readonly Bookmark[],
  destinations: Map<string, Destination>,
): number {
  const items = bookmarks.flatMap(({ id, title, children }) => {
    const target = destinations.get(id)?.target;
    if (!target) return [];
    const item = PdfDict.of({ Title: PdfString.fromString(title), Parent: parentRef, Dest: target });
    const ref = pdf.register(item);
    const count = addChildren(pdf, item, ref, children, destinations);
    // A negative count shows the entry closed.
    if (count > 0) item.set('Count', PdfNumber.of(-count));
    return { item, ref };
  });
  for (const [index, { item, ref }] of items.entries()) {
    const [previous, next] = [items[index - 1], items[index + 1]];
    if (previous) item.set('Prev', previous.ref);
    else parent.set('First', ref);
    if (next) item.set('Next', next.ref);
    else parent.set('Last', ref);
  }
  return items.length;
}
