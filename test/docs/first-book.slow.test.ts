import { appendFileSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { edit, ROOT, scratch } from '../support/books.js';
import { rulepress } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const manual = readFileSync(path.join(ROOT, 'docs/first-book.md'), 'utf8');
const blocks = [...manual.matchAll(/^```(\w+) ?(.*)\n([\s\S]*?)^```/gm)];

test('a reader who follows the page sees what it says, and ends with a checked PDF', async () => {
  const cwd = scratch();
  const codes = [];
  let printed = '';
  for (const [, language, file, code] of blocks) {
    if (language === 'sh') {
      const [program, ...args] = code.trim().split(' ');
      expect(program).toBe('rulepress');
      const result = await rulepress(args, { cwd });
      codes.push(`${args[0]} ${result.code}`);
      printed = (result.stdout + result.stderr).replaceAll('\\', '/');
    } else if (language === 'text') expect(printed).toContain(code.trimEnd());
    else if (language === 'diff')
      for (const [, from, to] of code.matchAll(/^-(.*)\n\+(.*)/gm)) edit(cwd, file, from, to);
    else appendFileSync(path.join(cwd, file), code);
  }
  expect(codes).toEqual(['init 0', 'build 0', 'check 1', 'odds 0', 'facts 0', 'build 0']);

  const { text } = await readPdf(path.join(cwd, 'dist/books/my-game/my-game.pdf'));
  for (const words of [
    'The Last Delivery',
    'five measures of oil',
    'six hours',
    'win 41.7% of',
    'Against two dice',
  ])
    expect(text).toContain(words);

  const sheet = await readPdf(path.join(cwd, 'dist/books/my-game/handouts/sheet.pdf'));
  const fields = Object.keys(await sheet.document.getFieldObjects());
  expect(fields.filter((name) => name.startsWith('hours'))).toHaveLength(6);
});
