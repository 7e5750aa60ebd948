import { createHash } from 'node:crypto';
import { type PDF, PdfArray, PdfString } from '@libpdf/core';

export interface Metadata {
  title: string;
  byline: string;
  language: string;
  date: Date;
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
  // Left to itself, the library would choose the file's id at random.
  const id = PdfString.fromBytes(
    createHash('md5').update(`${title} ${pdf.getPageCount()} ${+date}`).digest(),
  );
  pdf.context.info.trailer.set('ID', PdfArray.of(id, id));
  return pdf.save();
}
