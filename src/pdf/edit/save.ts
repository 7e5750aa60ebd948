import { createHash } from 'node:crypto';
import { type PDF, PdfArray, PdfName, PdfString } from '@libpdf/core';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';

export interface PdfMetadata {
  title: string;
  byline: string;
  edition: string;
  licence: string;
  language: string;
  date: Date;
  /** Set only for a file that is known to meet PDF/UA-1, which it then claims. */
  meetsPdfUa?: boolean;
}

export function savePdf(pdf: PDF, metadata: PdfMetadata): Promise<Uint8Array> {
  describe(pdf, metadata);
  return pdf.save();
}

/** Quicker, for a file that nothing has been taken out of: the changes are appended to it. */
export function saveWhole(pdf: PDF, metadata: PdfMetadata): Promise<Uint8Array> {
  describe(pdf, metadata);
  return pdf.save({ incremental: true });
}

function describe(pdf: PDF, metadata: PdfMetadata): void {
  const { title, byline, edition, licence, language, date } = metadata;
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setMetadata({
    author: byline || undefined,
    subject: [edition, licence].filter(Boolean).join('. ') || undefined,
    language,
    creator: 'Rulepress',
    creationDate: date,
    modificationDate: date,
  });
  const kind = { Type: PdfName.of('Metadata'), Subtype: PdfName.of('XML') };
  pdf.getCatalog().set('Metadata', pdf.createStream(kind, Buffer.from(xmpOf(metadata))));
  // Left to itself, the library would choose the file's id at random.
  const id = PdfString.fromBytes(
    createHash('md5').update(`${title} ${pdf.getPageCount()} ${+date}`).digest(),
  );
  pdf.context.info.trailer.set('ID', PdfArray.of(id, id));
}

/** The same facts as XMP, where catalogues and newer readers look for them. */
function xmpOf({ title, byline, edition, licence, language, meetsPdfUa }: PdfMetadata): string {
  const property = (name: string, list: 'Alt' | 'Seq' | 'Bag', text: string) => {
    const item = x('rdf:li', list === 'Alt' ? { 'xml:lang': 'x-default' } : {}, text);
    return text ? x(name, [x(`rdf:${list}`, [item])]) : undefined;
  };
  const names = {
    'xmlns:dc': 'http://purl.org/dc/elements/1.1/',
    'xmlns:prism': 'http://prismstandard.org/namespaces/basic/2.0/',
    'xmlns:pdfuaid': meetsPdfUa ? 'http://www.aiim.org/pdfua/ns/id/' : undefined,
  };
  const description = x('rdf:Description', { 'rdf:about': '', ...names }, [
    property('dc:title', 'Alt', title),
    property('dc:creator', 'Seq', byline),
    property('dc:language', 'Bag', language),
    property('dc:rights', 'Alt', licence),
    edition ? x('prism:edition', edition) : undefined,
    meetsPdfUa ? x('pdfuaid:part', '1') : undefined,
  ]);
  const rdf = x('rdf:RDF', { 'xmlns:rdf': 'http://www.w3.org/1999/02/22-rdf-syntax-ns#' }, description);
  return toXml(x('x:xmpmeta', { 'xmlns:x': 'adobe:ns:meta/' }, rdf));
}
