// What makes a file PDF/X-1a:2001, which is PDF 1.3.
import { type PDF, PdfArray, PdfDict, PdfName, PdfNumber, PdfString } from '@libpdf/core';
import { resolverOf } from '../read/objects.js';
import type { Profile } from './profile.js';

const CLAIM = { GTS_PDFXVersion: 'PDF/X-1:2001', GTS_PDFXConformance: 'PDF/X-1a:2001' };

/** The tags would also keep the old RGB drawings in the file. */
const FOR_SCREENS = ['Outlines', 'PageMode', 'OpenAction', 'Names', 'Version', 'StructTreeRoot', 'MarkInfo'];

/** Says which press the inks are for, and takes out what only a screen can use. */
export function describeForPress(pdf: PDF, { bytes, name, registered }: Profile): void {
  const intent = PdfDict.of({
    Type: PdfName.of('OutputIntent'),
    S: PdfName.of('GTS_PDFX'),
    OutputConditionIdentifier: PdfString.fromString(registered ?? 'Custom'),
    ...(registered && { RegistryName: PdfString.fromString('http://www.color.org') }),
    Info: PdfString.fromString(name),
    DestOutputProfile: pdf.createStream({ N: PdfNumber.of(4) }, bytes),
  });
  const catalog = pdf.getCatalog();
  catalog.set('OutputIntents', PdfArray.of(intent));
  for (const key of FOR_SCREENS) catalog.delete(key);
  pdf.setTrapped('False');
}

export function claimStandard(pdf: PDF, claims: boolean): void {
  const info = pdf.context.info.trailer.getDict('Info', resolverOf(pdf));
  for (const [key, value] of Object.entries(CLAIM))
    if (claims) info?.set(key, PdfString.fromString(value));
    else info?.delete(key);
}

/** The library would keep the browser's version. */
export function withOldHeader(file: Uint8Array): Uint8Array {
  file.set(Buffer.from('%PDF-1.3'));
  return file;
}
