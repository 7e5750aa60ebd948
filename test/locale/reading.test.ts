import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { vocabularyOf } from '../../src/locale/languages.js';
import { LANGUAGES } from '../../src/locale/tags.js';
import { compareLabel } from '../../src/rules/checks/label.js';
import { answerFor } from '../../src/rules/fact.js';
import { formatFact } from '../../src/rules/format.js';
import { check, makeBook } from '../support/books.js';

const chance = (text) => ({ kind: 'chance', value: new Fraction(text) });
const factIn = (language, about) => ({
  name: 'x',
  inputs: {},
  uses: [],
  language,
  ...(about.kind ? about : answerFor(about)),
});

function verdict(language, label, about) {
  try {
    const { correction, warning } = compareLabel(label, factIn(language, about), {
      words: vocabularyOf(language),
    });
    return correction === undefined ? (warning?.code ?? 'true') : 'false';
  } catch (error) {
    return error.message;
  }
}

test.each([
  ['de', '1.000', 1000, 'true'],
  ['de', '1.000', 1, 'false'],
  ['de', '1,500', 1.5, 'true'],
  ['de', '1,500', 1500, 'false'],
  ['de', '0.125', 0.125, 'true'],
  ['de', '1,234.5', 1234.5, 'true'],
  ['de', '1.234.567,5', 1234567.5, 'true'],
  ['de', '27.8%', chance('5/18'), 'true'],
  ['de', '27.778%', chance('5/18'), 'true'],
  ['de', '1 von 1.296', chance('1/1296'), 'true'],
  ['de-AT', '1.000', 1000, 'true'],
  ['de-CH', '1’000', 1000, 'true'],
  ['de-CH', '1.125', 1.125, 'true'],
  ['de-CH', '1,125', 1.125, '"1,125" could be 1125 or 1.125'],
  ['fr', '1.000', 1000, '"1.000" could be 1000 or 1'],
  ['ru', 'более 2.500', 3000, '"2.500" could be 2500 or 2,5'],
  ['fr', '10 000', 10_000, 'true'],
  ['fr', '10 000', 10, 'false'],
  ['es-MX', '1,000', 1000, 'true'],
  ['en', '1.000', 1, 'true'],
  ['sv', '1,000', 1000, 'true'],
])('in %s, the digits "%s" are judged (case %#)', (language, label, about, expected) => {
  expect(verdict(language, label, about)).toBe(expected);
});

test.each([
  ['de', 'four Levels', 4, 'true'],
  ['pl', 'one in six', chance('1/6'), 'true'],
  ['it', 'a third', chance('1/3'), 'true'],
  ['es', 'once', 1, 'false'],
  ['de', 'eine Billion', 1e9, 'false'],
  ['es', 'no dice', 0, 'unchecked-words'],
  ['de', '4 ohne Rüstung', 4, 'unchecked-words'],
  ['de', 'weniger als 4 ohne Rüstung', 4, 'false'],
  ['de', 'zwei Drittel von 6', 6, 'false'],
  ['de', '3 Würfel eines Spielers', 3, 'unchecked-words'],
  ['de', 'ein Würfel mit 6 Seiten', 6, 'unchecked-words'],
  ['de', 'keine 4', 4, 'false'],
  ['ru', '2 дюжинами', 24, 'true'],
  ['pl', '2 milionach', 2, 'false'],
  ['de', 'ein paar', 1, '"ein paar" cannot be checked: "paar" changes what it says'],
  ['fr', 'une vingtaine', 1, '"une vingtaine" cannot be checked: "vingtaine" changes what it says'],
  ['fr', 'plus d’un tiers', chance('1/2'), 'true'],
  ['fr', 'entre le quart et la moitié', chance('1/3'), 'true'],
  ['it', 'più della metà', chance('1/2'), 'false'],
  ['de', 'knapp die Hälfte', chance('5/12'), 'true'],
  ['ru', 'около 30 %', chance('5/18'), 'true'],
  ['ru', 'два с половиной', 2.5, 'true'],
  ['de', '2W6', 2, '"2W6" is dice, and not one number'],
  ['pl', '2k6', 2000, '"2k6" is dice, and not one number'],
  ['de', 'W6', 6, 'unchecked-words'],
  ['de', '1W8 Schaden', 'd8', 'true'],
  ['pl', '2K6+1', '2d6+1', 'true'],
  ['ru', '2к6', '2d8', 'false'],
  ['de', '1,5 und 2,5', [1.5, 2.5], 'true'],
  ['de', 'zwei oder 2,5', [2, 2.5], 'true'],
  ['de', '1.125 and 3', [1.125, 3], 'false'],
  ['de', 'Ja', true, 'true'],
  ['ru', 'нет', true, 'false'],
  ['de', 'mindestens zehn', '10+', 'true'],
  ['pl', 'od 7 do 10', '7-9', 'false'],
])('in %s, the words "%s" are judged (case %#)', (language, label, about, expected) => {
  expect(verdict(language, label, about)).toBe(expected);
});

