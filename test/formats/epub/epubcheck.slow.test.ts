import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { illustrated } from '../../render/pictures/illustrated.js';
import { makeBook, ROOT } from '../../support/books.js';
import { build, run } from '../../support/cli.js';
import { ODDITIES } from './oddities.js';
import { soup } from './soup.js';

const JAR = '/usr/share/java/epubcheck.jar';

const BOOKS = {
  oddities: async () =>
    makeBook({
      ...ODDITIES,
      ...(await illustrated()),
      ...soup(60, 7).files,
      'book.yaml': ODDITIES['book.yaml'].replace(/chapters.*/, ''),
    }),
  elementary: () => path.join(ROOT, 'content/elementary'),
  'live-stock': () => path.join(ROOT, 'content/live-stock'),
  'twice-forsaken-earth': () => path.join(ROOT, 'content/twice-forsaken-earth'),
};

test.for(Object.keys(BOOKS))('epubcheck finds nothing in %s', async (name, { skip }) => {
  skip(!existsSync(JAR), `there is no ${JAR}: apt-get install epubcheck`);
  const book = await BOOKS[name]();
  const built = await build(book, '--format', 'epub');
  // The optimising compiler and the parallel collector cost more than they save in so short a run.
  const flags = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-jar', JAR, '--failonwarnings'];
  const { code, stdout, stderr } = await run('java', [...flags, built.file(`${built.name}.epub`)]);
  expect(stderr).not.toMatch(/FATAL|ERROR|WARNING/);
  expect([code, stdout]).toEqual([0, expect.stringContaining('0 fatals / 0 errors / 0 warnings')]);
});
