import type { Compiled } from '../compile/compile.js';
import { UsageError } from '../diagnostics/problem.js';
import { Report } from '../diagnostics/report.js';
import type { Printer } from '../pdf/browser/printer.js';
import type { PageMemory } from './print/page-cache.js';
import type { Impression } from './print/page-map.js';

/** What every printing step of one build shares. */
export interface PrintJob {
  compiled: Compiled;
  printer: Printer;
  report: Report;
  memory: PageMemory;
  /** What has been printed so far: the book, and each handout by its name. */
  impressions: Map<string, Impression>;
  date: Date;
  progress(step: string): void;
  /** Work to do while the browser prints. */
  meanwhile?(): void;
}

export function startJob(
  compiled: Compiled,
  printer: Printer,
  memory: PageMemory = {},
  progress: (step: string) => void = () => {},
): PrintJob {
  const report = new Report();
  report.silences = compiled.studio.report.silences;
  for (const diagnostic of compiled.diagnostics) report.add(diagnostic);
  return { compiled, printer, report, memory, impressions: new Map(), date: buildDate(), progress };
}

/** SOURCE_DATE_EPOCH fixes the date, which makes the output the same byte for byte. */
function buildDate(): Date {
  const fixed = process.env.SOURCE_DATE_EPOCH;
  if (!fixed) return new Date();
  if (/^\d{1,11}$/.test(fixed)) return new Date(Number(fixed) * 1000);
  throw new UsageError(`SOURCE_DATE_EPOCH cannot be "${fixed}"`, 'give the seconds since 1970, or unset it');
}
