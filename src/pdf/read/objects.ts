import { deflateSync, inflateSync } from 'node:zlib';
import {
  type PDF,
  PdfArray,
  type PdfDict,
  PdfName,
  PdfNumber,
  type PdfRef,
  type PdfStream,
} from '@libpdf/core';

export type Resolver = (ref: PdfRef) => ReturnType<PDF['getObject']>;

export const resolverOf =
  (pdf: PDF): Resolver =>
  (ref) =>
    pdf.getObject(ref);

export const numbers = (...values: number[]): PdfArray =>
  new PdfArray(values.map((value) => PdfNumber.of(Number(value.toFixed(3)))));

export const valuesOf = (array: PdfArray | undefined): number[] =>
  array?.toArray().map((item) => (item instanceof PdfNumber ? item.value : 0)) ?? [];

/** A font, picture, form or setting that a page or form names. */
export const resourceOf = (
  owner: PdfDict,
  kind: 'Font' | 'XObject' | 'ExtGState',
  name: string,
  resolve: Resolver,
): PdfDict | undefined =>
  owner.getDict('Resources', resolve)?.getDict(kind, resolve)?.get(name, resolve) as PdfDict | undefined;

/** A stream that the browser wrote, as text. */
export const textOf = (stream: PdfStream): string =>
  (stream.has('Filter')
    ? inflateSync(stream.data, { chunkSize: 2 ** 18 })
    : Buffer.from(stream.data)
  ).toString('latin1');

export function setText(stream: PdfStream, text: string): void {
  stream.setData(Uint8Array.from(deflateSync(Buffer.from(text, 'latin1'))));
  stream.set('Filter', PdfName.of('FlateDecode'));
}

export const fromUtf16 = (hex: string): string => Buffer.from(hex, 'hex').swap16().toString('utf16le');
