import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Pagination } from '../../pdf/browser/paginate.js';

const schema = z.record(
  z.string(),
  z.object({ pages: z.record(z.string(), z.number()), blanks: z.array(z.string()) }),
);

/** The last build's page numbers, by edition. They are only a first guess, which saves a print when it is right. */
export type PageCache = Record<string, Pagination>;

export function readPageCache(file: string): PageCache {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return {};
  }
}

export function writePageCache(file: string, pageCache: PageCache): void {
  if (Object.keys(pageCache).length === 0) return;
  try {
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(pageCache));
  } catch {
    // The next build only takes one print more.
  }
}
