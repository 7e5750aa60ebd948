import { findBooks } from '../book/find-books.js';
import { type LoadOptions, loadBook } from '../book/load.js';
import { UsageError } from '../diagnostics/problem.js';
import { LiveBook } from '../preview/live-book.js';
import { LocalServer } from '../preview/server.js';
import { previewSite } from '../preview/site.js';
import { closeOnInterrupt } from './interrupt.js';
import { EXIT, type ExitCode, print, printError } from './terminal.js';

export const USUAL_PORT = 4747;

export type ServeFlags = LoadOptions & { port?: string };

export function readPort(typed: string | undefined): number | undefined {
  const port = typed === undefined ? undefined : Number(typed);
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port < 65536))
    throw new UsageError(`"${typed}" is not a port`, 'give a number such as 8080');
  return port;
}

/** Follows a book until Ctrl-C. `start` gives what to tell the user, or throws if the command cannot run. */
export async function keepShowing(book: LiveBook, start: () => Promise<string>): Promise<ExitCode> {
  closeOnInterrupt(book);
  try {
    const greeting = await start();
    void book.update();
    print(greeting);
  } catch (error) {
    await book.close();
    throw error;
  }
  return EXIT.fine;
}

export async function run(named: string | undefined, flags: ServeFlags): Promise<ExitCode> {
  const [location = '.', other] = findBooks(named === undefined ? [] : [named]);
  const port = readPort(flags.port);
  const book = new LiveBook(location, flags);
  const server = new LocalServer(previewSite(book));
  let said = '';
  book.onChange = ({ busy, problems: { text, summary } }) => {
    server.announce();
    const news = `${text}\n${location}: ${summary}`.trim();
    if (busy || news === said) return;
    said = news;
    printError(news);
  };
  return keepShowing(book, async () => {
    await loadBook(location, flags);
    await book.printer.warmUp();
    const address = await server.listen(port, USUAL_PORT);
    const others = other ? `\nFor another book, name it: rulepress serve ${other}` : '';
    return `Showing ${location} at ${address}\nPress Ctrl-C to stop.${others}`;
  });
}
