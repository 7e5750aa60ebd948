import { dirname, join, normalize } from 'pathe';
import type { Files } from './files.js';

export const MARKDOWN = /\.(md|markdown)$/i;

export const tidyPath = (typed: string): string => normalize(typed.replaceAll('\\', '/'));

export const fileNamed = (folder: Files, typed: string): string =>
  folder.spelt(tidyPath(folder.has(tidyPath(`${typed}.md`)) ? `${typed}.md` : typed));

/** The file that `::include` names in the file `from`: beside that one if it is there, or else from the book's folder. */
export function includedFile(folder: Files, typed: string, from: string): string {
  const beside = fileNamed(folder, join(dirname(from), tidyPath(typed)));
  return folder.has(beside) ? beside : fileNamed(folder, typed.replace(/^\//, ''));
}
