import { createHash } from 'node:crypto';
import open from 'open';
import { findBooks } from '../book/find-books.js';
import { loadBook } from '../book/load.js';
import { editorSite } from '../editor/site.js';
import { isEmptyFolder } from '../editor/starter.js';
import { ensureBrowser } from '../pdf/browser/install.js';
import { LiveBook } from '../preview/live-book.js';
import { LocalServer } from '../preview/server.js';
import { keepShowing, readPort, type ServeFlags, USUAL_PORT } from './serve.js';
import { type ExitCode, print, printError } from './terminal.js';

/** A browser keeps unsaved text for one port only, so each book always asks for the same. */
const portFor = (folder: string): number =>
  USUAL_PORT + 1 + (createHash('sha256').update(folder).digest().readUInt16BE() % 200);

export async function run(
  named: string | undefined,
  flags: ServeFlags & { open: boolean },
): Promise<ExitCode> {
  const [location = '.', other] = findBooks(named === undefined ? [] : [named]);
  const port = readPort(flags.port);
  const book = new LiveBook(location, flags);
  const site = editorSite(book, () => server.announce());
  const server = new LocalServer(site);
  book.onChange = () => server.announce();
  return keepShowing(book, async () => {
    if (!isEmptyFolder(location)) await loadBook(location, flags);
    await book.printer.warmUp().catch(async () => {
      await book.printer.close();
      await ensureBrowser({ print, printError });
    });
    const address = `${await server.listen(port, portFor(book.folder))}#token=${site.token}`;
    // The address is printed too, so a computer with nothing to open it in needs no message.
    if (flags.open) open(address).catch(() => {});
    return [
      `Editing ${location} at ${address}`,
      'If your browser does not open, copy that address into it. Leave this window open, and press Ctrl-C to stop.',
      ...(other ? [`For another book, name it: rulepress edit ${other}`] : []),
    ].join('\n');
  });
}
