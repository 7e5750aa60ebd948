import { UsageError } from '../diagnostics/problem.js';
import { Report } from '../diagnostics/report.js';
import type { Printer } from '../pdf/browser/printer.js';
import { Cache } from '../render/cache.js';
import { Pictures } from '../render/pictures/pictures.js';
import type { Prepared } from './prepare.js';
import type { PageMap } from './print/page-map.js';

/** What every printing step of one build shares. */
export interface PrintJob {
  prepared: Prepared;
  printer: Printer;
  report: Report;
  cache: Cache;
  pictures: Pictures;
  /** What has been printed so far: the book, and each handout by its name. */
  pageMaps: Map<string, PageMap>;
  date: Date;
  progress(step: string): void;
  /** Stops the work that has not yet started. */
  signal?: AbortSignal;
  /** Work to do while the browser prints. */
  meanwhile?(): void;
}

export function startJob(
  prepared: Prepared,
  printer: Printer,
  cache = new Cache(),
  progress: (step: string) => void = () => {},
): PrintJob {
  const report = new Report();
  report.silences = prepared.context.report.silences;
  report.inserts = prepared.context.report.inserts;
  for (const diagnostic of prepared.diagnostics) report.add(diagnostic);
  const pictures = new Pictures(prepared.context.assets, cache);
  return { prepared, printer, report, cache, pictures, pageMaps: new Map(), date: buildDate(), progress };
}

/** SOURCE_DATE_EPOCH fixes the date, which makes the output the same byte for byte. */
function buildDate(): Date {
  const fixed = process.env.SOURCE_DATE_EPOCH;
  if (!fixed) return new Date();
  if (/^\d{1,11}$/.test(fixed)) return new Date(Number(fixed) * 1000);
  throw new UsageError(`SOURCE_DATE_EPOCH cannot be "${fixed}"`, 'give the seconds since 1970, or unset it');
}
