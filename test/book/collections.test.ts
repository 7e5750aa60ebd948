import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestiary, MONSTERS, messages, wordsOn } from '../support/bestiary.js';
import { check } from '../support/books.js';

const rules = (from) => `data:\n  monsters: { from: ${from}, derive: { hp: "floor(average(@hit_dice))" } }`;
const TABLE = '::table{of=monsters show="name level hp"}';

describe('every kind of source gives the same items', () => {
  const csv = (text) => ({ 'data/monsters.csv': text });
  test.each([
    ['commas', csv('Name,Level,Hit Dice\nBog rat,1.5,2d4\nEel king,1.00E+03,3d8\n')],
    [
      'a German spreadsheet',
      csv('\ufeffBestiary;;\r\n;;\r\nNAME; level ;hit dice\r\nBog rat;1,5;2d4\r\n;;\r\nEel king;1.000;3d8'),
    ],
    [
      'tabs and totals',
      csv('Monster\tLevel\tHit_Dice\nBog rat\t1.5\t2d4\nEel king\t1,000\t3d8\nTotal\t1001.5'),
    ],
    [
      'a YAML list',
      {
        'rules.yaml': rules('m.yaml'),
        'm.yaml':
          '- { name: Bog rat, level: 1.5, Hit Dice: 2d4 }\n- { name: Eel king, level: 1000, Hit Dice: 3d8 }',
      },
    ],
    [
      'a YAML group',
      {
        'rules.yaml': rules('m.yaml'),
        'm.yaml': 'Bog rat: { level: 1.5, hit_dice: 2d4 }\nEel king: { level: 1000, hit_dice: 3d8 }',
      },
    ],
    [
      'a folder',
      {
        'rules.yaml': rules('m'),
        'm/bog-rat.md': '---\nlevel: 1.5\nhit-dice: 2d4\n---\nSmall.',
        'm/king.md': '---\nlevel: 1000\nhit-dice: 3d8\n---\n# Eel king\n\nLarge.',
      },
    ],
  ])('%s', async (_, files) => {
    const { diagnostics, fact } = await check(bestiary(TABLE, files));
    expect(diagnostics).toEqual([]);
    const cells = ['Bog_rat.level', 'Bog_rat.hp', 'Eel_king.level', 'Eel_king.hp'];
    // 2d4 averages 5, and 3d8 averages 13.5.
    expect(cells.map((cell) => fact(`monsters.${cell}`).exact)).toEqual(['3/2', '5', '1000', '13']);
  });
});

test('the files of a collection are not chapters', async () => {
  const files = { 'rules.yaml': 'data: { monsters: m }', 'm/rat.md': '---\nlevel: 1\n---\nA small one.' };
  expect(await wordsOn(bestiary('Nothing.', files))).not.toContain('small');
});

test.each([
  ['Bog rat,beast,1,2d4', 'BOG RAT,beast,1,2d4\nBog rat,beast,1,2d4', /csv:4 duplicate-name two items/],
  ['Bog rat,', ',', /csv:3 bad-data this item has no name/],
  [',1,2d4', ',#REF!,2d4', /csv:3 bad-data "#REF!" under Level/],
  [',1,2d4', ',02-Jan,2d4', /csv:3 bad-data "02-Jan" under Level is a date/],
  ['Bog rat,', 'Vermin\nBog rat,', /csv:3 odd-row "Vermin" .* fills only one cell/],
  [/$/, 'Average,,4,d6', /csv:6 odd-row "Average"/],
  ['2d4', '20/60', /csv:3 not-a-number hp of Bog rat/],
  ['2d4', 'lots', /csv:3 \S+ hp of Bog rat cannot be worked out, as hit_dice is "lots"/],
])('%s, changed to %j, is named', async (from, to, message) =>
  expect(await messages(bestiary(TABLE, { 'data/monsters.csv': MONSTERS.replace(from, to) }))).toEqual([
    expect.stringMatching(message),
  ]),
);

test('a typed number that a changed cell makes wrong is an error', async () => {
  const text = 'He has :is[13]{of=monsters.Drowned_man.hp} hit points.';
  expect(await messages(bestiary(text))).toEqual([]);
  expect(await messages(bestiary(text, { 'data/monsters.csv': MONSTERS.replace('3d8', '4d8') }))).toEqual([
    expect.stringMatching(/^text.md:3 .*18/),
  ]);
});

