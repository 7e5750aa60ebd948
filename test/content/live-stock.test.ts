import path from 'node:path';
import Fraction from 'fraction.js';
import { beforeAll, expect, test } from 'vitest';
import { bruteForce } from '../dice/brute-force.js';
import { check, ROOT } from '../support/books.js';

const FACES = [1, 2, 3, 4, 5, 6];

/** The total of every ordered roll of this many dice. */
const totalsOf = (pool: number): number[] =>
  pool === 0 ? [0] : totalsOf(pool - 1).flatMap((total) => FACES.map((face) => total + face));

let book: Awaited<ReturnType<typeof check>>;
beforeAll(async () => {
  book = await check(path.join(ROOT, 'content/live-stock'));
});

test('neither edition has errors or warnings', async () => {
  expect(book.diagnostics).toEqual([]);
  expect((await check(path.join(ROOT, 'content/live-stock'), { edition: 'drover' })).diagnostics).toEqual([]);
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

test('a day of sky matches a count of ordered deals', () => {
  const deck = [0, 0, 0, 0, -1, -1, 1, 1, 1, 1, 1, 2];
  const totals = bruteForce((die) => {
    const left = [...deck];
    return [1, 2, 3, 4].reduce((sum) => sum + left.splice(die([...left.keys()]), 1)[0], 0);
  });
  for (const [total, chance] of Object.entries(totals))
    expect(book.fact('weather', { total }).exact).toBe(chance);
});

test('a foe takes its draws, divided by the chance that one is not dim', () => {
  // Three dice make 10 or more in 135 ways of 216.
  expect(book.fact('tussle.steps', { foe: 'Rogue turbine', pool: 3 }).exact).toBe('24/5');
});
