import { findBooks } from '../book/find-books.js';
import type { LoadOptions } from '../book/load.js';
import { UsageError } from '../diagnostics/problem.js';
import { LiveBook } from '../preview/live-book.js';
import { PreviewServer } from '../preview/server.js';
import { watchBook } from '../preview/watch.js';
import { closeOnInterrupt } from './interrupt.js';
import { EXIT, type ExitCode, print, printError } from './terminal.js';

export async function run(
  named: string | undefined,
  flags: LoadOptions & { port?: string },
): Promise<ExitCode> {
  const [location = '.', ...others] = findBooks(named === undefined ? [] : [named]);
  const port = flags.port === undefined ? undefined : Number(flags.port);
  if (port !== undefined && !(Number.isInteger(port) && port >= 0 && port < 65536))
    throw new UsageError(`"${flags.port}" is not a port`, 'give a number such as 8080');

  let said = '';
  const book = new LiveBook(location, flags, ({ busy, problems: { text, summary } }) => {
    server.announce();
    const news = `${text}\n${location}: ${summary}`.trim();
    if (busy || news === said) return;
    said = news;
    printError(news);
  });
  const server = new PreviewServer(book);
  closeOnInterrupt(book);
  try {
    await book.start();
    const address = await server.listen(port);
    await watchBook(location, () => void book.update());
    print(`Showing ${location} at ${address}\nPress Ctrl-C to stop.`);
    if (others.length > 0) print(`For another book, name it: rulepress serve ${others[0]}`);
  } catch (error) {
    await book.close();
    throw error;
  }
  void book.update();
  return EXIT.fine;
}