describe('where, sort and group', () => {
  const names = async (options, files) =>
    (await wordsOn(bestiary(`::list{of=monsters show=name ${options}}`, files)))
      .replace(' Marsh ', '')
      .trim();

  test.each([
    ['sort=name', "Bog rat Drowned man Eel king Will-o'-wisp"],
    ['sort=-level', "Eel king Drowned man Will-o'-wisp Bog rat"],
    ['sort="kind -hp"', "Eel king Bog rat Drowned man Will-o'-wisp"],
    ['where="level >= 3 and kind = undead"', 'Drowned man'],
    ['where="kind = Flying or @hp > 30"', "Eel king Will-o'-wisp"],
    ['where="kind != undead"', 'Bog rat Eel king'],
    [`where="name = 'bog rat'"`, 'Bog rat'],
    ['where="level < 3" group=level', "Level 1 Bog rat Level 2 Will-o'-wisp"],
  ])('%s', async (options, expected) => expect(await names(options)).toBe(expected));

  const column = (cells) => ({
    'rules.yaml': 'data: { monsters: m.csv }',
    'm.csv': `Name,Cell\n${cells.map((cell, at) => `${'ABCDEF'[at]},"${cell}"`).join('\n')}`,
  });

  test.each([
    ['sort=cell', ['1,500 gp', '2 gp', '—', '100 gp', '0.5 gp', '1/4 gp'], 'F E B D A C'],
    ['sort=cell', ['2', '1½', '½', '5–7', '4*', '1/8'], 'F C B A E D'],
    ['sort=cell', ['3d8+3', 'd8', '1d6-1', '2D4'], 'C B D A'],
    ['where=cell', ['Y', 'N', 'x', '', 'FALSE', '-'], 'A C'],
    ['group=cell', ['Y', 'N', 'TRUE', ''], 'Cell: no B D Cell: yes A C'],
    ['where=cell', ['VERDADERO', 'FALSO', 'ONWAAR', 'ЛОЖЬ', 'ja'], 'A E'],
    ['sort=cell', ['1.500 GM', '2,5 GM', '20 GM'], 'B C A'],
    ['where="cell = fey"', ['flying/fey', 'feyish'], 'A'],
  ])('%s on %j', async (options, cells, expected) =>
    expect(await names(options, column(cells))).toBe(expected),
  );

  test('a sort of amounts in two units warns', async () =>
    expect(await messages(bestiary('::list{of=monsters sort=cell}', column(['5 sp', '2 gp'])))).toEqual([
      expect.stringMatching(/text.md:3 mixed-units .*sp and gp/),
    ]));

  test('a filter and a sort agree with the same done by hand', async () => {
    const level = fc.integer({ min: -3, max: 12 });
    await fc.assert(
      fc.asyncProperty(fc.array(level, { minLength: 2, maxLength: 9 }), async (levels) => {
        const items = levels.map((one, index) => [`M${index}`, one]);
        const files = {
          'rules.yaml': 'data: { monsters: m.csv }',
          'm.csv': `Name,Level\n${items.join('\n')}`,
        };
        const kept = items.filter(([, one]) => one >= levels[0]).sort((a, b) => b[1] - a[1]);
        expect(await names(`where="level >= ${levels[0]}" sort=-level`, files)).toBe(
          kept.map(([name]) => name).join(' '),
        );
      }),
      { seed: 3, numRuns: 8 },
    );
  });

  test.each([
    ['where="levl > 1"', /text.md:3 unknown-name .*did you mean "level"/],
    ['sort=nmae', /text.md:3 unknown-name .*did you mean "name"/],
    ['group=knd', /text.md:3 unknown-name .*did you mean "kind"/],
    ['where="level > 99"', /text.md:3 empty-filter/],
    ['where="kind != undaed"', /text.md:3 empty-filter .*did you mean "undead"/],
    ['where="level >"', /text.md:3 \S+ where="level >" cannot be read/],
    ['where="kind > 1"', /csv:2 \S+ Drowned man cannot be tested/],
    ['where="level > 1.500"', /1.500 could be 1500 or 1.5/],
    ['where="level > d6"', /where cannot roll dice/],
  ])('%s is reported', async (options, message) =>
    expect(await messages(bestiary(`::each{of=monsters ${options}}`))).toEqual([
      expect.stringMatching(message),
    ]),
  );
});

