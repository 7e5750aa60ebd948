import { ensureBrowser } from './ensure.js';
import { closeOnInterrupt } from './interrupt.js';
import { complain, EXIT, type ExitCode, say } from './terminal.js';

export async function run(): Promise<ExitCode> {
  // An orderly exit takes along a browser that hangs, and cannot cut into unpacking one.
  closeOnInterrupt({ close: async () => {} });
  say(`Printing with ${await ensureBrowser({ say, complain })}`);
  return EXIT.fine;
}
