import { UsageError } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import type { Printer } from '../pdf/printer.js';
import type { Compiled } from './compile.js';
import type { PageMemory } from './page-memory.js';

/** What every printing step of one build shares. */
export interface PrintJob {
  compiled: Compiled;
  printer: Printer;
  report: Report;
  memory: PageMemory;
  date: Date;
  progress(step: string): void;
}

/** SOURCE_DATE_EPOCH fixes the date, which makes the output the same byte for byte. */
export function buildDate(): Date {
  const fixed = process.env.SOURCE_DATE_EPOCH;
  if (!fixed) return new Date();
  if (/^\d{1,11}$/.test(fixed)) return new Date(Number(fixed) * 1000);
  throw new UsageError(`SOURCE_DATE_EPOCH cannot be "${fixed}"`, 'give the seconds since 1970, or unset it');
}
