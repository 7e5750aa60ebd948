import path from 'node:path';
import Fraction from 'fraction.js';
import { beforeAll, expect, test } from 'vitest';
import { check, ROOT } from '../support/books.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** The total of every ordered roll of this many dice. */
const totalsOf = (pool: number): number[] =>
  pool === 0 ? [0] : totalsOf(pool - 1).flatMap((total) => FACES.map((face) => total + face));

let book: Awaited<ReturnType<typeof check>>;
beforeAll(async () => {
  book = await check(path.join(ROOT, 'content/live-stock'));
});

test('the book has no errors or warnings', () => {
  expect(book.diagnostics).toEqual([]);
});

test.each([1, 2, 3, 4, 5])('the odds of a draw of %i match a count of ordered rolls', (pool) => {
  const totals = totalsOf(pool);
  const share = (holds: (total: number) => boolean) =>
    new Fraction(totals.filter(holds).length, totals.length).toFraction();

  // Each load with and without a tool, and each fuse with and without an earth.
  for (const load of [2, 4, 5, 7, 8, 10]) {
    for (const fuse of [11, 13, 15, 17]) {
      const exact = (outcome: string) => book.fact(`draw.${outcome}`, { pool, load, fuse }).exact;
      expect(exact('dim')).toBe(share((total) => total < load));
      expect(exact('lit')).toBe(share((total) => total >= load && total <= fuse));
      expect(exact('blown')).toBe(share((total) => total > fuse));
    }
  }
});
