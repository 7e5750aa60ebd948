import { ensureBrowser } from '../pdf/browser/install.js';
import { closeOnInterrupt } from './interrupt.js';
import { EXIT, type ExitCode, print, printError } from './terminal.js';

export async function run(): Promise<ExitCode> {
  // Exiting normally on Ctrl-C also ends a hung browser, and cannot interrupt the unpacking of a download.
  closeOnInterrupt({ close: async () => {} });
  print(`Printing with ${await ensureBrowser({ print, printError })}`);
  return EXIT.fine;
}
