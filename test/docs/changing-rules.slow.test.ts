// Walks through the manual's story on a copy of a shipped book.
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { edit, ROOT, scratch } from '../support/books.js';
import { endsWith, inProcess } from '../support/cli.js';
import { expectWords, flowOf } from '../support/flow.js';
import { readPdf } from '../support/pdf.js';
import { pathsOf } from '../support/shapes.js';
import { shippedBuild } from '../support/shipped.js';

const BOOK = 'content/twice-forsaken-earth';
const OUT = 'dist/books/twice-forsaken-earth';

const manual = readFileSync(path.join(ROOT, 'docs/changing-rules.md'), 'utf8');
const [shownError, shownDiff] = [...manual.matchAll(/^```text\n(.*?)^```/gms)].map(([, block]) => block);

/** The manual's lines, less the line and page numbers that any edit of the book would move. */
function expectShown(output, block) {
  const general = (text) => text.replaceAll('\\', '/').replace(/(:\d+)+|pages? \d[\d–, ]*(of \d+)?/g, '');
  for (const line of block.split('\n'))
    if (line.trim() !== '…') expect(general(output)).toContain(general(line));
}

/** Retypes each stale number as its message says. The last comes first, so that columns hold. */
function fix(cwd, diagnostics) {
  for (const { file, line, column, message } of diagnostics.toReversed()) {
    const [, typed, truth] = /^the text says "(.*)", the rules give (.*?)( \([\d.]+%\))?$/.exec(message);
    const upTo = new RegExp(`^((?:.*\\n){${line - 1}}.{${column - 1}})(.*)`);
    edit(cwd, file, upTo, (_, before, rest) => before + rest.replace(typed, truth));
  }
}

test('change a rule, see the errors, fix them, rebuild, and read the errata', async () => {
  const cwd = scratch();
  cpSync(path.join(ROOT, BOOK), path.join(cwd, BOOK), { recursive: true });
  const run = (...args) => inProcess(args, { cwd });
  const pdf = (name) => readPdf(path.join(cwd, OUT, `twice-forsaken-earth${name}.pdf`));

  const { out } = await shippedBuild(path.basename(BOOK));
  cpSync(out, path.join(cwd, path.dirname(OUT)), { recursive: true });
  cpSync(path.join(cwd, OUT, 'facts.json'), path.join(cwd, 'first-printing.json'));
  const first = await pdf('');

  edit(cwd, `${BOOK}/rules.yaml`, 'bonus: 3', 'bonus: 4');
  const refused = await run('build', BOOK);
  expect(refused.code).toBe(1);
  expectShown(refused.stderr, shownError);
  const { diagnostics } = JSON.parse((await endsWith(1, run('check', BOOK, '--json'))).stdout);
  expect(new Set(diagnostics.map(({ code }) => code))).toEqual(new Set(['stale-value']));

  fix(cwd, diagnostics);
  expect(await run('build', BOOK)).toMatchObject({ code: 0, stderr: '' });
  const second = await pdf('');

  const { code, stdout } = await run('diff', BOOK, '--since', 'first-printing.json', '--errata');
  expect(code).toBe(0);
  expectShown(stdout, shownDiff);
  const listed = /^ {2}pages? (.*), of \d+$/m.exec(stdout)[1];
  const pages = listed.split(', ').flatMap((range) => {
    const [from, to = from] = range.split('–').map(Number);
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
  const reworded = second.pages.flatMap(({ text }, at) => (text === first.pages[at]?.text ? [] : at + 1));
  expect(reworded).not.toEqual([]);
  expect(pages).toEqual(expect.arrayContaining(reworded));
  // A chart may be all that changes on its page.
  for (const page of pages.filter((one) => !reworded.includes(one)))
    expect(await pathsOf(second.pages[page - 1])).not.toEqual(await pathsOf(first.pages[page - 1]));

  const errata = await pdf('-errata');
  const flow = await flowOf(errata);
  for (const words of [
    'Rank bonus 3 4',
    'your bonus rises by 3 4.',
    'Bonus 0 0 0 0 +4 +4 +4 +4 +8 +8 +8 +8',
    'for a total of 8 9.',
    'of its 144 figures',
    'Reference card',
  ])
    expectWords(flow, words);
  expect(errata.pages.length).toBeLessThan(second.pages.length / 2);
  const markdown = readFileSync(path.join(cwd, OUT, 'twice-forsaken-earth-errata.md'), 'utf8');
  expect(markdown).toContain(`print pages ${listed} again`);
});
