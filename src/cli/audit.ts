import { UsageError } from '../diagnostics/problem.js';
import type { ExitCode } from './terminal.js';

export async function run(): Promise<ExitCode> {
  throw new UsageError('audit is not built yet');
}
