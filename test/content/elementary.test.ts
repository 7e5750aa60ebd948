import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { check, copyBook, edit } from '../support/books.js';
import { BOOK, chance, dealOut, forecast, OUTCOMES, STATS } from './elementary.js';

const reference = JSON.parse(readFileSync(new URL('elementary.reference.json', import.meta.url), 'utf8'));

describe('the rules', () => {
  let book: Awaited<ReturnType<typeof check>>;
  const exact = (name, inputs) => book.fact(name, inputs).exact;
  beforeAll(async () => {
    book = await check(BOOK);
  });

  test('the book has no errors or warnings', () => {
    expect(book.diagnostics).toEqual([]);
  });

  test.each(reference)('$of at $inputs matches the reference', ({ of, inputs, exact: expected }) => {
    const found = Object.keys(expected).map((field) => [field, exact(`${of}.${field}`, inputs)]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  test.each(STATS)('the odds at stat %i match a count of ordered rolls', (stat) => {
    for (let instability = 1; instability <= 8; instability++) {
      for (const exploit of [false, true]) {
        expect(OUTCOMES.map((outcome) => exact(`roll.${outcome}`, { stat, instability, exploit }))).toEqual(
          OUTCOMES.map((outcome) =>
            chance(outcome, stat, instability, exploit && instability < 6).toFraction(),
          ),
        );
      }
    }
  });

  test.each([2, 3, 4])('cascades among %i match points dealt by hand', (players) => {
    for (let instability = 1; instability <= 15; instability++) {
      const expected = { ...dealOut(instability, players), severity: Math.min(instability, 6) };
      for (const [field, number] of Object.entries(expected))
        expect(exact(`cascade.${field}`, { instability, players })).toBe(`${number}`);
    }
  });

  test.each([2, 3, 4])('the forecast for %i matches a walk through every history', (players) => {
    for (const exploit of [false, true]) {
      for (const [field, number] of Object.entries(forecast(players, exploit, 5)))
        expect(exact(`forecast.${field}`, { players, exploit, roll: 5 })).toBe(number.toFraction());
    }
  });
});

describe('a change that makes the book wrong', () => {
  function errorAt(book, file, words, code, message = '') {
    const lines = readFileSync(path.join(book, file), 'utf8').split('\n');
    const line = lines.findIndex((text) => text.includes(words)) + 1;
    return expect.objectContaining({
      file,
      line,
      code,
      severity: 'error',
      message: expect.stringContaining(message),
    });
  }

  test('a wrong typed number fails at its line', async () => {
    const book = copyBook('elementary');
    edit(book, 'the-rules.md', ':is[2]{of=keeps}', ':is[3]{of=keeps}');
    const { diagnostics } = await check(book);
    expect(diagnostics).toEqual([errorAt(book, 'the-rules.md', ':is[3]{of=keeps}', 'stale-value')]);
  });

  test('a harder success fails the examples and claims that relied on the old one', async () => {
    const book = copyBook('elementary');
    edit(book, 'rules.yaml', 'successFrom: 5', 'successFrom: 6');
    const { diagnostics } = await check(book);
    expect(diagnostics).toContainEqual(
      errorAt(book, 'the-rules.md', ':is[success]{of=outcome}', 'stale-value'),
    );
    expect(diagnostics).toContainEqual(
      errorAt(book, 'the-sandpile.md', ':claim[misses more often than not from roll', 'broken-claim'),
    );
  });

  test('characters may not repeat a score or share an element', async () => {
    const book = copyBook('elementary');
    const file = 'handouts/characters/tomas.yaml';
    edit(book, file, 'element: Air', 'element: Fire');
    edit(book, file, 'flowing: 1', 'flowing: 2');
    const { diagnostics } = await check(book);
    expect(diagnostics).toContainEqual(
      errorAt(book, file, 'element:', 'creation-rule', '"one element each"'),
    );
    expect(diagnostics).toContainEqual(errorAt(book, file, 'fleeting:', 'creation-rule', '"stat spread"'));
  });
});
