import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { edit, ROOT, scratch } from '../support/books.js';
import { readersBrowser } from '../support/browsers.js';
import { readPdf } from '../support/pdf.js';
import { startEditor, tabForTest } from '../support/preview.js';

const manual = readFileSync(path.join(ROOT, 'docs/first-book.md'), 'utf8');
const blocks = [...manual.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)].map(([, language, file, code]) => ({
  language,
  file,
  code,
}));
const block = (wanted) => blocks.find(({ language }) => language === wanted);

test('a reader who follows the page sees what it says, and ends with a checked PDF', async () => {
  const cwd = scratch();
  const book = path.join(cwd, /^rulepress edit (\S+)$/m.exec(manual)[1]);
  const server = await startEditor(path.basename(book), { cwd });
  onTestFinished(server.stop);
  const tab = await tabForTest(await readersBrowser(), server.address, { width: 1400, height: 900 });
  /** Presses something that the page names in bold. */
  const press = (words, within = 'button') => {
    expect(manual).toContain(`**${words}**`);
    return tab.press(within, words);
  };

  await tab.page.locator('[name=title]').fill('The Last Delivery');
  await tab.press('#start', 'modern');
  await tab.press('#start', 'Half letter');
  await press('Start writing');
  await tab.settled();

  for (const [, from, to] of block('diff').code.matchAll(/^-(.*)\n\+(.*)/gm))
    edit(book, block('diff').file, from, to);
  await tab.says('#messages', block('text').code.trim());
  await press('Change to “six”');
  await tab.settled();

  for (const { file, code } of [block('yaml'), block('md')]) {
    await tab.openFile(file);
    await tab.chord('End');
    await tab.page.keyboard.type(code);
    await tab.settled();
  }
  await press('Insert');
  await press('race', '.menu');
  await press('Build the book');
  await tab.says('#build', /Built the book.*kit\.pdf/);
  expect(await tab.textOf('#build')).not.toMatch(/warning|error/);

  const { text, document } = await readPdf(path.join(book, 'dist/books/my-game/my-game.pdf'));
  for (const words of [
    /The Last Delivery/i,
    'five measures of oil',
    'six hours',
    'win 41.7% of',
    /Race.*57\.9%/i,
  ])
    expect(text).toMatch(words);
  expect((await document.getPage(1)).view).toEqual([0, 0, 396, 612]);
  const sheet = await readPdf(path.join(book, 'dist/books/my-game/handouts/sheet.pdf'));
  expect(
    Object.keys(await sheet.document.getFieldObjects()).filter((name) => name.startsWith('hours')),
  ).toHaveLength(6);
});
