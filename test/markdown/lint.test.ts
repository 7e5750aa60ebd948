import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { resolveDocument } from '../../src/compile/resolve-document.js';
import { Report } from '../../src/diagnostics/report.js';
import { WARNING_CODES } from '../../src/diagnostics/silence.js';
import { odds } from '../../src/dice/odds.js';
import { prepare } from '../../src/formats/prepare.js';
import { startJob } from '../../src/formats/print-job.js';
import { eachElement, wordsOf } from '../../src/html/elements.js';
import { gridOf } from '../../src/html/grid.js';
import { parseFile } from '../../src/markdown/parse/parse-file.js';
import { check, makeBook, ROOT } from '../support/books.js';

function read(text) {
  const report = new Report();
  const context = { report, parse: parseFile, words: {}, embed: (target) => target };
  const document = resolveDocument({ path: 'a.md', file: 'a.md', text }, context);
  report.silences = document.silences;
  return { ...document, diagnostics: report.diagnostics };
}

const said = (text) => read(text).diagnostics.map(({ line, code, message }) => `${line} ${code}: ${message}`);
const codes = (text) => read(text).diagnostics.map(({ code }) => code);

function all(tree, wanted) {
  const found = [];
  eachElement(tree, (node) => wanted(node) && found.push(node));
  return found;
}
const marks = (tree, name) => all(tree, (node) => node.properties[name]).map((node) => node.properties[name]);
const cellsOf = (tree) =>
  all(tree, (node) => node.tagName === 'table').flatMap((node) =>
    gridOf(node).map((row) => row.map(wordsOf).join('|')),
  );

