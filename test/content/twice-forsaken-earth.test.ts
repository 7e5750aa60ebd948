import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { check, copyBook, edit, writeFiles } from '../support/books.js';
import { BOOK, bruteForce, CHART, LEVELS, NAME, wins, withBonusOfFour } from './twice-forsaken-earth.js';

const reference = JSON.parse(readFileSync(path.join(import.meta.dirname, `${NAME}.reference.json`), 'utf8'));
const linesOf = (book, file) => readFileSync(path.join(book, file), 'utf8').split('\n');
const lineOf = (book, file, text) => linesOf(book, file).findIndex((line) => line.includes(text)) + 1;

describe('the rules', async () => {
  const book = await check(BOOK);
  const exact = (name, inputs) => book.fact(name, inputs).exact;

  test('the book has no errors or warnings', () => {
    expect(book.diagnostics).toEqual([]);
  });

  test('the values have their public names', () => {
    const names = ['die', 'rank.levels', 'rank.bonus', 'creation.points'];
    expect(names.map((name) => exact(name))).toEqual(['6', '4', '3', '60']);
  });

  test.each(reference)('$of at $inputs matches the reference', ({ of, inputs, exact: expected }) => {
    const found = Object.keys(expected).map((field) => [field, exact(`${of}.${field}`, inputs)]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  test('the chart is the designer’s', () => {
    for (const [field, row] of Object.entries(CHART))
      expect(LEVELS.map((level) => Number(exact(`trait.${field}`, { level })))).toEqual(row);
    expect(exact('trait.notation', { level: 7 })).toBe('3r2 (+3)');
    expect(exact('trait.notation', { level: 41 })).toBe('1r11 (+30)');
  });

  test.each([0, ...LEVELS])('Level %i wins, ties and loses as brute force says', (mine) => {
    const outcomes = { win: wins, tie: (a, b) => a === b, lose: (a, b) => a < b };
    for (const theirs of [0, ...LEVELS])
      for (const [outcome, score] of Object.entries(outcomes))
        expect(exact(`conflict.${outcome}`, { mine, theirs })).toBe(
          bruteForce(mine, theirs, score).toFraction(),
        );
  });

  test.each([
    ['effect.Clear', { mine: 6, theirs: 4 }, 6, 4, (a, b) => a - b >= 2 && a - b <= 4],
    ['effect.Decisive', { mine: 6, theirs: 4 }, 6, 4, (a, b) => a - b === 5],
    ['effect.Lesson', { mine: 10, theirs: 1 }, 10, 1, (a, b) => a - b >= 6 && a - b <= 10],
    ['effect.Humiliation', { mine: 10, theirs: 1 }, 10, 1, (a, b) => a - b >= 11],
    ['trouble.paid', { mine: 4, theirs: 3, added: 3 }, 4, 6, (a, b) => Math.max(0, b - a)],
    ['trouble.paid', { mine: 2, theirs: 3, added: 0 }, 2, 3, () => 0],
    ['collateral.damage', { mine: 7, theirs: 9, rank: 3 }, 7, 9, (a, b) => Math.max(0, a - 9, b - 9)],
    ['pump.banks', { mine: 4, banked: 2, theirs: 3 }, 6, 3, (a, b) => Math.max(0, a - b)],
    ['gang.againstSecond.held', { first: 1, second: 3, lone: 5 }, 5, 3, wins],
    ['led.win', { leader: 2, helper: 5, other: 9, theirs: 6 }, 7, 6, wins],
  ])('%s at %o is as brute force says', (name, inputs, mine, theirs, score) => {
    expect(exact(name, inputs)).toBe(bruteForce(mine, theirs, score).toFraction());
  });

  test('further Traits count best first, each rounded down', () => {
    expect(exact('combine.cap', { first: 7, second: 8, third: 11, fourth: 9 })).toBe(`${11 + 4 + 2 + 0}`);
  });
});

describe('a change to the rules', () => {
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
        line: lineOf(book, 'conflicts.md', 'falls short by'),
        message: expect.stringMatching(/"5".* 6/),
      }),
    );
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
