import { type PDF, PdfArray, PdfDict, PdfName, PdfNumber, type PdfRef, PdfStream } from '@libpdf/core';
import type { Size } from '../../book/measures.js';
import { numbers, resolverOf } from '../read/objects.js';

/** For each side of each sheet, from the outside in: its left and right page, counted from 0. */
function saddleStitch(pages: number): [number, number][] {
  const last = pages - 1;
  return Array.from({ length: (last + 1) / 2 }, (_, side) =>
    side % 2 ? [side, last - side] : [last - side, side],
  );
}

/** Rearranges a book, in place, as sheets to fold and staple. Its page count is a multiple of four. */
export function imposeBooklet(pdf: PDF, page: Size, sheet: Size): void {
  const resolve = resolverOf(pdf);
  const forms = pdf.getPages().map(({ dict }) => {
    const form = dict.get('Contents', resolve) as PdfStream;
    form.set('Subtype', PdfName.of('Form'));
    form.set('BBox', numbers(0, 0, page.width, page.height));
    form.set('Resources', dict.get('Resources') ?? new PdfDict());
    return dict.getRef('Contents');
  });
  const tree = PdfDict.of({ Type: PdfName.of('Pages') });
  const treeRef = pdf.register(tree);
  const sides = saddleStitch(forms.length).map((pair) => {
    const shown = new PdfDict();
    const drawing = pair.map((number, half) => {
      shown.set(`Page${half}`, forms[number] as PdfRef);
      const left = sheet.width / 2 + (half - 1) * page.width;
      return `q 1 0 0 1 ${left.toFixed(3)} 0 cm /Page${half} Do Q\n`;
    });
    return pdf.createDict({
      Type: PdfName.of('Page'),
      Parent: treeRef,
      MediaBox: numbers(0, 0, sheet.width, sheet.height),
      Resources: PdfDict.of({ XObject: shown }),
      Contents: pdf.register(new PdfStream([], Buffer.from(drawing.join('')))),
    });
  });
  tree.set('Kids', new PdfArray(sides));
  tree.set('Count', PdfNumber.of(sides.length));
  const catalog = pdf.getCatalog();
  catalog.set('Pages', treeRef);
  // These all point at pages that are now gone.
  for (const key of ['StructTreeRoot', 'MarkInfo', 'Dests']) catalog.delete(key);
}
