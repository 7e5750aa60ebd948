import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, copyBook, edit, writeFiles } from '../support/books.js';
import { build } from '../support/cli.js';
import { expectRows, flowOf } from '../support/flow.js';
import { filledIn, readPdf } from '../support/pdf.js';
import { chartRows, NAME, pocketChart, printedChart } from './twice-forsaken-earth.js';

const linesOf = (book, file) => readFileSync(path.join(book, file), 'utf8').split('\n');
const lineOf = (book, file, text) => linesOf(book, file).findIndex((line) => line.includes(text)) + 1;

describe('a change to the rules', () => {
  function withBonusOfFour() {
    const book = copyBook(NAME);
    edit(book, 'rules.yaml', 'bonus: 3', 'bonus: 4');
    return book;
  }

  test('rank.bonus: 4 reports each stale example at its line', async () => {
    const book = withBonusOfFour();
    const stale = (await check(book)).diagnostics.filter(({ code }) => code === 'stale-value');
    for (const { file, line, column } of stale)
      expect(linesOf(book, file)[line - 1].slice(column - 1)).toMatch(/^:is\[/);

    // Every example has a side above Rank 1, so every one goes stale.
    for (const file of ['characters.md', 'conflicts.md']) {
      const lines = linesOf(book, file);
      const examples = lines.flatMap((line, index) => (line.startsWith(':::example') ? [index + 1] : []));
      const reported = stale
        .filter((found) => found.file === file)
        .map(({ line }) => examples.findLast((start) => start < line));
      expect(examples).not.toEqual([]);
      expect([...new Set(reported)]).toEqual(examples);
    }
    expect(stale).toContainEqual(
      expect.objectContaining({
        file: 'conflicts.md',
        line: lineOf(book, 'conflicts.md', ':is[5]{of=myTotal}'),
        message: expect.stringMatching(/"5".* 6/),
      }),
    );
  });

  test('rank.bonus: 4 changes the book and every handout, once the stale text is gone', async () => {
    const book = withBonusOfFour();
    for (const file of ['characters.md', 'conflicts.md']) edit(book, file, /^:::example.*?^:::$/gms, '');
    edit(book, 'odds.md', 'five times in six', '11/12');
    // This character needs more lines than the blank sheet has.
    const entries = (word, count, rest) =>
      Array.from({ length: count }, (_, index) => `{ name: ${word} ${index + 1}, ${rest} }`);
    writeFiles(book, {
      'handouts/characters/nan.yaml': [
        'name: Nan',
        'kind: Human',
        `traits: [${entries('Trade', 24, 'level: 2')}]`,
        `troubles: [${entries('Feud', 4, 'level: 3, history: She bit a Baron.')}]`,
      ].join('\n'),
    });
    const { file } = await build(book, '--format=pdf');
    const textOf = async (name) => (await readPdf(file(`${name}.pdf`))).text;
    const valuesOf = async (name) => (await filledIn(await readPdf(file(`${name}.pdf`)))).text;
    expectRows(await flowOf(await readPdf(file(`${NAME}.pdf`))), chartRows('0 +4 +8'));
    for (const name of ['handouts/sheet', 'handouts/reference', 'handouts/screen'])
      expect(await textOf(name)).toContain(printedChart('0 +4 +8'));
    expect(await valuesOf('handouts/sheet-maren')).toContain('City guard 11 3r3 (+8) Ruffian 7 3r2 (+4)');
    expect(await textOf('handouts/chart')).toContain(pocketChart(['0', '+4', '+8']));
    expect(await textOf('handouts/mat')).toMatch(/highest die \+8 .* a further \+12/);
    expect(await valuesOf('handouts/sheet-nan')).toMatch(/Trade 24 2 2r1 .* Feud 4 3 3r1/);
  });

  test('die: 8 lets the peasant beat the champion', async () => {
    const book = copyBook(NAME);
    edit(book, 'rules.yaml', 'die: 6', 'die: 8');
    expect((await check(book)).diagnostics).toContainEqual(
      expect.objectContaining({
        code: 'broken-claim',
        file: 'odds.md',
        line: lineOf(book, 'odds.md', 'championBeatsPeasant'),
        // Of 64 rolls, 7 against 7, 7 against 8 and 8 against 8 do not win.
        message: expect.stringMatching(/champion=9 peasant=1.*95\.3%/),
      }),
    );
  });

  test('a wrong typed number fails', async () => {
    const book = copyBook(NAME);
    edit(book, 'odds.md', '37.0%', '37.1%');
    expect((await check(book)).diagnostics).toMatchObject([
      { severity: 'error', code: 'stale-value', file: 'odds.md', line: lineOf(book, 'odds.md', '37.1%') },
    ]);
  });
});

describe('the creation rules', () => {
  const FILE = 'handouts/characters/new.yaml';
  const TROUBLE = '{ name: Hunted, level: 4, history: She bit a Baron. }';

  async function refusals(levels, troubles = TROUBLE) {
    const traits = levels.map((level, index) => `  - { name: Trade ${index + 1}, level: ${level} }`);
    const lines = ['name: Nan', 'kind: Human', `troubles: [${troubles}]`, 'traits:', ...traits];
    const { diagnostics } = await check(writeFiles(copyBook(NAME), { [FILE]: lines.join('\n') }));
    return diagnostics.map(({ file, line, code, message }) => ({ file, line, code, message }));
  }

  const dabbling = (count) => Array(count).fill(4);

  test.each([
    ['every limit reached', [12, 8, 8, ...dabbling(7)]],
    ['a top Trait beyond the chart', [16, 8, 8, ...dabbling(6)]],
  ])('admit %s', async (_, levels) => {
    expect(await refusals(levels)).toEqual([]);
  });

  test.each([
    ['a point too many', 'points', 4, [13, 8, 8, ...dabbling(7)]],
    ['a point too few', 'points', 4, [11, 8, 8, ...dabbling(7)]],
    ['a second Trait at Rank 3', 'top Rank', 6, [11, 9, 8, ...dabbling(7)]],
    ['Rank 3 beside Rank 4', 'top Rank', 6, [13, 9, 6, ...dabbling(7)]],
    ['a third Trait at Rank 2', 'middle Rank', 8, [12, 6, 5, 5, ...dabbling(7)]],
    ['a Trouble over the limit', 'middle Rank', 3, [11, 8, 8, ...dabbling(7)], TROUBLE.replace('4', '5')],
    ['no Trouble', 'Troubles', 3, [12, 8, 8, ...dabbling(8)], ''],
    ['a Trouble with no history', 'history', 3, [12, 8, 8, ...dabbling(7)], '{ name: Hunted, level: 4 }'],
  ])('refuse %s', async (_, rule, line, levels, troubles = TROUBLE) => {
    expect(await refusals(levels, troubles)).toEqual([
      { file: FILE, line, code: 'creation-rule', message: expect.stringContaining(`"${rule}"`) },
    ]);
  });
});
