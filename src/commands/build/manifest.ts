// The list, in each output folder, of the files that builds made there.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { MANIFEST } from '../../book/conventions.js';

/** The hash of each file, by its path within the folder. */
export type Manifest = Map<string, string>;

const schema = z.object({ files: z.record(z.string(), z.string()) });

/** A manifest says what may be removed, so a name in it must not lead out of its folder. */
const isInner = (name: string): boolean => !name.split(/[/\\]/).includes('..');

/** Ignores line ends in text files, since git on Windows changes them. */
export function hashOfFile(name: string, content: Uint8Array | string): string {
  const isText = /\.(html|json|md|txt)$/.test(name);
  const plain = isText ? Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n') : content;
  return createHash('sha256').update(plain).digest('hex');
}

/** Gives nothing if there is none, or it is damaged. */
export function readManifest(folder: string): Manifest | undefined {
  try {
    const { files } = schema.parse(JSON.parse(readFileSync(path.join(folder, MANIFEST), 'utf8')));
    return new Map(Object.entries(files).filter(([name]) => isInner(name)));
  } catch {
    return undefined;
  }
}

export const manifestText = (files: Manifest): string =>
  `${JSON.stringify({ files: Object.fromEntries([...files].sort(([a], [b]) => (a < b ? -1 : 1))) }, undefined, 2)}\n`;
