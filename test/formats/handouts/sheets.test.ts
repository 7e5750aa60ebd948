import { expect, test } from 'vitest';
import { check, makeBook } from '../../support/books.js';
import { BOOK } from './sheet-book.js';

test.each([
  [{ 'handouts/sheet.hbs': '\n{{> track name="a" boxs=3}}' }, /sheet.hbs:2 track has no option "boxs"/],
  [{ 'handouts/sheet.hbs': '{{> clock name="a"}}' }, /sheet.hbs:1 clock needs segments/],
  [{ 'handouts/sheet.hbs': '{{> field name="a"}}{{> field name="a"}}' }, /two fields are called "a"/],
  [{ 'handouts/sheet.hbs': '{{> field name="caling"}}' }, /does not fill the field "caling"/],
  [{ 'book.yaml': 'handouts:\n  kit: handouts/a.md' }, /book.yaml:2 two handouts would be kit.pdf/],
  [{ 'book.yaml': 'handouts:\n  a: { kind: shet }' }, /book.yaml:2 kind cannot be "shet"/],
  [
    { 'book.yaml': 'handouts:\n  a: { kind: sheet, template: handouts/a.md, characters: luc }' },
    /no character "luc"/,
  ],
])('a fault in a sheet is named: %#', async (files, message) => {
  const { diagnostics } = await check(makeBook({ ...BOOK, 'a.md': '# A', ...files }));
  expect(diagnostics.map((at) => `${at.file}:${at.line} ${at.message}`)).toEqual([
    expect.stringMatching(message),
  ]);
});

const faultsWith = async (files) =>
  (await check(makeBook({ ...BOOK, ...files }))).diagnostics.map(({ message }) => message);

test('a choice that no box offers is pointed out, and letter case is not', async () => {
  expect(await faultsWith({ 'handouts/characters/luk.yaml': 'name: Luk\nCalling: Scoot\nHARM: 2' })).toEqual([
    'Luk has "Scoot" for calling, which no box offers',
  ]);
});

test('broken rules are not blamed on a sound sheet', async () => {
  expect(await faultsWith({ 'rules.yaml': 'rolls: { a: { dice: d6, outcomes: { b: most } } }' })).toEqual([
    '"most" is not a range',
  ]);
});
