import { type LoadOptions, loadBook } from '../book/load.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { prepare } from '../formats/prepare.js';

export async function checkBook(
  location: string,
  options: LoadOptions,
  progress?: (step: string) => void,
): Promise<Diagnostic[]> {
  return prepare(await loadBook(location, options), { progress }).diagnostics;
}
