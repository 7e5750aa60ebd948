import { type LoadOptions, loadBook } from '../book/load.js';
import { compile } from '../compile/compile.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';

export async function checkBook(
  location: string,
  options: LoadOptions,
  progress?: (step: string) => void,
): Promise<Diagnostic[]> {
  return compile(await loadBook(location, options), progress).diagnostics;
}
