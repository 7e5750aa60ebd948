import { ensureBrowser } from '../pipeline/setup.js';
import { EXIT, type ExitCode, say } from './terminal.js';

export async function run(): Promise<ExitCode> {
  say(`Printing with ${await ensureBrowser(say)}`);
  return EXIT.fine;
}
