import { readFileSync, statSync } from 'node:fs';
import { messageOf, UsageError } from '../../diagnostics/problem.js';
import type { PrintJob } from '../print-job.js';
import { type BookRecord, FORMAT, recordSchema } from './format.js';
import { recordOf } from './record.js';

const MAX_MEGABYTES = 200;

/** `facts.json`, with a line for each fact, passage and page, so that it reads well under version control. */
export function factsFile({ prepared, pageMaps }: PrintJob): string {
  const sections = Object.entries(recordOf(prepared, pageMaps)).flatMap(([key, part]) =>
    part === undefined ? [] : `"${key}": ${spread(part)}`,
  );
  return `{\n${sections.join(',\n')}\n}\n`;
}

function spread(part: unknown): string {
  if (typeof part !== 'object' || part === null) return JSON.stringify(part);
  if (Array.isArray(part)) return `[${part.map((item) => `\n ${JSON.stringify(item)}`).join()}\n]`;
  const lines = Object.entries(part).map(
    ([key, item]) => `\n ${JSON.stringify(key)}: ${JSON.stringify(item)}`,
  );
  return `{${lines.join()}\n}`;
}

export function readFactsFile(file: string): BookRecord {
  const hint = 'name the facts.json that "rulepress build" wrote beside the book';
  const refusal = (why: string): UsageError => new UsageError(`${file} is not a facts file: ${why}`, hint);
  let data: unknown;
  try {
    if (statSync(file).size > MAX_MEGABYTES * 2 ** 20)
      throw new Error(`it passes the limit of ${MAX_MEGABYTES} MB`);
    data = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw refusal(error instanceof SyntaxError ? 'it is not JSON, or is cut short' : messageOf(error));
  }
  const format = typeof data === 'object' && data && 'format' in data ? data.format : undefined;
  if (typeof format !== 'number') throw refusal('it has no format number');
  if (format > FORMAT) {
    throw new UsageError(
      `${file} has format ${format}, and this Rulepress reads up to format ${FORMAT}`,
      'a newer Rulepress wrote it: update this one',
    );
  }
  try {
    const { data: record, error } = recordSchema.safeParse(data);
    if (record) return record;
    throw refusal(`"${error.issues[0]?.path.join('.')}" is missing or damaged`);
  } catch (error) {
    throw error instanceof RangeError ? refusal('it is nested too deeply') : error;
  }
}
