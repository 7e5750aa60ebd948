// Writes true and false sentences about random facts. Truth is worked out here, in whole numbers.
import fc from 'fast-check';
import numberToWords from 'number-to-words';
import { expect, test } from 'vitest';
import { check, makeBook } from '../../support/books.js';

/** Each wording, and what it says of `order`: the sign of the fact less the number typed. */
const WORDINGS = [
  ...['#', 'exactly #', '# in all'].map((words) => [words, (order) => order === 0]),
  ...['not #', 'other than #', '≠ #'].map((words) => [words, (order) => order !== 0]),
  ...['fewer than #', 'less than #', 'under #', 'Below #', '<#', 'not at least #'].map((words) => [
    words,
    (order) => order < 0,
  ]),
  ...['more than #', 'over #', 'greater than #', 'ABOVE #', '> #'].map((words) => [
    words,
    (order) => order > 0,
  ]),
  ...['at least #', '# or more', 'no fewer than #', 'not under #', '≥#', '>= #', '# and up'].map((words) => [
    words,
    (order) => order >= 0,
  ]),
  ...['at most #', '# or less', 'no more than #', 'not over #', 'up to #', '≤ #', '# or below'].map(
    (words) => [words, (order) => order <= 0],
  ),
];
const TESTS = [
  ['is', (order) => order === 0],
  ['below', (order) => order < 0],
  ['above', (order) => order > 0],
  ['at-least', (order) => order >= 0],
  ['at-most', (order) => order <= 0],
];

const inWords = numberToWords.toWords;
const WHOLE = [
  (n) => `${n}`,
  (n) => n.toLocaleString('en').replace('-', '−'),
  (n) => (n < 0 ? `– ${-n}` : `+${n}`),
  (n) => (n < 0 ? `negative ${inWords(-n)}` : inWords(n)),
  (n) => `${inWords(n)} coins`,
  (n) => (n % 1000 === 0 && n > 0 ? `${n / 1000}k` : `**${n}**`),
];
const RATIOS = [
  (n, d) => `${n}/${d}`,
  (n, d) => `${n} in ${d}`,
  (n, d) => `${n}-in-${d}`,
  (n, d) => `${inWords(n)} rolls in every ${inWords(d)}`,
  (n, d) => `${inWords(n)} out of ${inWords(d)}`,
  (n, d) => (d < 3 ? 'half' : `${inWords(n)} ${numberToWords.toWordsOrdinal(d)}${n > 1 ? 's' : ''}`),
];

const near = fc.integer({ min: -2, max: 2 });

/** Each gives a fact's options, a number as typed, and how the fact stands to that number. */
const whole = fc
  .tuple(
    fc.oneof(
      fc.integer({ min: -30, max: 130 }),
      fc.integer({ min: 1, max: 40 }).map((n) => n * 1000),
    ),
    near,
    fc.constantFrom(...WHOLE),
  )
  .map(([typed, off, spell]) => ({
    fact: `dice="${typed + off}"`,
    typed: spell(typed),
    order: Math.sign(off),
  }));

/** The chance of `ways` in `sides`, as one die rolls it. */
const chanceFact = (ways, sides) => `dice="d{1..${sides}}" total=${ways}-`;
const share = fc
  .integer({ min: 2, max: 40 })
  .chain((d) => fc.tuple(fc.integer({ min: 1, max: d - 1 }), fc.constant(d)));

const ratio = fc.tuple(share, near, fc.constantFrom(...RATIOS)).map(([[n, d], off, spell]) => ({
  fact: chanceFact(3 * n + off, 3 * d),
  typed: spell(n, d),
  order: Math.sign(off),
}));
const percentage = fc
  .tuple(fc.integer({ min: 3, max: 97 }), near, fc.constantFrom('%', ' %', ' per cent'))
  .map(([n, off, sign]) => ({ fact: chanceFact(n + off, 100), typed: `${n}${sign}`, order: Math.sign(off) }));

const comparison = fc.oneof(whole, ratio, percentage);

const label = fc
  .tuple(comparison, fc.constantFrom(...WORDINGS))
  .map(([{ fact, typed, order }, [words, says]]) => ({
    text: `So :is[${words.replace('#', typed)}]{${fact}} it is.`,
    true: says(order),
  }));
const claim = fc
  .tuple(comparison, fc.constantFrom(...TESTS))
  .map(([{ fact, typed, order }, [name, says]]) => ({
    text: `So :claim[it goes]{${fact} ${name}="${typed.replaceAll('*', '')}"}.`,
    true: says(order),
  }));
const rounded = fc
  .tuple(share, fc.integer({ min: 0, max: 2 }), near, fc.boolean())
  .map(([[n, d], digits, off, bare]) => {
    const nearest = Math.floor((2 * n * 100 * 10 ** digits + d) / (2 * d));
    const typed = ((nearest + off) / 10 ** digits).toFixed(digits);
    const table = `:::check{dice="d{1..${d}}"}\n| Total | Chance (%) |\n|-|-|\n| ${n} or less | ${typed} |\n:::`;
    return { text: bare ? table : `So :is[${typed}%]{${chanceFact(n, d)}}.`, true: off === 0 };
  });
const range = fc
  .tuple(fc.integer({ min: -9, max: 30 }), fc.integer({ min: 1, max: 6 }), fc.integer({ min: -3, max: 9 }))
  .chain(([low, width, off]) =>
    fc
      .constantFrom(
        `${low} to ${low + width}`,
        `between ${inWords(low)} and ${inWords(low + width)}`,
        `${low}–${low + width}`,
      )
      .map((typed) => ({
        text: `So :is[${typed}]{dice="${low + off}"}.`,
        true: off >= 0 && off <= width,
      })),
  );

test('every false sentence fails, and every true one passes', async () => {
  const sentences = fc.sample(fc.oneof(label, label, label, claim, rounded, range), {
    seed: 10,
    numRuns: 3000,
  });
  const sentenceOn = [];
  const lines = sentences.flatMap((sentence) => {
    const own = [...sentence.text.split('\n'), ''];
    sentenceOn.push(...own.map(() => sentence));
    return own;
  });
  const { diagnostics } = await check(makeBook({ 'a.md': lines.join('\n') }));
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const failed = new Set(errors.map(({ line }) => sentenceOn[line - 1]));

  expect(sentences.filter((sentence) => sentence.true === failed.has(sentence))).toEqual([]);
  expect(failed.size).toBeGreaterThan(1000);
  expect(sentences.length - failed.size).toBeGreaterThan(1000);
  // A false sentence must be found false, and not merely unreadable.
  expect(new Set(errors.map(({ code }) => code))).toEqual(new Set(['stale-value', 'broken-claim']));
});
