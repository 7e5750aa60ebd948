import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { cardsOf, readCardTable } from '../../../src/formats/handouts/cards/data.js';
import { prepare } from '../../../src/formats/prepare.js';
import { wordsOf } from '../../../src/html/elements.js';
import { check, makeBook } from '../../support/books.js';

const read = (text) =>
  cardsOf(readCardTable(text, 'd.csv')).map(({ fields, count }) => [fields.title, fields.text, count]);
const DECK = [
  ['Ambush', 'Strike, then; run', 2],
  ['Parley', '', 1],
];

test.each([
  ['commas', 'title,text,count\nAmbush,"Strike, then; run",2\nParley,,\n'],
  [
    'semicolons, empty rows and a loose header',
    ' Title ;TEXT;Count;;\n;;;;\nAmbush;"Strike, then; run";2,00;;\n\nParley\n;;;;',
  ],
  ['tabs', 'title\ttext\tcount\nAmbush\tStrike, then; run\tx2\nParley\t\t1'],
  [
    'a title above the header',
    'My deck, second try\n\ntitle;text;count\nAmbush;"Strike, then; run";2\nParley;;1',
  ],
  ["Excel's separator line", 'sep=;\ntitle;text;count\nAmbush;"Strike, then; run";2\nParley;;1'],
  ['an empty first column', ',title,text,count\n,Ambush,"Strike, then; run",2.0\n,Parley,,1\n,Cut,,0'],
  ['a row of totals', 'title,text,count\nAmbush,"Strike, then; run",2E+00\nParley,,1\nTotal,,3'],
  ['a pasted code fence', '```csv\ntitle,text,count\nAmbush,"Strike, then; run",2\nParley,,1\n```'],
  ['German headings', 'Titel;Beschreibung;Anzahl\nAmbush;"Strike, then; run";2\nParley;;1\nSumme;;3'],
  ['a repeated header', 'title,text,count\nAmbush,"Strike, then; run",2\nTitle,Text,Count\nParley,,1'],
])('a table with %s gives the same deck', (_, text) => expect(read(text)).toEqual(DECK));

test.each(['Back', 'Title', 'Text', 'Count', 'back'])('a card called %s is a card', (name) => {
  const firsts = (text) => readCardTable(text, 'd.csv').map(({ fields }) => Object.values(fields)[0]);
  for (const header of ['name,effect', 'title,effect', 'Deck\n\nname,effect', 'Deck\ntitle,text'])
    for (const rest of [',Step away.', ',Dodge', ',2', ',Step; back; again', ',', ''])
      expect(firsts(`${header}\n${name}${rest}\nParley,Talk`)).toEqual([name, 'Parley']);
  for (const header of ['name', 'title'])
    expect(firsts(`${header}\nParley\n${name}`)).toEqual(['Parley', name]);
});

test.each(['Deck\nTitle,Cost', 'Deck, second try\ntitle,cost', 'Deck,Second try\n,\nTitle,Cost'])(
  'one usual column marks the header in %j',
  (top) => expect(read(`${top}\nAmbush,2`)).toEqual([['Ambush', undefined, 1]]),
);

test('any text survives any separator', () => {
  const cell = fc
    .string({ unit: fc.constantFrom('a', 'Ł', ',', ';', '\t', '"', '\n', ' ', '|') })
    .map((text) => `a${text}a`);
  const rows = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  const quoted = (text, separator) =>
    /["\n]/.test(text) || text.includes(separator) ? `"${text.replaceAll('"', '""')}"` : text;
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t'), (cards, separator) => {
      const saved = [['title', 'text'], ...cards].map((row) =>
        row.map((text) => quoted(text, separator)).join(separator),
      );
      expect(read(saved.join('\n'))).toEqual(cards.map((card) => [...card, 1]));
    }),
    { seed: 5 },
  );
});

const faults = async (files, keys = 'data: d.csv') =>
  (
    await check(
      makeBook({ 'book.yaml': `handouts:\n  deck: { kind: cards, ${keys} }`, 'a.md': '# A', ...files }),
    )
  ).diagnostics.map(({ file, line, message, hint }) => `${file}:${line} ${message} (${hint})`);

test.each([
  ['\ufefftitle;text\r\n"a\r\nb";c\r\nd;e;f', /d.csv:4 "f" stands in a column with no name/],
  ['title,text\na,b\n"c,d', /d.csv:3 a quote in this row is not closed/],
  ['title,Title\na,b', /d.csv:1 two columns are called "title"/],
  ['title,count\na,1\nb,lots', /d.csv:3 "lots" is not a number of cards/],
  ['title,count\na,"1,000"', /d.csv:2 "1,000" is not a number/],
  ['title,count\na,999999999', /limit of 2000 cards/],
  ['title,txet\na,b', /"txet" is printed as a field of its own.*did you mean "text"/],
  ['cost,level\n1,2', /no title or text, only: cost, level/],
  ['title,text\n', /no cards/],
  [Buffer.from('title\ncaf\xe9', 'latin1'), /not saved as UTF-8.*CSV UTF-8/],
])('a faulty table names its cause: %#', async (csv, message) =>
  expect(await faults({ 'd.csv': csv })).toEqual([expect.stringMatching(message)]),
);

test.each([
  ['data: d.xlsx', /book.yaml:2 .*save it as "CSV UTF-8"/],
  ['data: movez', /book.yaml:2 .*did you mean "moves"/],
  ['data: moves, size: 9 x 12 in', /does not fit on the paper/],
  ['data: moves, size: pokr', /"pokr" is not a card size/],
  ['data: moves, bleed: 3', /write a length with its unit/],
  ['data: moves, template: c.hbs', /c.hbs:1 there is no "titel" here.*did you mean "title"/],
])('a faulty deck names its cause: %s', async (keys, message) =>
  expect(await faults({ 'rules.yaml': 'values: { moves: [a, b] }', 'c.hbs': '{{titel}}' }, keys)).toEqual([
    expect.stringMatching(message),
  ]),
);

test('a card prints and checks figures from the rules, and nothing else', async () => {
  const deck = (text) =>
    makeBook({
      'book.yaml': 'handouts: { deck: { data: d.csv } }',
      'rules.yaml': 'values: { bonus: 2 }',
      'd.csv': `Title,Text\nPlain,\nLamp,${text}`,
    });
  const { handouts, diagnostics } = prepare(
    await loadBook(deck('**Add** :value{of=bonus as=signed}; :is[two]{of=bonus} at 10:30 <b>')),
  );
  expect(diagnostics).toEqual([]);
  expect(wordsOf(handouts[0].nodes[0])).toContain('**Add** +2; two at 10:30 <b>');
  expect((await check(deck('Add :is[3]{of=bonus}'))).diagnostics).toMatchObject([
    { file: 'd.csv', line: 3, code: 'stale-value' },
  ]);
});