test('cells print as they are typed', async () => {
  const files = {
    'rules.yaml': 'data: { gear: g.csv }',
    'g.csv': 'Name,Qty,Price,1,Note\nRope,2,1.50,a,- 2 to hit\nLamp,1,2.00,b,> 5 hours',
  };
  expect(await wordsOn(bestiary('::table{of=gear}\n\n::each{of=gear.Rope}', files))).toBe(
    ' Marsh Name Qty Price 1 Note Rope 2 1.50 a - 2 to hit Lamp 1 2.00 b > 5 hours Rope Qty 2 Price 1.50 1 a Note - 2 to hit ',
  );
});

describe('in other languages', () => {
  const german = (csv, more) => ({
    'book.yaml': 'language: de',
    'rules.yaml': 'data: { m: m.csv }',
    'm.csv': csv,
    ...more,
  });

  test('the usual headings and dice are known', async () => {
    const files = german(
      'Typ;Nombre;Schaden;Beschreibung\nTier;Ratte;2W6+1;Sie beißt.\nGeist;Alb;W4;Er drückt.',
      {
        'rules.yaml': 'data: { m: { from: m.csv, derive: { mittel: "average(@schaden)" } } }',
      },
    );
    expect(await wordsOn(bestiary('::each{of=m.Ratte}', files))).toBe(
      ' Marsh Ratte Typ Tier Schaden 2W6+1 Mittel 8 Sie beißt. ',
    );
  });

  test.each([
    [german('Name,Preis\nSeil,1.500'), /m.csv:2 bad-data .*could be 1500 or 1.5/],
    [{ 'rules.yaml': 'values: { preis: 1.500 }' }, /rules.yaml:1 two-readings .*write 1500 or 1.5/],
  ])('a number with two readings is reported: %#', async (files, message) =>
    expect(await messages(bestiary('x', files))).toEqual([expect.stringMatching(message)]),
  );

  test("an edition prints its language's columns, and reads the same numbers", async () => {
    const book = bestiary('::each{of=m sort=name where="kind = beast"}', {
      ...german(
        'Name,Name DE,Kind,Gold,Text,Text DE\nBat,Fledermaus,beast,"1,500",Flies.,Fliegt.\nEel,Aal,beast,2,Swims.,',
      ),
      'book.yaml': 'editions: { en: {}, de: { language: de, labels: { kind: Art } } }',
    });
    expect(await wordsOn(book, '--edition', 'de')).toBe(
      ' Marsh Aal Art beast Gold 2 Swims. Fledermaus Art beast Gold 1500 Fliegt. ',
    );
    expect(await wordsOn(book, '--edition', 'en')).toBe(
      ' Marsh Bat Kind beast Gold 1500 Flies. Eel Kind beast Gold 2 Swims. ',
    );
  });

  test.each(['Nochmal würfeln', 'Relancez', 'Rzuć ponownie'])('the row %s rolls again', async (row) => {
    const { fact } = await check(
      bestiary('x', { 'rules.yaml': `tables: { t: { rows: [Wolf, Elch, ${row}] } }` }),
    );
    expect(fact('t.Wolf').exact).toBe('1/2');
  });

  test.each([
    ['W6 Wölfe', 'd6'],
    ['1 bis 4 Ratten', '"d{1..4}"'],
    ['1.500 Gold', '1500'],
  ])('the row %s says how to give its amount', async (row, amount) =>
    expect(
      await messages(bestiary('x', { 'rules.yaml': `tables: { t: { rows: [Elch, ${row}] } }` })),
    ).toEqual([expect.stringContaining(`{ amount: ${amount},`)]),
  );

  test.each([
    ['de', 'der fünfte Teil', 5],
    ['es', 'la quinta parte', 5],
    ['ru', 'пятая часть', 5],
    ['nl', 'een drietal', 1],
    ['it', 'una coppia', 1],
  ])('in %s, "%s" does not pass against %i', async (language, label, value) => {
    const files = { 'book.yaml': `language: ${language}`, 'rules.yaml': `values: { n: ${value} }` };
    expect(await messages(bestiary(`:is[${label}]{of=n}`, files))).toEqual([
      expect.stringMatching(/unreadable-number/),
    ]);
  });
});
