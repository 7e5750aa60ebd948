import { readFileSync } from 'node:fs';
import path from 'node:path';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { accessibilityPhrases } from '../../src/locale/phrases/accessibility.js';
import { chartPhrases } from '../../src/locale/phrases/charts.js';
import { downloadPhrases } from '../../src/locale/phrases/downloads.js';
import { errataPhrases } from '../../src/locale/phrases/errata.js';
import { builtInHeading } from '../../src/locale/phrases/headings.js';
import { valuePhrases } from '../../src/locale/phrases/values.js';
import { LANGUAGES } from '../../src/locale/tags.js';
import { formatData, formatFact } from '../../src/rules/format.js';
import { makeBook, ROOT } from '../support/books.js';
import { build } from '../support/build.js';

/** The web edition's body, with ~ for each no-break space, and its facts.json. */
async function built(language, files, settings = '') {
  const { file } = await build(
    makeBook({ 'book.yaml': `language: ${language}\nhyphenate: false\n${settings}`, ...files }),
    '--format',
    'html',
  );
  const html = /<main.*<\/main>/s
    .exec(readFileSync(file('demo.html'), 'utf8'))[0]
    .replace(/\u00a0|&#xA0;/g, '~');
  return {
    html,
    text: html.replace(/<[^>]*>/g, ' '),
    facts: JSON.parse(readFileSync(file('facts.json'), 'utf8')).facts,
  };
}

test.each(LANGUAGES)("the manual's row for %s is what is printed", (language) => {
  const eighth = { name: 'x', inputs: {}, uses: [], language, kind: 'chance', value: new Fraction(1, 8) };
  const cells = [
    formatData(12345.5, { language }),
    formatFact(eighth),
    formatFact(eighth, { as: 'one-in' }),
    formatData(4, { as: 'words', language }),
    formatData(4, { as: 'ordinal', language }),
    builtInHeading('atLeast', language),
  ];
  const row = `| \`${language}\` | ${cells.join(' | ').replaceAll('\u00a0', ' ')} |`;
  expect(readFileSync(path.join(ROOT, 'docs/languages.md'), 'utf8').split('\n')).toContain(row);
});

test.each([
  ['en', 10_000, undefined, '10,000'],
  ['en', 1492, undefined, '1492'],
  ['en', '40000', undefined, '40000'],
  ['en', '10000-20000', undefined, '10,000–20,000'],
  ['en', 112, 'ordinal', '112th'],
  ['de', -1234567.25, undefined, '−1.234.567,25'],
  ['de', ['A', 'B', 'C'], undefined, 'A, B und C'],
  ['de', [1, 2.5], 'or', '1 oder 2,5'],
  ['de', '-1..3', undefined, '−1 bis 3'],
  ['de', 2e9, 'words', '2.000.000.000'],
  ['de-CH', 30, 'Words', 'Dreissig'],
  ['de-CH', 0.125, 'percent', '12.5%'],
  ['es', 21_016, 'words', 'veintiún mil dieciséis'],
  ['fr', 10_000, undefined, '10\u00a0000'],
  ['fr', 1, 'ordinal', '1er'],
  ['fr-BE', 70, 'words', 'septante'],
  ['pt-BR', 19, 'words', 'dezenove'],
  ['pt-PT', 19, 'words', 'dezanove'],
  ['ru', false, undefined, 'нет'],
  ['sv', 2.5, undefined, '2.5'],
])('in %s, %j as %s is %s', (language, data, as, expected) => {
  expect(formatData(data, { as, language })).toBe(expected);
});

test.each([accessibilityPhrases, chartPhrases, downloadPhrases, errataPhrases, valuePhrases])(
  'each translation in %o has the blanks of the English',
  (phrasesOf) => {
    const blanks = (language) =>
      Object.values(phrasesOf(language)).map((phrase) => phrase.match(/\{\w+\}/g)?.sort());
    for (const language of LANGUAGES) expect(blanks(language), language).toEqual(blanks('en'));
  },
);

const ODDS = {
  'rules.yaml': `
processes:
  torch: { start: { lit: 1 }, step: { lit: "if(d4 = 1, 0, 1)" }, until: "@lit = 0" }
tables:
  loot: { rows: [2d4 gold, { table: loot }, { table: gems }] }
  gems: { dice: d4+1, rows: { 2-3: opal, 4-5: jade } }`,
  'a.md': [
    '# A',
    '::table{dice="3d2"}',
    '::table{of=torch}',
    '::table{of=loot}',
    '::table{of=loot.rows}',
    '::table{of=gems.rows}',
    '::chart{dice="d8"}',
    '::chart{dice="(@n)d6" rows=n n=1-2}',
  ].join('\n\n'),
};

test('tables and charts have no English of their own, and the exact values stay', async () => {
  const [english, russian] = [await built('en', ODDS), await built('ru', ODDS)];
  const described = [...russian.html.matchAll(/<svg role="img" aria-label="([^"]*)/g)].map(
    ([, label]) => label,
  );
  expect(described[0]).toMatch(/^Столбчатая диаграмма: Шанс\. Сумма 1: 12,5~%\./);
  const latin = new Set(`${russian.text} ${described}`.toLowerCase().match(/[a-z]{2,}/g));
  expect([...latin].sort()).toEqual(['gems', 'gold', 'jade', 'lit', 'opal']);
  expect(russian.text).not.toMatch(/\d\.\d|\d%/);
  const exact = ({ facts }) => Object.entries(facts).map(([key, fact]) => [key, fact.exact]);
  expect(exact(russian)).toEqual(exact(english));
  for (const mark of [/class="figure"/g, /data-die=/g])
    expect(russian.html.match(mark)).toEqual(english.html.match(mark));
});

