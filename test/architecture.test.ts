import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const SRC = path.resolve(import.meta.dirname, '../src');

const MAY_IMPORT = {
  diagnostics: [],
  dice: [],
  locale: [],
  rules: ['locale', 'dice', 'diagnostics'],
  text: ['rules', 'dice', 'diagnostics'],
  book: ['rules', 'diagnostics'],
  render: ['dice', 'text', 'rules', 'diagnostics'],
  web: ['rules', 'dice', 'diagnostics'],
  pdf: ['diagnostics'],
  pipeline: ['locale', 'diagnostics', 'dice', 'rules', 'text', 'book', 'render', 'pdf'],
  cli: ['pipeline', 'dice', 'diagnostics', 'preview'],
  preview: ['pipeline', 'dice', 'diagnostics'],
};

const folderOf = (file) => file.split(path.sep)[0];

const imports = readdirSync(SRC, { recursive: true })
  .filter((file) => file.endsWith('.ts') && file.includes(path.sep))
  .flatMap((file) =>
    [...readFileSync(path.join(SRC, file), 'utf8').matchAll(/\b(?:from |import[ (])'([^']+)'/g)].map(
      ([, target]) => ({ file, target }),
    ),
  );

test('each folder imports only from those below it', () => {
  const local = imports.filter(({ target }) => target.startsWith('.'));
  const strays = local.filter(({ file, target }) => {
    const allowed = [folderOf(file), ...MAY_IMPORT[folderOf(file)]];
    return !allowed.includes(folderOf(path.join(path.dirname(file), target)));
  });
  expect(local.length).toBeGreaterThan(100);
  expect(strays).toEqual([]);
});

test.each(['dice', 'rules', 'web'])('%s needs nothing of Node, so that it runs in a browser', (folder) => {
  expect(
    imports.filter(({ file, target }) => folderOf(file) === folder && target.startsWith('node:')),
  ).toEqual([]);
});