test.each([...LANGUAGES, 'de-CH', 'fr-BE', 'pt-PT'])(
  'in %s, what :value prints is what :is reads',
  (language) => {
    const printings = [
      ...[0, 1, 3, 21, 101, -4, 1125, 21_000, 2_500_000].flatMap((number) =>
        ['number', 'signed', 'words'].map((as) => [number, as]),
      ),
      ...[1, 3, 21].map((number) => [number, 'ordinal']),
      ...['5/18', '1/1296', '1/46656', '0'].flatMap((text) =>
        ['percent', 'one-in', 'fraction'].map((as) => [chance(text), as]),
      ),
      ...[1.125, 12345.5, true, false, '-1..3', '7-9', [1.5, 2, 30_000]].map((data) => [data]),
    ];
    const misread = printings
      .map(([about, as]) => [formatFact(factIn(language, about), { as }), about])
      .filter(([text, about]) => verdict(language, text, about) !== 'true');
    expect(misread).toEqual([]);
  },
);

test('a number typed in the English way is told how it was read', async () => {
  const files = {
    'book.yaml': 'language: de',
    'rules.yaml': 'values: { gold: 1500 }',
    'a.md': ':is[1,500]{of=gold}',
  };
  const { diagnostics } = await check(makeBook(files));
  expect(diagnostics.map(({ hint }) => hint)).toEqual([
    expect.stringContaining('the comma marks decimals, so for "1,500" write 1500 or 1,5'),
  ]);
});

test.each([
  ['de', '| 2W6 | Mindestens |\n|-|-|\n| 10 | 16,7 % |', []],
  ['de', '| Total | At least |\n|-|-|\n| 10 | 16.7% |', []],
  ['de', '| Summe | Höchstens |\n|-|-|\n| 10 | 16,7 % |', ['stale-value']],
  ['pl', '| 3k6 | Co najmniej |\n|-|-|\n| 10 | 1/6 |', ['wrong-heading']],
  ['ru', '| Сумма | Шанс |\n|-|-|\n| 10 и выше | 1 из 6 |', []],
])('in %s, the table %j gives %j', async (language, table, codes) => {
  const { diagnostics } = await check(
    makeBook({ 'book.yaml': `language: ${language}`, 'a.md': `:::check{dice="2d6"}\n${table}\n:::` }),
  );
  expect(diagnostics.map(({ code }) => code).filter((code) => !code.startsWith('roll-'))).toEqual(codes);
});

test.each([
  ['| K6 | Co |\n|-|-|\n| 1-2 | a |\n| 4-6 | b |', ['roll-gap']],
  ['| 1к8 | Что |\n|-|-|\n| 1-3 | a |\n| 4-6 | b |', ['roll-die']],
  ['| W6 | Was |\n|-|-|\n| 2 oder weniger | a |\n| 4 bis 6 | b |', ['roll-gap']],
  ['| Wurf | Was |\n|-|-|\n| 1 bis 2 | a |\n| 4 bis 6 | b |', ['roll-gap']],
  ['## K12. Crypt\n\n| Roll | Is |\n|-|-|\n| 1-3 | a |\n| 4-6 | b |', []],
  ['Er verursacht 8 (2W6) und 3,5 (1W6).', ['wrong-average']],
  ['Siehe Seite XX, oder см. стр. ??.', ['page-placeholder', 'page-placeholder']],
])('proofreading %j gives %j', async (text, codes) => {
  const { diagnostics } = await check(makeBook({ 'a.md': text }));
  expect(diagnostics.map(({ code }) => code)).toEqual(codes);
});

test('a row of a table in the rules whose dice have another letter is questioned', async () => {
  const rules = 'tables:\n  wald:\n    rows: [2W6 Wölfe, nichts]';
  const { diagnostics } = await check(makeBook({ 'rules.yaml': rules, 'a.md': '# A' }));
  expect(diagnostics.map(({ message }) => message)).toEqual([
    '"2W6" is not read as the amount of "2W6 Wölfe"',
  ]);
});
