import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { compileBook, loadBook, odds, printBook } from '../src/index.js';
import { scratch, writeFiles } from './support/books.js';
import { run, succeeds } from './support/cli.js';
import { demo } from './support/demo.js';

test('odds are exact fractions', () => {
  expect(odds('2d2 + @stat', { stat: 1 })).toEqual({ pmf: { 3: '1/4', 4: '1/2', 5: '1/4' }, mean: '4' });
  expect(() => odds('2d')).toThrow();
});

test('a book with errors gives diagnostics, and is not written', async () => {
  const out = scratch();
  const book = await compileBook(await loadBook(demo(':is[9]{of=rank.bonus}')));
  expect(await printBook(book, { out })).toMatchObject({ files: [], diagnostics: [{ code: 'stale-value' }] });
  expect(readdirSync(out)).toEqual([]);
});

test('a step that is skipped is named', async () => {
  await expect(compileBook('demo')).rejects.toThrow('loadBook');
  await expect(printBook(await loadBook(demo()))).rejects.toThrow('compileBook');
});

test('importing the package for dice loads no Markdown or PDF code', async () => {
  const folder = scratch();
  const log = path.join(folder, 'loaded');
  writeFiles(folder, {
    'hooks.mjs': `import { appendFileSync } from 'node:fs';
      export const load = (url, context, next) => {
        appendFileSync(${JSON.stringify(log)}, url + '\\n');
        return next(url, context);
      };`,
  });
  const script = `import { register } from 'node:module';
    import { pathToFileURL } from 'node:url';
    register(pathToFileURL(${JSON.stringify(path.join(folder, 'hooks.mjs'))}));
    console.log((await import('rulepress')).odds('2d6').mean);`;
  expect((await succeeds(run(process.execPath, ['--input-type=module', '-e', script]))).stdout).toBe('7\n');
  const parts = readFileSync(log, 'utf8').match(/(?<=node_modules\/|dist\/lib\/)[^/\n]+/g);
  expect(new Set(parts)).toEqual(
    new Set(['index.js', 'dice', 'rules', 'diagnostics', 'fastest-levenshtein', 'fraction.js']),
  );
});
