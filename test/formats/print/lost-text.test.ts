import fc from 'fast-check';
import { expect, test } from 'vitest';
import { traceText } from '../../../src/pdf/read/trace-text.js';
import { check, makeBook } from '../../support/books.js';

test('a character that no font has is reported at its line, with no browser', async () => {
  const { diagnostics } = await check(makeBook({ 'a.md': '# T\n\nŁ → ≥ † ⚄ Ж\nand 竜 and 竜\n' }));
  expect(diagnostics).toMatchObject([{ code: 'missing-glyph', line: 4, column: 5 }]);
  expect(diagnostics[0].message).toContain('"竜" (U+7ADC)');
});

const lostText = (all, printed) => traceText(all, [printed]).lost;

test('each passage is traced to the page where it starts', () => {
  const all = ['One two', 'three four', 'five'];
  expect(traceText(all, ['', 'ONE TWO three', 'four', 'five']).runPages).toEqual([2, 2, 4]);
});

const passages = fc
  .array(fc.array(fc.constantFrom('the', 'he', 'other', 'roll', '1', '12', 'dragon'), { minLength: 1 }), {
    minLength: 1,
    maxLength: 30,
  })
  .map((all) => all.map((words) => words.join(' ')));

test('passages drawn in any order are all found', () => {
  const drawn = passages.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  fc.assert(
    fc.property(drawn, ([all, order]) => {
      expect(lostText(all, order.join(''))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('leaving out any one passage is noticed', () => {
  fc.assert(
    fc.property(passages, fc.nat(), (all, pick) => {
      const printed = all.filter((_, index) => index !== pick % all.length);
      expect(lostText(all, printed.join(''))).not.toEqual([]);
    }),
    { seed: 2 },
  );
});
