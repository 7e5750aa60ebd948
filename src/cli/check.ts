import { findBooks } from '../book/find-books.js';
import { checkBook } from '../commands/check.js';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { summarize } from '../diagnostics/format.js';
import { EXIT, type ExitCode, print, printJson, progress, showDiagnostics } from './terminal.js';

export async function run(
  named: string[],
  flags: { strict?: boolean; json?: boolean; safe?: boolean },
): Promise<ExitCode> {
  const diagnostics: Diagnostic[] = [];
  for (const location of findBooks(named)) {
    const found = await checkBook(location, flags, progress);
    diagnostics.push(...found);
    if (flags.json) continue;
    showDiagnostics(found);
    print(`${location}: ${summarize(found)}`);
  }
  if (flags.json) printJson({ diagnostics });
  return (flags.strict ? diagnostics.length > 0 : hasErrors(diagnostics)) ? EXIT.bookErrors : EXIT.fine;
}
