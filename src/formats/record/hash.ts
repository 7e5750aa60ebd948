import { createHash } from 'node:crypto';

export const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 16);

const UNSEEN = new Set(['position', 'data', 'dataFile', 'dataLine']);

/** The same for two trees that look the same, whichever files and lines they came from. */
export const hashOfTree = (nodes: unknown): string =>
  hashOf(JSON.stringify(nodes, (key, part) => (UNSEEN.has(key) ? undefined : part)));
