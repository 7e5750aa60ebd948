import { PdfArray, type PdfDict, PdfStream } from '@libpdf/core';
import { type Resolver, textOf } from '../read/objects.js';

/** Matches the operands, and then their operator. */
export const OPERATION =
  /((?:[\s\d.+[\]-]|\/[^\s/<>[\]()]*|<<|>>|<[\da-fA-F\s]*>|\((?:\\.|[^\\)])*\))*)([A-Za-z'"][A-Za-z*01]*)/gsy;

export const numbersIn = (operands: string): number[] => operands.trim().split(/\s+/).map(Number);

/** A page's drawing, which may be in several streams. */
export function contentOf(page: PdfDict, resolve: Resolver): string {
  const contents = page.get('Contents', resolve);
  const streams =
    contents instanceof PdfArray ? contents.toArray().map((_, at) => contents.at(at, resolve)) : [contents];
  return streams.map((stream) => (stream instanceof PdfStream ? textOf(stream) : '')).join('\n');
}
