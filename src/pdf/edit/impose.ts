import { type PDF, PdfArray, PdfDict, PdfName, PdfNumber, type PdfRef, PdfStream } from '@libpdf/core';
import type { Size } from '../../book/measures.js';
import { numbers, resolverOf } from '../read/objects.js';

/** Pages, counted from 0, side by side in the middle of a sheet. */
export interface Side {
  pages: number[];
  sheet: Size;
}

/** Where a page has gone. */
export interface Imposed {
  page: PdfDict;
  pageRef: PdfRef;
  side: PdfDict;
  sideRef: PdfRef;
  left: number;
}

/** Replaces a book's pages, in place, with sheets that show them. Its tags would point at nothing, and go. */
export function impose(pdf: PDF, page: Size, sides: readonly Side[]): Imposed[] {
  const [resolve, pages, imposed] = [resolverOf(pdf), pdf.getPages(), [] as Imposed[]];
  const tree = PdfDict.of({ Type: PdfName.of('Pages') });
  const treeRef = pdf.register(tree);
  const kids = sides.map(({ pages: numbered, sheet }) => {
    const shown = new PdfDict();
    const side = PdfDict.of({
      Type: PdfName.of('Page'),
      Parent: treeRef,
      MediaBox: numbers(0, 0, sheet.width, sheet.height),
      Resources: PdfDict.of({ XObject: shown }),
    });
    const sideRef = pdf.register(side);
    const drawing = numbered.map((number, at) => {
      const { dict, ref } = pages[number] as (typeof pages)[number];
      const form = dict.get('Contents', resolve) as PdfStream;
      form.set('Subtype', PdfName.of('Form'));
      form.set('BBox', numbers(0, 0, page.width, page.height));
      form.set('Resources', dict.get('Resources') ?? new PdfDict());
      shown.set(`Page${at}`, dict.getRef('Contents') as PdfRef);
      const left = sheet.width / 2 + (at - numbered.length / 2) * page.width;
      imposed.push({ page: dict, pageRef: ref, side, sideRef, left });
      return `q 1 0 0 1 ${left.toFixed(3)} 0 cm /Page${at} Do Q\n`;
    });
    side.set('Contents', pdf.register(new PdfStream([], Buffer.from(drawing.join('')))));
    return sideRef;
  });
  tree.set('Kids', new PdfArray(kids));
  tree.set('Count', PdfNumber.of(kids.length));
  pdf.getCatalog().set('Pages', treeRef);
  for (const key of ['StructTreeRoot', 'MarkInfo']) pdf.getCatalog().delete(key);
  return imposed;
}
