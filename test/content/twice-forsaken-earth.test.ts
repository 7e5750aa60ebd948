import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { check } from '../support/books.js';
import { BOOK, bruteForce, CHART, LEVELS, NAME, wins } from './twice-forsaken-earth.js';

const reference = JSON.parse(readFileSync(path.join(import.meta.dirname, `${NAME}.reference.json`), 'utf8'));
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
