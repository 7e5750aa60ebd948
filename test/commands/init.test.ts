import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { leafNames } from '../../src/schema/data.js';
import { check, makeBook, scratch, writeFiles } from '../support/books.js';
import { inProcess } from '../support/cli.js';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

describe('the starter', async () => {
  const cwd = scratch();
  const book = path.join(cwd, 'games', 'my game');
  const { code, stdout } = await inProcess(['init', 'games/my game'], { cwd });
  const read = (name) => readFileSync(path.join(book, name), 'utf8');

  test('is written, with no code, and the next command is ready to paste', () => {
    expect(code).toBe(0);
    expect(stdout).toMatch(/rulepress build (['"])games\/my game\1/);
    expect(filesIn(book).filter((name) => !/\.(md|yaml|hbs|csv)$/.test(name))).toEqual([
      'data',
      'handouts',
      path.join('handouts', 'characters'),
    ]);
  });

  test('shows each directive', () => {
    const text = read('playing.md') + read('running.md');
    for (const name of 'value is claim table chart list check example sidebar page index'.split(' '))
      expect(text).toMatch(new RegExp(`:${name}[[{]`));
  });

  test('uses every value in its text', async () => {
    const { documents } = prepare(await loadBook(book));
    const used = new Set(documents.flatMap(({ mentions }) => mentions.flatMap(({ fact }) => fact.uses)));
    const { values, data } = parse(read('rules.yaml'));
    expect([...used].sort()).toEqual([...leafNames(values), ...Object.keys(data)].sort());
  });
});

test('other files in the folder are left alone', async () => {
  const folder = writeFiles(scratch(), { 'notes.md': 'mine' });
  expect((await inProcess(['init', '.'], { cwd: folder })).code).toBe(0);
  expect(readFileSync(path.join(folder, 'notes.md'), 'utf8')).toBe('mine');
  expect((await check(folder)).diagnostics).toEqual([]);
});

test.each(['running.md', 'handouts/sheet.hbs', 'handouts'])(
  'with %s in the way, nothing is written',
  async (name) => {
    const folder = writeFiles(scratch(), { [name]: 'mine' });
    const before = filesIn(folder);
    const { code, stderr } = await inProcess(['init', folder]);
    expect([code, filesIn(folder)]).toEqual([2, before]);
    expect(stderr).toContain(path.normalize(name));
    expect(readFileSync(path.join(folder, name), 'utf8')).toBe('mine');
  },
);

test('a link to a missing file is not written through', async () => {
  const [folder, target] = [scratch(), path.join(scratch(), 'elsewhere')];
  symlinkSync(target, path.join(folder, 'rules.yaml'));
  expect((await inProcess(['init', folder])).code).toBe(2);
  expect([existsSync(target), filesIn(folder)]).toEqual([false, ['rules.yaml']]);
});

test.each(['sheet', 'starter', 'starter/handouts/sheet'])('%s is no partial of other books', async (name) => {
  const book = makeBook({
    'a.md': '# A',
    'book.yaml': 'handouts: { card: { template: card.hbs } }',
    'card.hbs': `{{> ${name}}}`,
  });
  expect((await check(book)).diagnostics).toMatchObject([{ message: `there is no partial "${name}"` }]);
});
