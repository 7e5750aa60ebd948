// A PDF as numbered pieces of text. A library would parse each of a long book's tags, which takes ten times as long.
import { deflateSync, inflateSync } from 'node:zlib';
import { asBuffer, lastRevision, type Span } from '../edit/compact.js';

export interface RawObject {
  /** All of it, or a stream's dictionary. */
  text: string;
  stream?: Buffer;
}

/** Reads a file that has one plain cross-reference table, as Chromium writes it. */
export class RawPdf {
  private readonly file: Buffer;
  private readonly spans: Span[] = [];
  readonly trailer: RawObject;

  constructor(bytes: Uint8Array) {
    const { objects, trailer } = lastRevision(bytes);
    for (const span of objects) this.spans[span.number] = span;
    [this.file, this.trailer] = [asBuffer(bytes), { text: trailer }];
  }

  get(number: number | undefined): RawObject {
    const span = this.spans[number ?? -1];
    if (!span) return { text: 'null' };
    const whole = this.file.toString('latin1', span.start, span.end);
    const from = whole.indexOf('obj') + 4;
    const text = whole.slice(from, whole.lastIndexOf('endobj')).trimEnd();
    if (!text.endsWith('endstream')) return { text };
    const keyword = whole.indexOf('stream\n');
    const start = span.start + keyword + 'stream\n'.length;
    const stream = this.file.subarray(start, start + Number(/\/Length (\d+)/.exec(text)?.[1]));
    return { text: whole.slice(from, keyword).trimEnd(), stream };
  }

  /** The object that a path of keys leads to. */
  follow(from: RawObject, ...keys: string[]): RawObject {
    return keys.reduce((object, key) => this.get(referencesAt(object, key)[0]), from);
  }
}

/** The objects that a key names: one, or a list. */
export function referencesAt({ text }: RawObject, key: string): number[] {
  const value = new RegExp(`/${key}\\s+(\\[[^\\]]*|\\d+ 0 R)`).exec(text)?.[1] ?? '';
  return [...value.matchAll(/(\d+) 0 R/g)].map(([, number]) => Number(number));
}

export const dataOf = ({ text, stream = Buffer.alloc(0) }: RawObject): Buffer =>
  text.includes('/FlateDecode') ? inflateSync(stream) : stream;

export function streamOf(data: Buffer, entries = ''): RawObject {
  const stream = deflateSync(data);
  return { text: `<<${entries}/Filter /FlateDecode /Length ${stream.length}>>`, stream };
}

export const reference = (number: number): string => `${number} 0 R`;

export class RawWriter {
  private readonly objects: RawObject[] = [];

  /** Gives the object's number. What it holds may be set later. */
  add(object: RawObject = { text: 'null' }): number {
    return this.objects.push(object);
  }

  set(number: number, object: RawObject): void {
    this.objects[number - 1] = object;
  }

  bytes(trailer: string): Uint8Array {
    const pieces: Buffer[] = [];
    let [text, written, table] = ['%PDF-1.4\n%\xd3\xeb\xe9\xe1\n', 0, '0000000000 65535 f \n'];
    for (const [index, { text: own, stream }] of this.objects.entries()) {
      table += `${`${written + text.length}`.padStart(10, '0')} 00000 n \n`;
      text += `${index + 1} 0 obj\n${own}${stream ? ' stream\n' : '\nendobj\n'}`;
      if (!stream) continue;
      pieces.push(Buffer.from(text, 'latin1'), stream);
      written += text.length + stream.length;
      text = '\nendstream\nendobj\n';
    }
    const size = this.objects.length + 1;
    text += `xref\n0 ${size}\n${table}trailer\n<</Size ${size} ${trailer}>>\nstartxref\n${written + text.length}\n%%EOF\n`;
    return Buffer.concat([...pieces, Buffer.from(text, 'latin1')]);
  }
}
