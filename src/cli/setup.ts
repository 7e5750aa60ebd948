import { ensureBrowser } from '../pdf/browser/install.js';
import { closeOnInterrupt } from './interrupt.js';
import { EXIT, type ExitCode, print, printError } from './terminal.js';

export async function run(): Promise<ExitCode> {
  // An orderly exit takes along a browser that hangs, and cannot cut into unpacking one.
  closeOnInterrupt({ close: async () => {} });
  print(`Printing with ${await ensureBrowser({ print, printError })}`);
  return EXIT.fine;
}
