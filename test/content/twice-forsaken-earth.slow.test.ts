import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { build } from '../support/cli.js';
import { expectRows, expectWords, flowOf } from '../support/flow.js';
import { filledIn, readPdf } from '../support/pdf.js';
import { shippedBuild } from '../support/shipped.js';
import {
  BOOK,
  bruteForce,
  CHART,
  chartRows,
  LEVELS,
  NAME,
  pocketChart,
  printedChart,
  wins,
} from './twice-forsaken-earth.js';

describe.each([
  ['letter', 612],
  ['a4', 595],
])('printed on %s', (paper, width) => {
  let built: Awaited<ReturnType<typeof build>>;
  let pdf: Awaited<ReturnType<typeof readPdf>>;
  let flow: string;
  beforeAll(async () => {
    built = await (paper === 'letter' ? shippedBuild(NAME) : build(BOOK, '--paper', paper));
    pdf = await readPdf(built.file(`${NAME}.pdf`));
    flow = await flowOf(pdf);
  });

  test('it prints on that paper with no warning', () => {
    expect(Math.round(pdf.pages[0].width)).toBe(width);
    expect(built.stderr).not.toMatch(/warning/);
  });

  test('the chart prints each Rank and Bonus once', () => {
    expectRows(flow, chartRows('0 +3 +6'));
  });

  test('the Level-against-Level odds are those of brute force', () => {
    const percent = (chance) => {
      const rounded = chance.mul(100).round().valueOf();
      if (chance.d === 1n) return `${rounded}%`;
      return { 0: '<1%', 100: '>99%' }[rounded] ?? `${rounded}%`;
    };
    const rows = LEVELS.map((mine) => [
      mine,
      ...LEVELS.map((theirs) => percent(bruteForce(mine, theirs, wins))),
    ]);
    expectRows(
      flow,
      rows.map((row) => row.join(' ')),
    );
    expectWords(flow, '37.0%');
  });

  test('all eight rulings are marked', () => {
    expect(flow.match(/Ruling: /g)).toHaveLength(8);
  });

  test.each(['sheet', 'reference'])('the %s is one page, with the chart', async (handout) => {
    const { pages, text } = await readPdf(built.file(`handouts/${handout}.pdf`));
    expect(pages).toHaveLength(1);
    expect(text).toContain(printedChart('0 +3 +6'));
  });

  const handout = (name) => readPdf(built.file(`handouts/${name}.pdf`));

  test('the blank sheet is a form', async () => {
    const fields = Object.keys(await (await handout('sheet')).document.getFieldObjects());
    expect(fields.slice(0, 6)).toEqual([
      'name',
      'kind',
      'player',
      'traits_1_name',
      'traits_1_level',
      'traits_1_notation',
    ]);
    expect(fields).toEqual(expect.arrayContaining(['troubles_3_history', 'pool']));
  });

  test.each(['ilya', 'maren', 'oda', 'tallow'])('the sheet of %s shows the whole character', async (who) => {
    const file = path.join(BOOK, `handouts/characters/${who}.yaml`);
    const { name, kind, traits, troubles } = parse(readFileSync(file, 'utf8'));
    const written = ({ name, level, history }) =>
      [
        name,
        level,
        `${CHART.dice[level - 1]}r${CHART.rank[level - 1]} (+${CHART.bonus[level - 1]})`,
        history ?? [],
      ].flat();
    const onTroubles = troubles.reduce((sum, { level }) => sum + level, 0);
    const sheet = await handout(`sheet-${who}`);
    expect(sheet.pages).toHaveLength(1);
    expect((await filledIn(sheet)).text).toContain(
      [name, kind, ...[...traits, ...troubles].flatMap(written), 60, onTroubles].join(' '),
    );
  });

  test('the screen is three landscape panels', async () => {
    const { pages } = await handout('screen');
    expect(pages.map(({ height }) => Math.round(height))).toEqual([width, width, width]);
    expect(pages[0].text).toContain(printedChart('0 +3 +6'));
    expect(pages[0].text).toContain('2nd Trait 0 1 1 2 2 3 3 4 4 5 5 6 3rd Trait 0 0 0 1 1 1 1 2 2 2 2 3');
    expect(pages[2].text).toContain('Score 3 6 9 12 15');
  });

  test.each(['mat', 'gm-mat'])('the %s follows the chart, with room for dice of 16 mm', async (name) => {
    const [{ text, items }] = (await handout(name)).pages;
    expect(text.match(/\d+ \dd6/g)).toEqual(LEVELS.map((level) => `${level} ${CHART.dice[level - 1]}d6`));
    expect(text).toContain('Rank 3: the highest die +6');
    const at = (words) => items.find(({ str }) => str.startsWith(words));
    const diceIn = (points) => Math.floor(points / ((16 * 72) / 25.4));
    expect(diceIn(at('2d6').x - at('1d6').x)).toBe(1);
    const [pool, beside, below] = [at('POOL'), at(name === 'mat' ? 'BANKED' : 'TROUBLE'), at('Margin')];
    // The GM of four players starts with 40. Each side loses some room to the frame.
    expect(diceIn(beside.x - pool.x - 30) * diceIn(pool.y - below.y - 30)).toBeGreaterThanOrEqual(40);
  });

  test('nine pocket charts share a sheet', async () => {
    const { pages, text } = await handout('chart');
    expect(pages).toHaveLength(1);
    expect(text.split(pocketChart(['0', '+3', '+6']))).toHaveLength(9 + 1);
  });

  test('the kit has a sheet, a reference and a mat for each player, and a mat for the GM', async () => {
    const { pages } = await handout('kit');
    const copies = (title) => pages.filter(({ text }) => title.test(text)).length;
    expect([/CHARACTER SHEET/, /REFERENCE CARD/, /^CONFLICT MAT/, /^GM’S/].map(copies)).toEqual([4, 4, 4, 1]);
  });
});
