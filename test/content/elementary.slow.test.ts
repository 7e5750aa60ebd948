import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { build } from '../support/cli.js';
import { expectRows, expectWords, flowOf } from '../support/flow.js';
import { filledIn, readPdf } from '../support/pdf.js';
import { shippedBuild } from '../support/shipped.js';
import { BOOK, chance, FACES, forecast, OUTCOMES, STATS } from './elementary.js';

describe.each([
  ['letter', 612, 792],
  ['a4', 595, 842],
])('printed on %s', (paper, width, height) => {
  const MOVES = [
    '1 threat that character',
    '2 consequence that character',
    '3 threat several characters',
    '4 threat the surrounding environment',
    '5 consequence several characters',
    '6 consequence the surrounding environment',
  ];
  let built: Awaited<ReturnType<typeof build>>;
  let pdf: Awaited<ReturnType<typeof readPdf>>;
  let flow: string;
  beforeAll(async () => {
    built = await (paper === 'letter' ? shippedBuild('elementary') : build(BOOK, '--paper', paper));
    pdf = await readPdf(built.file('elementary.pdf'));
    flow = await flowOf(pdf);
  });

  test('the pages are that size, and nothing is reported', () => {
    for (const page of pdf.pages) expect([page.width, page.height].map(Math.round)).toEqual([width, height]);
    expect(built.stderr).not.toMatch(/warning/);
  });

  test.each([
    ['A plain roll', false, 6],
    ['An exploited roll', true, 5],
  ])('the table "%s" holds the right odds', (caption, exploit, rows) => {
    const table = flow.split(`${caption} Instability`)[1];
    const printed = [...table.matchAll(/(\d)((?: [\d.]+%){12})/g)].slice(0, rows);
    expect(printed.map(([, instability]) => Number(instability))).toEqual(FACES.slice(0, rows));
    for (const [, instability, cells] of printed) {
      const expected = STATS.flatMap((stat) =>
        OUTCOMES.map((outcome) =>
          chance(outcome, stat, Number(instability), exploit).mul(100).round(1).valueOf(),
        ),
      );
      expect(cells.trim().split(' ').map(Number.parseFloat)).toEqual(expected);
    }
  });

  test('the forecast chart gives the chances of a walk through every history', () => {
    const misses = [2, 3, 4].map((players) => forecast(players, false, 3).miss.mul(100).valueOf().toFixed(1));
    expect(readFileSync(built.file('elementary.html'), 'utf8')).toContain(
      `Roll 3: Party of 2, ${misses[0]}%; Party of 3, ${misses[1]}%; Party of 4, ${misses[2]}%.`,
    );
  });

  test('the book has the GM moves and all seven rulings', () => {
    expectRows(flow, MOVES);
    expect(flow.replaceAll(' ', '').match(/THISEDITION’SRULING/g)).toHaveLength(7);
  });

  const handout = (name) => readPdf(built.file(`handouts/${name}.pdf`));
  const fieldsOf = async ({ document }) => Object.keys(await document.getFieldObjects());

  test('each handout has its pages, the right way up, and the kit has a set for four', async () => {
    const [upright, sideways] = [`${width} x ${height}`, `${height} x ${width}`];
    const sizes = async (name) =>
      (await handout(name)).pages.map((page) => `${Math.round(page.width)} x ${Math.round(page.height)}`);
    expect(await sizes('sheet')).toEqual([upright]);
    expect(await sizes('reference')).toEqual([upright]);
    expect(await sizes('tracker')).toEqual([sideways]);
    expect(await sizes('screen')).toEqual([sideways, sideways, sideways]);
    const text = (await handout('kit')).pages
      .slice(1)
      .map((page) => page.text)
      .join(' ');
    const copies = (words) => text.split(words).length - 1;
    expect(['Character sheet', 'Rules reference', 'Instability tracker'].map(copies)).toEqual([4, 4, 1]);
    expect(text.match(/When Instability \d/g)).toHaveLength(6);
  });

  test('the blank sheet is a form', async () => {
    const sheet = await handout('sheet');
    expect(sheet.text).toContain('Deal out −1, 0, 1 and 2');
    expect(await fieldsOf(sheet)).toEqual(
      expect.arrayContaining([
        'name',
        'element_Air',
        'ferocious',
        'fleeting',
        'instability_1',
        'instability_6',
      ]),
    );
  });

  test.each([
    ['amaru', 'Amaru Quispe', 'Fire', [2, 1, -1, 0], 'smelter'],
    ['berit', 'Berit Haugen', 'Earth', [0, 1, 2, -1], 'ore bodies'],
    ['kesi', 'Kesi Oduya', 'Water', [1, 2, 0, -1], 'ferry'],
    ['tomas', 'Tomas Wren', 'Air', [-1, 0, 1, 2], 'chimney'],
  ])('the sheet of %s is filled, with the dice for each stat', async (who, name, element, scores, past) => {
    const DICE = [
      '−1 2 dice, keep the lowest',
      '0 1 die',
      '1 2 dice, keep the highest',
      '2 3 dice, keep the highest',
    ];
    expect(await filledIn(await handout(`sheet-${who}`))).toEqual({
      text: expect.stringMatching(
        `^${[name, ...scores.map((score) => DICE[score + 1])].join(' ')} .*${past}`,
      ),
      ticked: [`element_${element}`, 'instability_1'],
    });
  });

  test('the reference, the screen and the cards have the six moves', async () => {
    expect((await handout('reference')).text).toContain(MOVES.join(' '));
    const movesIn = ({ text }) =>
      text
        .match(/\d\+? ?(Threat|Consequence) (that|several|the surrounding) \w+/g)
        .join(' ')
        .replace('+', '')
        .toLowerCase();
    const [fronts, backs] = (await handout('moves')).pages;
    expect(movesIn((await handout('screen')).pages[1])).toBe(MOVES.join(' '));
    expect(movesIn(fronts)).toBe(MOVES.join(' '));
    expect(fronts.text.match(/(soft|hard)(?= move)/g).join(' ')).toBe('soft hard soft soft hard hard');
    expect(backs.text.match(/GM move/g)).toHaveLength(6);
  });

  test('the tracker has a row for each element, with the right chances of a miss', async () => {
    const tracker = await handout('tracker');
    const percent = (stat, instability) =>
      chance('miss', stat, instability, false).mul(100).round().valueOf() || '<1';
    const chances = [1, 2, 3, 4, 5].map((level) => `${percent(2, level)}% to ${percent(-1, level)}%`);
    expect(tracker.text).toContain(`${chances.join(' ')} Always`);
    expectWords(await flowOf(tracker), 'Party of 4: 12–15');
    expect((await fieldsOf(tracker)).filter((field) => field.includes('_instability_'))).toHaveLength(4 * 6);
  });
});

test('saving ink loses no text, from the booklet or the handouts', async () => {
  const { stderr } = await build(BOOK, '--ink-saver', '--format', 'pdf,booklet');
  expect(stderr).toBe('');
});
