import { type PDF, PdfArray, type PdfNumber } from '@libpdf/core';
import { resolverOf } from './objects.js';

/** By a link's number in the tags, its element; by a page's, the element of each marked drawing on it. */
export function tagOwners(pdf: PDF): Map<number, unknown> {
  const resolve = resolverOf(pdf);
  const tree = pdf.getCatalog().getDict('StructTreeRoot', resolve)?.getDict('ParentTree', resolve);
  const entries = tree?.getArray('Nums', resolve) ?? new PdfArray();
  const owners = new Map<number, unknown>();
  for (let index = 0; index < entries.length; index += 2)
    owners.set((entries.at(index) as PdfNumber).value, entries.at(index + 1, resolve));
  return owners;
}
