import { existsSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { illustrated } from '../../render/pictures/illustrated.js';
import { SYMBOLS } from '../../render/symbols/sample.js';
import { makeBook, ROOT } from '../../support/books.js';
import { build, run, succeeds } from '../../support/cli.js';
import { SHORT_JAVA_RUN } from '../../support/programs.js';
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
  'icons and dice': () => makeBook({ 'a.md': SYMBOLS }),
  elementary: () => path.join(ROOT, 'content/elementary'),
  'live-stock': () => path.join(ROOT, 'content/live-stock'),
  'twice-forsaken-earth': () => path.join(ROOT, 'content/twice-forsaken-earth'),
};

describe.skipIf(!existsSync(JAR))('epubcheck', () => {
  let reports: string[];
  beforeAll(async () => {
    const files = [];
    for (const book of Object.values(BOOKS)) {
      const { file, name } = await build(await book(), '--format', 'epub');
      files.push(file(`${name}.epub`));
    }
    const program = path.join(import.meta.dirname, 'CheckEach.java');
    const { stdout } = await succeeds(run('java', [...SHORT_JAVA_RUN, '-cp', JAR, program, ...files]));
    reports = stdout.split(/(?<=^exit code \d+\n)/m);
  });

  test.for(Object.keys(BOOKS))('finds nothing in %s', (name) => {
    const report = reports[Object.keys(BOOKS).indexOf(name)];
    expect(report).not.toMatch(/FATAL|ERROR|WARNING/);
    expect(report).toMatch(/0 fatals \/ 0 errors \/ 0 warnings.*^exit code 0$/ms);
  });
});