test('a template shows a number in the language, and passes it on plain', async () => {
  const { html } = await built('de', {
    'a.md': '# A',
    'rules.yaml': 'values: { gold: 12000, rate: 2.5 }\nrolls: { hit: { dice: d6 } }',
    'templates/cover.hbs': `<p title="{{rate}} {{value "gold"}}">{{gold}}; {{rate}}; {{add (value "gold") (fact "hit")}}; {{join "×" rate}};
      {{value "hit" total="1"}}; {{format (add 1 2) as="words"}}; {{is 2.5 "rate"}}; {{#if (equal (value "rate") 2.5)}}gleich{{/if}}</p>`,
  });
  expect(html.replace(/\s+/g, ' ')).toContain(
    '<p title="2.5 12000">12.000; 2,5; 12.003,5; ×2,5; 16,7~%; drei; 2,5; gleich</p>',
  );
});

test.each([
  ['fr', 'Il dit "bonjour". Avance de 6" au plus.', 'Il dit «~bonjour~». Avance de 6" au plus.'],
  ['fr', '"Avance de 6" au plus" ! Et "lance un 6".', '«~Avance de 6" au plus~»~! Et «~lance un 6~».'],
  ['de', `"Sag 'nein', wie's kommt."`, '„Sag ‚nein‘, wie’s kommt.“'],
  ['de-CH', '"Grüezi"', '«Grüezi»'],
  ['nl', `Zo is 't goed.`, 'Zo is ’t goed.'],
  ['en', `A 6" move, "the players' 'turn'".`, 'A 6" move, “the players’ ‘turn’”.'],
])('in %s, smart punctuation sets %s', async (language, typed, expected) => {
  const { text } = await built(language, { 'a.md': `# A\n\nx\n\n${typed}` }, 'smart-punctuation: true');
  expect(text.replaceAll('&#x22;', '"')).toContain(expected);
});

test.each([
  ['fr', 'Orc Œil Objet Éclair Elfe', 'E Éclair Elfe O Objet Œil Orc'],
  ['es', 'Ñu Nube Oso', 'N Nube Ñ Ñu O Oso'],
  ['pl', 'Łuk Lis', 'L Lis Ł Łuk'],
  ['ru', 'Ёж Ель Йод Игра', 'Е Ёж Ель И Игра Й Йод'],
])('in %s, the index groups %s', async (language, terms, expected) => {
  const { text } = await built(language, { 'a.md': `# 1\n\n${terms.replace(/\S+/g, ':index[$&]')}` });
  expect(
    text
      .match(/\p{L}+/gu)
      .slice(-expected.split(' ').length)
      .join(' '),
  ).toBe(expected);
});
