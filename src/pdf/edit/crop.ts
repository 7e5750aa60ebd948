import { deflateSync } from 'node:zlib';
import { type PDF, PdfName, type PdfStream } from '@libpdf/core';
import { numbers, resolverOf, textOf } from '../read/objects.js';

/** Takes so many points off the right and the foot of each page. */
export function cropToTopLeft(pdf: PDF, spare: number): void {
  for (const { dict, width, height } of pdf.getPages()) {
    const stream = dict.get('Contents', resolverOf(pdf)) as PdfStream;
    const content = Buffer.from(`1 0 0 1 0 ${-spare} cm\n${textOf(stream)}`, 'latin1');
    stream.setData(Uint8Array.from(deflateSync(content)));
    stream.set('Filter', PdfName.of('FlateDecode'));
    dict.set('MediaBox', numbers(0, 0, width - spare, height - spare));
  }
}
