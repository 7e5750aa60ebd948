import path from 'node:path';
import { startBook } from '../commands/init.js';
import { EXIT, type ExitCode, print } from './terminal.js';

/** A folder's name as it must be typed in a command. */
function typed(folder: string): string {
  const name = folder.startsWith('-') ? `.${path.sep}${folder}` : folder;
  if (process.platform === 'win32') return /^[\p{L}\p{N}_.:/\\-]+$/u.test(name) ? name : `"${name}"`;
  return /^[\p{L}\p{N}_./-]+$/u.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;
}

export async function run(folder: string): Promise<ExitCode> {
  const files = startBook(folder);
  print(
    [
      `Started a book in ${folder}:`,
      ...files.map((file) => `  ${file}`),
      '',
      `Next, make its PDF:  rulepress build ${typed(folder)}`,
      `Or write in your browser:  rulepress edit ${typed(folder)}`,
    ].join('\n'),
  );
  return EXIT.fine;
}
