import { describe, expect, test } from 'vitest';
import { bestiary, MONSTERS, messages, pageOf, wordsOn } from '../support/bestiary.js';

describe('::each', () => {
  test('an entry has its stats, its lines and its text, in which HTML stays text', async () => {
    const page = await pageOf(bestiary('::each{of=monsters}\n\nSee :page[the rat]{to=bog-rat}.'));
    expect(page).toContain('<strong>will not</strong>');
    expect(page).toMatch(/Older than (&lt;|&#x3C;)b>the/);
    expect(await wordsOn(bestiary('::each{of=monsters.Bog_rat}'))).toMatch(
      /^ Marsh Bog rat Kind beast Level 1 Hit Dice 2d4 .*Hp 5 It comes by the dozen. $/i,
    );
  });

  test.each([
    ['lines of a cell', 'm.csv', 'Name,Tricks\nRat,"Bite: d4.\nSwarm: Six as one."'],
    ['lines with full stops', 'm.csv', 'Name,Tricks\nRat,"Bite. d4.\nSwarm. Six as one."'],
    ['pairs', 'm.yaml', '- name: Rat\n  tricks:\n    - Bite: d4.\n    - { name: Swarm, text: Six as one. }'],
  ])('%s are named abilities', async (_, file, text) =>
    expect(
      await wordsOn(
        bestiary('::each{of=monsters}', { 'rules.yaml': `data: { monsters: ${file} }`, [file]: text }),
      ),
    ).toBe(' Marsh Rat Tricks Bite. d4. Swarm. Six as one. '),
  );

  test('a table names the parts of a cell, and a star between a number and a word is printed', async () => {
    const files = {
      'rules.yaml': 'data: { monsters: m.yaml }',
      'm.yaml': `- name: Rat
  scores: { STR: 3, DEX: 14 }
  tricks: [{ Bite: It festers. }, { name: Swarm, text: Six as one., cost: 2 }]
  harm: 2*level, or 3*level`,
    };
    expect(await wordsOn(bestiary('::table{of=monsters}', files))).toContain(
      'Rat STR 3, DEX 14 Bite: It festers. Swarm: Six as one. Cost 2 2*level, or 3*level',
    );
  });

  test('a template sees the fields, and its heading can be linked to', async () => {
    const book = bestiary('::each{of=monsters where="level = 3" template=t.hbs}\n\n[Him](#drowned-man)', {
      't.hbs': '<h3>{{name}}</h3><p>{{hp}} hp. {{text}}</p>',
    });
    expect(await wordsOn(book)).toBe(' Marsh Drowned man 13 hp. He asks the way, and will not be told. Him ');
  });

  test('a wrong number in a cell is reported at its row', async () => {
    const csv = MONSTERS.replace('the dozen', ':is[two]{of=monsters.Bog_rat.level}');
    expect(await messages(bestiary('::each{of=monsters}', { 'data/monsters.csv': csv }))).toEqual([
      expect.stringMatching(/^data\/monsters.csv:3 /),
    ]);
  });

  test('a table cannot give the page of an item that has no entry', async () =>
    expect(await messages(bestiary('::table{of=monsters where="level = 1" show="name page"}'))).toEqual([
      expect.stringMatching(/^text.md:3 .*Bog rat/),
    ]));
});

test('directives work in the text of an ordinary list, and Markdown stays as typed', async () => {
  const files = { 'rules.yaml': 'values:\n  cost: 3\n  moves: ["Pay :value{of=cost} for **it**"]' };
  expect(await wordsOn(bestiary('::list{of=moves}', files))).toContain('Pay 3 for **it**');
});

describe('::include', () => {
  const TWICE = '::include{file=shared/a.md}\n\nAnd again:\n\n::include{file=shared/a.md}';

  test('prints the file where it stands, and not as a chapter too', async () => {
    const files = {
      'shared/a.md': 'Rats have :value{of=monsters.Bog_rat.hp}.\n\n::include{file=b.md}',
      'shared/b.md': 'So.',
    };
    expect(await wordsOn(bestiary(TWICE, files))).toBe(
      ' Marsh Rats have 5. So. And again: Rats have 5. So. ',
    );
  });

  test.each([
    ['One.\n\nTwo :value{of=nothing}.', /^shared\/a.md:3 unknown-name/],
    ['One.\n\n[Two](#nowhere)', /^shared\/a.md:3 /],
    ['One.\n\n::include{file=a.md}', /^shared\/a.md:3 include-cycle/],
    ['One.\n\n::include{file=gone.md}', /^shared\/a.md:3 missing-file/],
    ['One.\n\n::include{file=../../outside.md}', /^shared\/a.md:3 /],
  ])('%j is reported once, at its own line', async (text, message) =>
    expect(await messages(bestiary(TWICE, { 'shared/a.md': text }))).toEqual([
      expect.stringMatching(message),
    ]),
  );

  test('files that multiply each other are refused', async () => {
    const files = Object.fromEntries(
      Array.from({ length: 12 }, (_, at) => [
        `s/${at}.md`,
        at < 11 ? `::include{file=${at + 1}.md}\n\n`.repeat(9) : 'x',
      ]),
    );
    expect((await messages(bestiary('::include{file=s/0.md}', files)))[0]).toMatch(/ limit /);
  });
});

test('ability scores have a row of their own', async () => {
  const files = {
    'rules.yaml': 'data: { m: m.csv }',
    'm.csv': 'Name,AC,Speed,STR,DEX,CON,INT,WIS,CHA,CR\nRat,1,2,3,4,5,6,7,8,9',
  };
  const rows = (await pageOf(bestiary('::each{of=m}', files))).split('entry-stats').slice(1);
  expect(rows.map((row) => row.match(/(?<=stat-label">)\w+/g).join(' '))).toEqual([
    'AC Speed CR',
    'STR DEX CON INT WIS CHA',
  ]);
});