const markdown = ([head, ...rows]) =>
  [head, head.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
const html = (rows) =>
  `<table>\n${rows.map((row) => `<tr><td>${row.join('</td><td>')}</td></tr>\n`).join('')}</table>\n`;
const table = (heading, rolls) =>
  markdown([[heading, 'Omen'], ...rolls.split(';').map((roll) => [roll, 'Crows'])]);

describe('roll tables', () => {
  test('a repeated row is both an overlap and a gap', () => {
    expect(said(table('d6', '1;2;3;5;5;6'))).toEqual([
      '6 roll-gap: this d6 table has no entry for 4',
      '7 roll-overlap: this d6 table has a second entry for 5',
    ]);
  });

  test.each(['d100', 'Roll', ''])('"Roll a d20" over a d100 table headed "%s"', (heading) => {
    expect(said(`Roll a d20.\n\n${table(heading, '01–97;99–00')}`)).toEqual([
      '1 roll-die: the text says d20 (1-20), the table is for d100 (1-100)',
      '6 roll-gap: this d100 table has no entry for 98',
    ]);
  });

  test.each([
    [table('d8', '1-2;3-4;5-6'), 'roll-die'],
    [table('2d6', '1-4;5-8;9-12'), 'roll-die'],
    [table('d12', '1-4;5-8;9-11'), 'roll-gap'],
    [table('d8', '1;2;3;4;5;6;6'), 'roll-die,roll-overlap'],
    [`## Omens (d8)\n\n${table('', '1-3;4-6')}`, 'roll-die'],
    [
      html([
        ['Roll', 'Omen'],
        ['1-3', 'a'],
        ['4-6', 'b'],
      ]).replace('\n', '<caption>d8 Omens</caption>'),
      'roll-die',
    ],
    [table('2d6+Wits', '6-;8-9;10+'), 'roll-gap'],
    [table('2d6+Wits', '7 or less;7-9;10 or more'), 'roll-overlap'],
    [table('d66', '11-16;22-66'), 'roll-gap'],
    [table('d20', '1-10;11-19'), 'roll-gap'],
    [table('d20', '2-10;11-20'), 'roll-gap'],
    [`## Traits (d10)\n\n### Omens\n\n${table('', '1-5;6-9')}`, 'roll-gap'],
    [`It adds your bonus to its saves.\n\n${table('d10', '2-5;6-10')}`, 'roll-gap'],
    [`${table('d20', '1-5;6-10')}\n${table('d20', '12-15;16-20')}`, 'roll-gap'],
  ])('%s has a fault', (text, expected) => expect(codes(text).join()).toBe(expected));

  test.each([
    [table('d66', '11-14;15-22;23-66'), 'd66', '11-14;15-22;23-66'],
    [table('d%', '01 — 50;**51**-**99**;00'), 'd100', '1-50;51-99;100'],
    [table('d100', '00-09;10-99'), 'd100', '1-9 100;10-99'],
    [table('1D10', '1--5;6 to 9;0'), 'd10', '1-5;6-9;10'],
    [table('d6', '1, 3 or 5;2,4;6†'), 'd6', '1 3 5;2 4;6'],
    [table('2d6 + Wits', '≤6;7−9;10 or higher'), '2d6', '6-;7-9;10+'],
    [table('d6', '0 or less;1-3;4-6;7-8'), 'd6', '0-;1-3;4-6;7-8'],
    [table('d6', '1-3;4-6;7'), 'd6', '1-3;4-6;7'],
    [`Roll a d6 and add your Rank.\n\n${table('d6', '1-3;4-6;7-8')}`, 'd6', '1-3;4-6;7-8'],
    [table('d8+d12', '2-10;11-20'), 'd8+d12', '2-10;11-20'],
    [table('4dF', '−4 to −1;0;+1 to +4'), '4dF', '-4..-1;0;1-4'],
    [table('d20', '20;19-2;1'), 'd20', '20;2-19;1'],
    [`Roll on this table 1d3 times.\n\n${table('Roll', '1-2;3-6')}`, 'd6', '1-2;3-6'],
    [`Roll a d20, and on a 1 look here.\n\n${table('d6', '1-2;3-6')}`, 'd6', '1-2;3-6'],
    [
      markdown([
        ['Omen', 'd6'],
        ['Crows', '1-2'],
        ['Fog', '3-6'],
      ]),
      'd6',
      '1-2;3-6',
    ],
    [
      markdown([
        ['d4', 'Name', 'd4', 'Job'],
        ['1-2', 'a', '1', 'b'],
        ['3-4', 'a', '2-4', 'b'],
      ]),
      'd4',
      '1-2;3-4',
    ],
  ])('%s is sound', (text, die, rolls) => {
    const { tree, diagnostics } = read(text);
    expect(diagnostics).toEqual([]);
    expect(marks(tree, 'dataDie')).toEqual([die]);
    expect(marks(tree, 'dataRolls').join(';')).toBe(rolls);
    expect(() => odds(die)).not.toThrow();
  });

  test.each([
    `Roll a d20.\n\n${table('Level', '1-4;6-10;10-20')}`,
    table('', '1;2;4;8'),
    table('Уровень', '1;2;3;4'),
    table(`${'-'.repeat(80)}x`, '1;2;3;4'),
    table('d20', '1;20'),
    table('d20', '10+;15+;20+'),
    table('d6', '1;2;3;Any other'),
    table('Number of d6', '1;2;3;4'),
    table('d6', '1;1;1;2;2;2'),
    `${table('d20', '1-5;6-10')}\n${table('d20', '11-15;16-20')}`,
    markdown([['d66', ...'123456'], ...[...'123456'].map((tens) => [tens, ...'abcdef'])]),
    markdown([
      ['Target', 'd6', 'd8'],
      ['2+', '83%', '88%'],
      ['3+', '67%', '75%'],
    ]),
    markdown([
      ['Level', 'd6', 'd8'],
      ['1', '1', '1'],
      ['2', '2', '1'],
      ['3', '3', '2'],
      ['4', '5', '2'],
    ]),
    markdown([
      ['Outcome', 'Chance'],
      ['Miss', '33.34%'],
      ['Hit', '33.34%'],
      ['Both', '33.33%'],
    ]),
  ])('%s gets no warning and no roller', (text) => {
    const { tree, diagnostics } = read(text);
    expect(diagnostics).toEqual([]);
    expect(marks(tree, 'dataDie')).toEqual([]);
  });
});

describe('generated tables', () => {
  const DICE = ['d6', 'd8', 'd10', 'd12', 'd20', 'd100', '2d6', '3d6', 'd66', 'd666'];
  const facesOf = Object.fromEntries(DICE.map((die) => [die, Object.keys(odds(die).pmf).map(Number)]));
  const styles = fc.record({
    die: fc.constantFrom(...DICE),
    cuts: fc.uniqueArray(fc.nat(999), { minLength: 3, maxLength: 12 }),
    dash: fc.constantFrom('-', '–', ' — ', ' to ', '−'),
    bold: fc.boolean(),
    layout: fc.constantFrom('upright', 'sideways', 'folded'),
    named: fc.constantFrom('header', 'sentence', 'heading'),
    write: fc.constantFrom(markdown, html),
    at: fc.nat(),
  });

  function runsOf({ die, cuts }) {
    const faces = facesOf[die];
    const starts = [...new Set([0, 1, 2, faces.length - 1, ...cuts.map((cut) => cut % faces.length)])].sort(
      (a, b) => a - b,
    );
    return starts.map((start, index) => faces.slice(start, starts[index + 1]));
  }

  function typeset({ die, dash, bold, layout, named, write }, runs) {
    const number = (face) => (die === 'd100' ? `${face % 100}`.padStart(2, '0') : `${face}`);
    const spell = (run) => [...new Set([run[0], run.at(-1)])].map(number).join(dash);
    const entries = runs.map((run) => [bold ? `**${spell(run)}**` : spell(run), 'Crows']);
    const head = named === 'header' ? [die, 'Omen'] : ['', ''];
    const half = Math.ceil(entries.length / 2);
    const rows = {
      upright: [head, ...entries],
      sideways: [0, 1].map((side) => [head, ...entries].map((entry) => entry[side])),
      folded: [
        [...head, ...head],
        ...entries.slice(0, half).map((entry, row) => [...entry, ...(entries[half + row] ?? ['', ''])]),
      ],
    }[layout];
    return `${{ header: 'Omens', sentence: `Roll ${die} for an omen.`, heading: `## Omens (${die})` }[named]}\n\n${write(rows)}`;
  }

  const holds = (claim) => fc.assert(fc.property(styles, claim), { seed: 6, numRuns: 200 });

  test('a sound one gives nothing, and is marked', () =>
    holds((style) => {
      const { tree, diagnostics } = read(typeset(style, runsOf(style)));
      expect(diagnostics).toEqual([]);
      expect(marks(tree, 'dataDie')).toEqual([style.die]);
      expect(marks(tree, 'dataRolls')).toHaveLength(runsOf(style).length);
    }));

  test('a face left out is a gap', () =>
    holds((style) => {
      const runs = runsOf(style);
      const lost = runs[1 + (style.at % (runs.length - 2))].pop();
      const { tree, diagnostics } = read(
        typeset(
          style,
          runs.filter((run) => run.length > 0),
        ),
      );
      expect(diagnostics.map(({ message }) => message)).toEqual([
        `this ${style.die} table has no entry for ${lost}`,
      ]);
      expect(marks(tree, 'dataDie')).toEqual([]);
    }));

  test('a face given twice is an overlap', () =>
    holds((style) => {
      const runs = runsOf(style);
      const index = style.at % (runs.length - 1);
      const [twice] = runs[index + 1];
      runs[index].push(twice);
      expect(read(typeset(style, runs)).diagnostics.map(({ message }) => message)).toEqual([
        `this ${style.die} table has a second entry for ${twice}`,
      ]);
    }));
});

describe('prose', () => {
  test('a wrong average is reported where it stands', () => {
    expect(read('Fire.\n\n> A \\*big\\* one\n> deals 57 (13d8) Piercing damage.').diagnostics).toMatchObject([
      {
        line: 4,
        column: 9,
        code: 'wrong-average',
        message: 'the text says 57, the average of 13d8 is 58 (58.5, rounded down)',
      },
    ]);
  });

  test.each([
    '**HP** 30 (4d8 + 4)',
    '_Hit:_ **4** (1d6) Fire damage',
    '<table><tr><td>12 (2d10)</td></tr></table>',
    'It takes 9 (2d6 − 1).',
    'It deals 2d6 (8) damage.',
    'Roll 3d6 (average 12).',
    'It deals 12 (2d6 + 1d4) damage.',
  ])('%s is a wrong average', (text) => expect(codes(text)).toEqual(['wrong-average']));

  test.each([
    'at levels 5 (2d6), 11 (3d6)',
    'at levels 6 (2d6), 11 (3d6), and 15 (4d6) the damage grows',
    '58 (13d8) damage, 3.5 (1d6) damage, 1 (1d4 − 2) damage, 1,050 (99d20 + 11) damage',
    'Strength 4 (1d6), Armor 2 (d8), a pool of 3 (3d6)',
    'Sword, 1d8 (5)',
    'on 1-4 (1d6) it flees',
    '`57 (13d8) damage`',
    'It takes 9 (2d6 + Might) damage',
    'page 20, page xxi, Which page? Top. XX, the page X marks, `page XX`',
  ])('%s is no fault', (text) => expect(said(text)).toEqual([]));

  test.each([
    'page XX',
    'p. XX',
    'p.xx',
    'Page ??',
    'page @@',
    'pg. ##',
    'pp. XX',
    'page **XX**',
    'page [TBD]',
    'page\nXX',
  ])('"%s" is a placeholder', (text) =>
    expect(read(`Ties (see ${text}).`).diagnostics).toMatchObject([
      { code: 'page-placeholder', line: 1, column: 11 },
    ]),
  );

  test.each([
    '![](a.png)',
    '![ ](a.png)',
    '![|300](a.png)',
    '![[a.png]]',
    '![[a.png|300]]',
    '<img src="a.png">',
    '<b>A</b> ![](a.png)',
  ])('%s has no description', (text) => expect(codes(text)).toEqual(['missing-alt']));

  test.each([
    ['![Mine](a.png)', 'Mine'],
    ['![[a.png|Mine|300]]', 'Mine'],
    ['<img src="a.png" alt="">', ''],
    ['![](a.png){.decorative}', ''],
    ['![[a.png]]{.decorative}', ''],
  ])('%s is described or decorative', (text, alt) => {
    const { tree, diagnostics } = read(text);
    expect(diagnostics).toEqual([]);
    expect(all(tree, (node) => node.tagName === 'img')[0].properties.alt).toBe(alt);
  });
});

describe('silencing', () => {
  const quiet = (code) => `<!-- rulepress-ignore ${code} -->`;
  const GAPPED = table('d8', '1;3;4;5;7;8');
  const withLine = (line, change) =>
    GAPPED.split('\n')
      .map((text, index) => (index + 1 === line ? change(text) : text))
      .join('\n');

  test.each([
    [`${quiet('roll-gap')}\n${GAPPED}`, []],
    [`Omens:\n${quiet('roll-gap: the GM decides')}\n\n${GAPPED}`, []],
    [`${quiet('roll-overlap')}\n${GAPPED}`, [5, 8]],
    [withLine(4, (row) => `${row} ${quiet('roll-gap')}`), [7]],
    [withLine(4, (row) => row.replace('Crows', `Crows ${quiet('roll-gap')}`)), [7]],
    [withLine(4, (row) => `${quiet('roll-gap')} ${row}`), [7]],
    [withLine(4, (row) => `${quiet('roll-gap')}\n${row}`), [8]],
    [GAPPED.replace(/^\| [37]/gm, `${quiet('roll-gap')}\n$&`), []],
    [withLine(1, (row) => `${row} ${quiet('roll-die')}`), [4, 7]],
  ])('%s keeps its table', (text, lines) => {
    const { tree, diagnostics } = read(text);
    expect(diagnostics.map(({ line }) => line)).toEqual(lines);
    expect(cellsOf(tree)).toEqual(cellsOf(read(GAPPED).tree));
  });

  test('a comment covers a whole HTML table, and no more', () => {
    const gapped = html([
      ['d4', 'Omen'],
      ['1', 'a'],
      ['3-4', 'b'],
    ]);
    expect(said(`${quiet('roll-gap')}\n${gapped}\n${gapped}`)).toEqual([
      '11 roll-gap: this d4 table has no entry for 2',
    ]);
  });

  test('a comment covers one line of a paragraph, which stays whole', () => {
    const { tree, diagnostics } = read(
      `See page XX. ${quiet('dead-link, page-placeholder')}\n${quiet('page-placeholder')}\nSee page XX.\nSee page XX.`,
    );
    expect(diagnostics.map(({ line }) => line)).toEqual([4]);
    expect(all(tree, (node) => node.tagName === 'p')).toHaveLength(1);
  });

  test('a comment shown as code does nothing', () => {
    expect(codes(`\`${quiet('page-placeholder')}\` See page XX.`)).toEqual(['page-placeholder']);
  });

  test('book.yaml silences warnings but not errors, and a misspelt code is pointed out', async () => {
    const book = makeBook({
      'book.yaml': 'ignore:\n  - dead-link\n  - roll-gaps\n  - stale-value\n',
      'a.md': `[a](#b) :is[4]{dice=d6} ${quiet('wrong-avrage')}`,
    });
    const { diagnostics } = await check(book);
    expect(diagnostics.map(({ file, line, code, hint }) => `${file}:${line} ${code} ${hint}`).sort()).toEqual(
      [
        expect.stringContaining('a.md:1 stale-value'),
        'a.md:1 unknown-code did you mean "wrong-average"?',
        'book.yaml:3 unknown-code did you mean "roll-gap"?',
        expect.stringMatching(/^book.yaml:4 unknown-code .*errors cannot be silenced/),
      ],
    );
  });

  test('warnings that come while printing are silenced too', async () => {
    const book = makeBook({ 'book.yaml': 'ignore: clipped', 'a.md': `One ${quiet('lost-text')}\n\nTwo` });
    const compiled = prepare(await loadBook(book, {}));
    const { report } = startJob(compiled, undefined);
    for (const line of [1, 3])
      for (const code of ['clipped', 'lost-text'])
        report.warn({ file: compiled.documents[0].file, line, column: 1 }, code, '', '');
    expect(report.diagnostics).toMatchObject([{ line: 3, code: 'lost-text' }]);
  });

  test('every warning in the source can be silenced, and is in the manual', () => {
    const given = readdirSync(path.join(ROOT, 'src'), { recursive: true })
      .filter((file) => file.endsWith('.ts'))
      .flatMap((file) => [
        // The place comes first, and may have quoted keys in its brackets.
        ...readFileSync(path.join(ROOT, 'src', file), 'utf8').matchAll(
          /\bwarn\((?:[^;'()]|\([^;()]*\))*'([a-z-]+)',/g,
        ),
      ])
      .map(([, code]) => code);
    expect(given.length).toBeGreaterThan(10);
    expect(given.filter((code) => !WARNING_CODES.includes(code))).toEqual([]);
    const manual = readdirSync(path.join(ROOT, 'docs'))
      .filter((page) => page.endsWith('.md'))
      .map((page) => readFileSync(path.join(ROOT, 'docs', page), 'utf8'))
      .join();
    expect(WARNING_CODES.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
  });
});

describe(':::chances', () => {
  async function printed(options, body) {
    const book = makeBook({
      'rules.yaml': 'values: { edge: 1 }',
      'a.md': `# A\n\n:::chances${options}\n${body}\n:::\n`,
    });
    const { documents, mentions, diagnostics } = prepare(await loadBook(book, {}));
    return { rows: cellsOf(documents[0].tree), mentions, diagnostics };
  }

  test('prints the published odds of 2d6+1, as mentions', async () => {
    const { rows, mentions, diagnostics } = await printed(
      '{dice="2d6+@edge"}',
      table('2d6+Edge', '6-;7-9;10+'),
    );
    expect(diagnostics).toEqual([]);
    expect(rows).toEqual(['2d6+Edge|Chance|Omen', '6-|27.8%|Crows', '7-9|44.4%|Crows', '10+|27.8%|Crows']);
    expect(mentions).toHaveLength(3);
    expect(mentions[1]).toMatchObject({
      text: '44.4%',
      place: { line: 7 },
      fact: { uses: ['edge'], inputs: { total: '7-9' } },
    });
  });

  test.each([
    [
      '{as=fraction}',
      table('d66', '11-22;23, 66;24-65'),
      ['d66|Chance|Omen', '11-22|2/9|Crows', '23, 66|1/18|Crows', '24-65|13/18|Crows'],
    ],
    [
      '{digits=0 heading=Odds}',
      markdown([
        ['d4', '1', '2-4'],
        ['Omen', 'a', 'b'],
      ]),
      ['d4|1|2-4', 'Odds|25%|75%', 'Omen|a|b'],
    ],
    [
      '{as=fraction}',
      html([
        ['d6', 'A', 'd6', 'A'],
        ['1', 'a', '4-6', 'c'],
        ['2-3', 'b', '', ''],
      ]),
      ['d6|Chance|A|d6|Chance|A', '1|1/6|a|4-6|1/2|c', '2-3|1/3|b|||'],
    ],
    [
      '{dice=2d6kh1 as=fraction}',
      table('Severity', '1-5;6'),
      ['Severity|Chance|Omen', '1-5|25/36|Crows', '6|11/36|Crows'],
    ],
    ['{as=fraction}', table('d4', '1-4;5'), ['d4|Chance|Omen', '1-4|1|Crows', '5|0|Crows']],
    [
      '{as=fraction}',
      '<table><tr><th>d4<th>A<tr><td colspan=2>Day<tr><td rowspan=2>1<td>a<tr><td>b<tr><td>2-4<td>c</table>\n',
      ['d4|Chance|A', 'Day|Day|Day', '1|1/4|a', '1|1/4|b', '2-4|3/4|c'],
    ],
  ])('%s %s', async (options, body, rows) =>
    expect(await printed(options, body)).toMatchObject({ rows, diagnostics: [] }),
  );

  test('an HTML table may end right above the closing fence', async () => {
    const { rows } = await printed(
      '',
      html([
        ['d4', 'A'],
        ['1', 'a'],
        ['2-4', 'b'],
      ]).trim(),
    );
    expect(rows[1]).toBe('1|25.0%|a');
  });

  test.each([
    ['', 'No table.', 'no-roll-table'],
    ['', table('Level', '1;2'), 'no-roll-table'],
    ['', table('2d6+Edge', '6-;7+'), 'no-roll-table'],
    ['{as=fractoin}', table('d4', '1;2-4'), 'bad-option'],
    ['{digits=1 digits=2}', table('d4', '1;2-4'), 'repeated-option'],
  ])('%s %s is an error', async (options, body, code) => {
    expect((await printed(options, body)).diagnostics).toMatchObject([{ line: 3, severity: 'error', code }]);
  });
});

test('an option given twice is an error, but classes add up', async () => {
  const text =
    ':value{dice="d6" total=1 total="2"}\n\n:::sidebar[A]{.a .b class=c}\n:value{dice="d6 + d6 + d6"}\n:::';
  expect((await check(makeBook({ 'a.md': text }))).diagnostics).toMatchObject([
    { code: 'repeated-option', message: 'value has "total" twice: total=1 and total="2"' },
  ]);
});
