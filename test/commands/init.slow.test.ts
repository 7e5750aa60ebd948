import path from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/books.js';
import { inProcess } from '../support/cli.js';
import { filledIn, readPdf } from '../support/pdf.js';

test.each([
  ['a5', 595],
  ['letter', 612],
])('the starter builds on %s with no warning, with its sheets and cards', async (paper, width) => {
  const cwd = scratch();
  expect((await inProcess(['init', 'games/my game'], { cwd })).code).toBe(0);
  const { code, stderr } = await inProcess(['build', 'games/my game', '--paper', paper, '--safe'], { cwd });
  expect(code).toBe(0);
  const file = (name) => path.join(cwd, 'dist/books/my game', name);
  const sheet = await readPdf(file('handouts/sheet.pdf'));
  expect(stderr).toBe('');
  expect((await readPdf(file('my game.pdf'))).text).toContain('yes, which is 58.3% of the time');
  expect(sheet.pages.map((page) => Math.round(page.width))).toEqual([width]);
  expect(sheet.text).toContain('Give them 2, 1 and 0');
  expect((await filledIn(await readPdf(file('handouts/sheet-pim.pdf')))).text).toContain(
    'Pim Her grandmother’s piano 1 2 0',
  );
  expect((await readPdf(file('handouts/letters.pdf'))).text.match(/A bill/g)).toHaveLength(3);
});
