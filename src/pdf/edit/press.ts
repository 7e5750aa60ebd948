import { type PDF, PdfDict } from '@libpdf/core';
import { numbers, resolverOf } from '../read/objects.js';

/**
 * Says where each page is cut, and takes out what only a screen can use.
 * The pages come with `bleed` on all four edges, and keep `atSpine` of it where they are bound.
 */
export function prepareForPress(pdf: PDF, bleed: number, atSpine = bleed): void {
  for (const [index, { dict, width, height }] of pdf.getPages().entries()) {
    const [left, right] = index % 2 ? [0, bleed - atSpine] : [bleed - atSpine, 0];
    // The box moves and the drawing stays, since gradients would not move with it.
    for (const box of ['MediaBox', 'BleedBox']) dict.set(box, numbers(left, 0, width - right, height));
    dict.set('TrimBox', numbers(bleed, bleed, width - bleed, height - bleed));
    for (const key of ['Annots', 'StructParents']) dict.delete(key);
  }
  for (const key of ['StructTreeRoot', 'MarkInfo', 'Dests', 'AcroForm']) pdf.getCatalog().delete(key);
}

/** Leaves the last page bare, without even the colour of the paper. */
export function clearLastPage(pdf: PDF): void {
  const last = pdf.getPages().at(-1)?.dict;
  last?.set('Contents', pdf.createStream({}, new Uint8Array()));
  last?.set('Resources', new PdfDict());
}

/** Each font that the file names but does not hold, with the first page that uses it. */
export function fontsNotEmbedded(pdf: PDF): Map<string, number> {
  const resolve = resolverOf(pdf);
  const missing = new Map<string, number>();
  const seen = new Set<PdfDict>();
  const resources = (owner: PdfDict, kind: string): PdfDict[] => {
    const all = owner.getDict('Resources', resolve)?.getDict(kind, resolve) ?? new PdfDict();
    return [...all.keys()].map((key) => all.get(key, resolve)).filter((item) => item instanceof PdfDict);
  };
  const search = (owner: PdfDict, page: number): void => {
    for (const font of resources(owner, 'Font')) {
      const face = (font.getArray('DescendantFonts', resolve)?.at(0, resolve) as PdfDict | undefined) ?? font;
      const descriptor = face.getDict('FontDescriptor', resolve);
      const held = font.has('CharProcs') || ['', '2', '3'].some((kind) => descriptor?.has(`FontFile${kind}`));
      const name = font.getName('BaseFont')?.value ?? 'a font with no name';
      if (!held && !missing.has(name)) missing.set(name, page);
    }
    for (const form of resources(owner, 'XObject')) if (!seen.has(form) && seen.add(form)) search(form, page);
  };
  for (const [index, { dict }] of pdf.getPages().entries()) search(dict, index + 1);
  return missing;
}
