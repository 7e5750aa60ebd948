import { findBooks } from '../book/find-books.js';
import { type LoadOptions, loadEditions } from '../book/load.js';
import { build, cacheIn } from '../commands/build/build.js';
import { hasErrors } from '../diagnostics/diagnostic.js';
import { summarize } from '../diagnostics/format.js';
import { UsageError } from '../diagnostics/problem.js';
import { needsBrowser, readFormats } from '../formats/formats.js';
import { prepare } from '../formats/prepare.js';
import { Printer } from '../pdf/browser/printer.js';
import { closeOnInterrupt } from './interrupt.js';
import { EXIT, type ExitCode, print, printError, progress, showDiagnostics } from './terminal.js';

export interface BuildFlags extends LoadOptions {
  out: string;
  format: string[];
  release?: boolean;
}

export async function run(named: string[], flags: BuildFlags): Promise<ExitCode> {
  const formats = readFormats(flags.format);
  const printer = new Printer();
  closeOnInterrupt(printer);
  try {
    if (needsBrowser(formats)) printer.warmUp();
    const books = (
      await Promise.all(findBooks(named).map((location) => loadEditions(location, flags)))
    ).flat();
    const twin = books.find(({ name }, index) => books.findIndex((other) => other.name === name) !== index);
    if (twin)
      throw new UsageError(
        `two books are called ${twin.name}`,
        'build them one at a time, each with its own --out',
      );
    let failed = false;
    for (const book of books) {
      const step = (text: string): void => progress(`${book.name}: ${text}`);
      const cache = cacheIn(flags.out, book.name);
      const prepared = prepare(book, { cache, progress: step });
      const {
        files,
        diagnostics,
        earlier = [],
      } = await build(prepared, printer, { ...flags, formats, cache, progress: step });
      showDiagnostics(diagnostics);
      failed ||= hasErrors(diagnostics);
      if (hasErrors(diagnostics)) printError(`${book.name}: ${summarize(diagnostics)}; nothing was written`);
      else print([`${book.name}: ${summarize(diagnostics)}`, ...files.map((file) => `  ${file}`)].join('\n'));
      if (earlier.length > 0) print(`Also in that folder, and not brought up to date: ${earlier.join(', ')}`);
    }
    return failed ? EXIT.bookErrors : EXIT.fine;
  } finally {
    await printer.close();
  }
}
