import path from 'node:path';
import { parseArgs } from 'node:util';
import { loadBook } from '../../src/book/load.js';
import { build as buildPrepared } from '../../src/commands/build/build.js';
import { hasErrors } from '../../src/diagnostics/diagnostic.js';
import { formatDiagnostics } from '../../src/diagnostics/format.js';
import { DEFAULT_FORMATS, needsBrowser, readFormats } from '../../src/formats/formats.js';
import { prepare } from '../../src/formats/prepare.js';
import { scratch } from './books.js';
import { printer } from './browsers.js';

const FLAGS = {
  format: { type: 'string', default: DEFAULT_FORMATS.join() },
  paper: { type: 'string' },
  printer: { type: 'string' },
  players: { type: 'string' },
  'ink-saver': { type: 'boolean' },
  edition: { type: 'string' },
  safe: { type: 'boolean' },
} as const;

/**
 * Does what `rulepress build` does with these flags, but in this process and with the file's one browser.
 * Fails if the book has errors. Gives `{ stderr, name, file(name) }`: the warnings, the book's name, and the path of an output.
 */
export async function build(book, ...flags) {
  const { format, 'ink-saver': inkSaver, ...options } = parseArgs({ args: flags, options: FLAGS }).values;
  const [out, formats] = [scratch(), readFormats(format.split(','))];
  if (needsBrowser(formats)) printer().warmUp();
  const loaded = await loadBook(book, { ...options, inkSaver });
  const { diagnostics } = await buildPrepared(prepare(loaded), printer(), { out, formats });
  const stderr = diagnostics.length > 0 ? `${formatDiagnostics(diagnostics)}\n` : '';
  if (hasErrors(diagnostics)) throw new Error(`the book has errors:\n${stderr}`);
  return { stderr, name: loaded.name, file: (name) => path.join(out, loaded.name, name) };
}
