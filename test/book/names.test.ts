import { chmodSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { wordsOf } from '../../src/html/elements.js';
import { check, makeBook } from '../support/books.js';

const bookOf = (files) => makeBook({ 'a.md': '# A', ...files });
const said = async (book, options) =>
  (await check(book, options)).diagnostics.map(
    ({ file, code, message, hint }) => `${file} ${code}: ${message} (${hint})`,
  );

test('conventional names are read in any letter case', async () => {
  const book = bookOf({
    'Book.YAML': 'title: Salt\nchapters: [A.MD]\nhandouts: { deck: { data: d.csv } }',
    'RULES.yml': 'values: { oil: 4 }',
    'Rules.TS': 'export default ({ oil }: any) => ({ mechanics: { burn: { play: () => oil * 2 } } });',
    'Handouts/Characters/pim.YML': 'wits: 2',
    'Templates/Card.HBS': '{{name}} {{> motto}}',
    'Templates/motto.HBS': 'burns',
    'd.csv': 'name\nLamp',
    'a.md': '# A\n\nSo :is[8]{of=burn} and :is[2]{of=characters.pim.wits}.',
  });
  const { diagnostics, manuscript, handouts } = prepare(await loadBook(book));
  expect(diagnostics).toEqual([]);
  expect(manuscript.metadata.title).toBe('Salt');
  expect(wordsOf(handouts[0].nodes[0])).toContain('Lamp burns');
  expect(await said(book, { safe: true })).toEqual([expect.stringContaining('Rules.TS unsafe-code')]);
});

test.each([
  ['book.yaml', 'book.yml'],
  ['rules.yaml', 'Rules.yaml'],
  ['rules.ts', 'Rules.ts'],
  ['handouts/characters/pim.yaml', 'handouts/characters/pim.yml'],
  ['handouts/characters/pim.yaml', 'Handouts/characters/Pim.yaml'],
  ['templates/cover.hbs', 'templates/Cover.hbs'],
])('%s beside %s is an error that names both', async (one, other) => {
  const [found, ...rest] = (await check(bookOf({ [one]: '', [other]: '' }))).diagnostics;
  expect([found, ...rest]).toMatchObject([{ severity: 'error', code: 'duplicate-name' }]);
  for (const name of [one, other]) expect(found.message).toContain(name);
});

test.each([
  ['book.yaml.txt', 'book.yaml'],
  ['book.yaml.yaml', 'book.yaml'],
  ['book (1).yml', 'book.yml'],
  ['rules.yalm', 'rules.yaml'],
  ['rules.ts.txt', 'rules.ts'],
  ['b.md.txt', 'b.md'],
  ['handouts/characters/pim.yaml.rtf', 'handouts/characters/pim.yaml'],
  ['handouts/character/pim.yaml', 'handouts/characters/pim.yaml'],
  ['templates/cover.hbs.txt', 'templates/cover.hbs'],
])('%s is reported as a slip for %s', async (file, meant) => {
  expect((await check(bookOf({ [file]: '' }))).diagnostics).toMatchObject([
    { file, code: 'unread-file', hint: expect.stringContaining(` ${meant};`) },
  ]);
});

test('notes and spare copies are not slips', async () => {
  expect(
    await said(bookOf({ 'book.yml': '', 'book.yaml.txt': '', 'rules.txt': '', 'books.yaml': '' })),
  ).toEqual([]);
});

test('a chapter listed twice is named at its second line', async () => {
  expect((await check(bookOf({ 'book.yaml': 'chapters:\n  - a.md\n  - ./A' }))).diagnostics).toMatchObject([
    { file: 'book.yaml', line: 3, message: 'a.md is listed twice' },
  ]);
});

test.each(['book.yaml', 'rules.ts', 'b.md'])('%s as a link to nothing is named', async (name) => {
  const book = bookOf({});
  symlinkSync('gone', path.join(book, name));
  expect(await said(book)).toEqual([
    expect.stringContaining(`${name} is a link to a file that is not there`),
  ]);
});

test.each(['b.md', 'part'])('%s is named if it may not be read', async (name) => {
  const book = bookOf({ 'b.md': '# B', 'part/c.md': '# C' });
  // Nothing is closed to root, so the book is read as someone else.
  const isRoot = process.geteuid() === 0;
  for (const above of ['..', '../..']) chmodSync(path.join(book, above), 0o755);
  chmodSync(path.join(book, name), 0);
  if (isRoot) process.seteuid(65534);
  const { diagnostics } = await loadBook(book).finally(() => isRoot && process.seteuid(0));
  chmodSync(path.join(book, name), 0o755);
  expect(diagnostics).toMatchObject([{ code: 'unreadable-file', message: expect.stringContaining(name) }]);
});
