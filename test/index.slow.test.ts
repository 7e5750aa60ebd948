import path from 'node:path';
import { expect, test } from 'vitest';
import { compileBook, loadBook, printBook } from '../src/index.js';
import { scratch } from './support/books.js';
import { demo } from './support/demo.js';
import { readPdf } from './support/pdf.js';

test('a book is loaded, compiled, asked and printed', async () => {
  const book = await compileBook(await loadBook(demo('Miss :value{of=move.miss stat=1}.'), { paper: 'a5' }));
  expect(book).toMatchObject({ name: 'demo', diagnostics: [] });
  expect(book.fact('move.miss', { stat: 1 })).toEqual({ exact: '5/18', text: '27.8%' });
  expect(() => book.fact('move.mis', { stat: 1 })).toThrow('nothing called "move.mis"');

  const out = scratch();
  const { files } = await printBook(book, { out });
  expect(files).toEqual(['demo.html', 'demo.pdf', 'facts.json'].map((name) => path.join(out, 'demo', name)));
  const pdf = await readPdf(files[1]);
  expect(pdf.text).toContain('Miss 27.8%.');
  expect(Math.round(pdf.pages[0].width)).toBe(420);
});
