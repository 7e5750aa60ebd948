import { UsageError } from '../diagnostics/problem.js';
import type { PrintJob } from './print-job.js';

export async function makeEpub(_: PrintJob): Promise<Uint8Array> {
  throw new UsageError('EPUB is not built yet');
}
