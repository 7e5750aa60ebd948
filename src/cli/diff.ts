import type { LoadOptions } from '../book/load.js';
import { compareBook, editionsToCompare } from '../commands/diff/diff.js';
import { writeErrata } from '../commands/diff/errata.js';
import { listingOf } from '../commands/diff/listing.js';
import { hasErrors } from '../diagnostics/diagnostic.js';
import { summarize } from '../diagnostics/format.js';
import { Printer } from '../pdf/browser/printer.js';
import { describeComparison } from './diff-text.js';
import { closeOnInterrupt } from './interrupt.js';
import { EXIT, type ExitCode, print, printError, printJson, progress, showDiagnostics } from './terminal.js';

interface DiffFlags extends LoadOptions {
  since: string;
  out: string;
  errata?: boolean;
  json?: boolean;
}

export async function run(location: string, flags: DiffFlags): Promise<ExitCode> {
  const printer = new Printer();
  closeOnInterrupt(printer);
  try {
    printer.warmUp();
    const editions = await editionsToCompare(location, { ...flags, progress });
    const listings: object[] = [];
    const codes: ExitCode[] = [];
    for (const edition of editions) {
      if (editions.length > 1 && !flags.json) print(`${codes.length > 0 ? '\n' : ''}Edition ${edition}:`);
      codes.push(
        await compare(location, printer, { ...flags, edition }, (listing) =>
          listings.push(editions.length > 1 ? { edition, ...listing } : listing),
        ),
      );
    }
    if (flags.json) printJson(editions.length > 1 ? { editions: listings } : (listings[0] as object));
    return codes.find((code) => code !== EXIT.fine) ?? EXIT.fine;
  } finally {
    await printer.close();
  }
}

async function compare(
  location: string,
  printer: Printer,
  flags: DiffFlags,
  list: (listing: object) => void,
): Promise<ExitCode> {
  const comparison = await compareBook(location, printer, { ...flags, progress });
  if (Array.isArray(comparison)) {
    showDiagnostics(comparison);
    printError(`${location}: ${summarize(comparison)}; the rules must work before they can be compared`);
    if (flags.json) list({ diagnostics: comparison });
    return EXIT.bookErrors;
  }
  if (flags.json) list(listingOf(comparison));
  else print(describeComparison(comparison, flags.since));
  if (!flags.errata) return EXIT.fine;

  const own = comparison.prepared.diagnostics;
  const { files, diagnostics } = hasErrors(own)
    ? { files: [], diagnostics: own }
    : await writeErrata(comparison, printer, flags.out);
  showDiagnostics(diagnostics);
  if (files.length === 0) printError(`${location}: ${summarize(own)}; no errata were written`);
  else (flags.json ? printError : print)(['', 'Errata:', ...files.map((file) => `  ${file}`)].join('\n'));
  return hasErrors(diagnostics) ? EXIT.bookErrors : EXIT.fine;
}
