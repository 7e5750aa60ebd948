import { PDF, PdfArray, PdfNumber, type PdfRef } from '@libpdf/core';

export interface Size {
  width: number;
  height: number;
}

export interface Metadata {
  title: string;
  byline: string;
  language: string;
  date: Date;
}

export const numbers = (...values: number[]): PdfArray =>
  new PdfArray(values.map((value) => PdfNumber.of(Number(value.toFixed(3)))));

/** Opens what the browser printed. It rounds page sizes, so each page gets its exact size back. */
export async function openPrinted(bytes: Uint8Array, { width, height }: Size): Promise<PDF> {
  const pdf = await PDF.load(bytes);
  let shift: PdfRef | undefined;
  for (const page of pdf.getPages()) {
    // The browser lays out from the top left corner, and a PDF measures from the bottom left.
    shift ??= pdf.createStream({}, Buffer.from(`1 0 0 1 0 ${(height - page.height).toFixed(3)} cm\n`));
    const contents = page.dict.getRef('Contents');
    if (contents) page.dict.set('Contents', PdfArray.of(shift, contents));
    page.dict.set('MediaBox', numbers(0, 0, width, height));
  }
  return pdf;
}

export function savePdf(pdf: PDF, { title, byline, language, date }: Metadata): Promise<Uint8Array> {
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setMetadata({
    author: byline || undefined,
    language,
    creator: 'Rulepress',
    creationDate: date,
    modificationDate: date,
  });
  return pdf.save();
}
