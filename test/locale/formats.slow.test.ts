import { readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { open, shown, tryOut, webEdition } from '../client/reader.js';
import { edit, makeBook, scratch } from '../support/books.js';
import { build } from '../support/build.js';
import { inProcess, rulepress, succeeds } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const FILES = {
  'book.yaml': 'title: Топь\nlanguage: ru\ncover: false\ncontents: 0',
  'rules.yaml': 'values: { цена: 12000.5, грани: 4 }',
  'a.md': '# Правила\n\nЦена: :value{of=цена}.\n\n::table[Кость]{dice="d@грани"}\n\n::chart{dice="d@грани"}',
};

test('an errata sheet is in the language of its book', async () => {
  const book = makeBook(FILES);
  const before = await build(book, '--format', 'pdf');
  edit(book, 'rules.yaml', '12000.5, грани: 4', '13000.5, грани: 6');
  const out = scratch();
  await succeeds(rulepress(['diff', book, '--since', before.file('facts.json'), '--errata', '--out', out]));
  const { text } = await readPdf(path.join(out, 'demo/demo-errata.pdf'));
  expect(text).toMatch(/12\s000,5\s+13\s000,5/);
  const typed = readFileSync(path.join(out, 'demo/demo-errata.md'), 'utf8');
  expect(typed).toMatch(/~~12\u00a0000,5~~\s\*\*13\u00a0000,5\*\*/);
  expect(text).toContain('Таблица «Кость», новая версия:');
  expect(text).not.toMatch(/[a-z]{2}/i);
});

test("a release's download page and EPUB are in the language of its book", async () => {
  const out = scratch();
  await succeeds(inProcess(['release', makeBook(FILES), '--out', out]));
  const page = /<main.*<\/main>/s
    .exec(readFileSync(path.join(out, 'demo/index.html'), 'utf8'))[0]
    .replace(/<[^>]*>/g, ' ');
  expect(page).toContain('Читать в браузере');
  expect(page.replace(/PDF|HTML|EPUB|ZIP/g, '')).not.toMatch(/[a-z]/i);
  const files = unzipSync(readFileSync(path.join(out, 'demo/demo.epub')));
  const listing = strFromU8(files[Object.keys(files).find((name) => name.endsWith('.opf'))]);
  expect(listing).toMatch(/accessibilitySummary" xml:lang="ru">Текст[^a-z<]*</);
});

test('the web edition works out odds in the language of its book', async () => {
  const rules = 'rolls: { wurf: { dice: d8 }, duell: { dice: 3d6kh2, against: d6 } }';
  const page = await open(
    await webEdition(makeBook({ 'book.yaml': 'language: de', 'rules.yaml': rules, 'a.md': '# A' })),
  );
  await tryOut(page, 'wurf');
  expect((await shown(page, '#rp-mechanics .rp-percent'))[0]).toBe('12,5 %');
  expect(await shown(page, '.rp-average')).toEqual(['Durchschnitt: 4,5']);
  expect(await page.$eval('#rp-field option', ({ textContent }) => textContent)).toBe('Summe');
  await tryOut(page, 'duell');
  await page.click('.rp-roll');
  expect(await shown(page, '.rp-played dt')).toEqual([
    'Summe',
    'Behalten',
    'Meine Summe',
    'Summe der Gegenseite',
    'Differenz',
  ]);
});
