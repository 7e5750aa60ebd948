import { readFileSync } from 'node:fs';
import { z } from 'zod';
import type { Pagination } from '../pdf/paginate.js';

const schema = z.record(
  z.string(),
  z.object({ pages: z.record(z.string(), z.number()), blanks: z.array(z.string()) }),
);

/** The last build's page numbers, by edition. They are only a first guess, which saves a print when it is right. */
export type PageMemory = Record<string, Pagination>;

export function recallPages(file: string): PageMemory {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')));
  } catch {
    return {};
  }
}
