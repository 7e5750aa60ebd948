import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { prepare } from '../../../src/formats/prepare.js';
import { readQuery } from '../../../src/rules/query.js';
import { buildChart, CHART_OPTIONS } from '../../../src/rules/tables/chart.js';
import { buildTable, TABLE_OPTIONS } from '../../../src/rules/tables/table.js';
import { bruteForce } from '../../dice/brute-force.js';
import { check, makeBook, ROOT } from '../../support/books.js';

const blocks = (page, language) =>
  [
    ...readFileSync(`${ROOT}/docs/${page}`, 'utf8').matchAll(
      new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'),
    ),
  ]
    .map(([, code]) => code)
    .join('\n');
const bookWith = (text) => makeBook({ 'rules.yaml': blocks('dice.md', 'yaml'), 'a.md': `# A\n\n${text}` });
const manual = prepare(await loadBook(bookWith(blocks('charts.md', 'md'))));

const chartOf = (attributes) => buildChart(readQuery(manual.context.rules, attributes, CHART_OPTIONS));
const tableOf = (attributes) => buildTable(readQuery(manual.context.rules, attributes, TABLE_OPTIONS));
const valuesOf = (chart) => chart.panels[0].series[0].values;
const outOf = (chart, rolls) => valuesOf(chart).map(({ fact }) => fact.value.mul(rolls).valueOf());
const pointsOf = (chart) => chart.axis.points.map(({ text }) => text);
const sumOf = (chart) => valuesOf(chart).reduce((sum, { fact }) => sum.add(fact.value), new Fraction(0));

test("the manual's charts check", () => expect(manual.diagnostics).toEqual([]));

test('distributions give the published figures', () => {
  expect(outOf(chartOf({ dice: '4dF' }), 81)).toEqual([1, 4, 10, 16, 19, 16, 10, 4, 1]);
  expect(outOf(chartOf({ dice: '4d6dl1' }), 1296)).toEqual([
    1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21,
  ]);
  expect(outOf(chartOf({ dice: '2d6', show: 'at-least' }), 36)).toEqual([
    36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1,
  ]);
});

test('the outcomes of 2d6+1 stack to the published figures', () => {
  const { series } = chartOf({ of: 'move', stat: '1' }).panels[0];
  expect(series.map(({ label, values }) => `${label} ${values[0].text}`)).toEqual([
    'Miss 27.8%',
    'Partial success 44.4%',
    'Success 27.8%',
  ]);
});

test('a line for each opponent matches brute force', () => {
  const { series } = chartOf({ of: 'duel.win', mine: '1-2', columns: 'theirs', theirs: '1-2' }).panels[0];
  const best = (die, count) => Math.max(...Array.from({ length: count }, () => die([1, 2, 3, 4, 5, 6])));
  const win = (mine, theirs) => bruteForce((die) => best(die, mine) > best(die, theirs), String).true;
  expect(
    series.map(({ label, values }) => [label, ...values.map(({ fact }) => fact.value.toFraction())]),
  ).toEqual([1, 2].map((theirs) => [`Theirs ${theirs}`, win(1, theirs), win(2, theirs)]));
});

test.each([
  [{ dice: '3d6' }, ['bars Chance']],
  [{ of: 'move.total', stat: '1' }, ['bars Chance']],
  [{ of: 'move' }, ['stacked ']],
  [{ of: 'move', columns: 'stat' }, ['stacked ']],
  [{ of: 'move.total', columns: 'stat' }, ['lines Chance']],
  [{ of: 'move.miss', stat: '1' }, ['bars Miss']],
  [{ of: 'move', kind: 'Line' }, ['lines ']],
  [{ of: 'move', show: 'miss success' }, ['lines ']],
  [{ of: 'move', show: 'miss total' }, ['lines Miss', 'lines Total, on average']],
  [{ of: 'move.miss', rows: 'stat', stat: '1' }, ['bars Miss']],
  [{ of: 'test', pool: '1-25' }, ['lines ']],
  [{ of: 'save.pass', rows: 'advantage', score: '10' }, ['bars Pass']],
  [{ of: 'duel', columns: 'theirs', theirs: '1-2' }, ['stacked Theirs 1', 'stacked Theirs 2']],
  [{ of: 'duel', columns: 'theirs', show: 'win tie' }, ['lines Win', 'lines Tie']],
  [{ dice: 'd20+@bonus', bonus: '0-3', total: '15+' }, ['lines Total 15+']],
])('%o is drawn as %o', (attributes, panels) => {
  expect(chartOf(attributes).panels.map(({ kind, title }) => `${kind} ${title}`)).toEqual(panels);
});

test('1000d6 is drawn in bands that lose nothing and follow the bell curve', () => {
  const chart = chartOf({ dice: '1000d6' });
  const points = pointsOf(chart);
  expect(points.length).toBeLessThanOrEqual(101);
  expect(sumOf(chart).toFraction()).toBe('1');
  const height = 5 / Math.sqrt((2 * Math.PI * 1000 * 35) / 12);
  expect(valuesOf(chart)[points.indexOf('3500–3504')].size).toBeCloseTo(height, 3);
});

test('totals that cannot come up leave a gap, unless all are evenly spaced', () => {
  expect(outOf(chartOf({ dice: 'd{1,2,5}' }), 3)).toEqual([1, 1, 0, 0, 1]);
  expect(pointsOf(chartOf({ dice: 'd3*10' }))).toEqual(['10', '20', '30']);
});

test('the bars of any roll add up to one', () => {
  const roll = fc.tuple(
    fc.integer({ min: 0, max: 12 }),
    fc.constantFrom('d2', 'd6', 'd6!{3}', 'd20', 'd100'),
    fc.integer({ min: -7, max: 7 }),
    fc.integer({ min: -300, max: 300 }),
  );
  fc.assert(
    fc.property(roll, ([count, die, times, plus]) => {
      const chart = chartOf({ dice: `${count}${die}*(${times})+(${plus})` });
      expect(sumOf(chart).toFraction()).toBe('1');
      expect(pointsOf(chart).length).toBeLessThanOrEqual(101);
    }),
    { seed: 3, numRuns: 60 },
  );
});

test('every roll is at least the lowest band and at most the highest', () => {
  const { cells } = tableOf({ dice: '2d6', total: '6- 7-9 10+', show: 'at-least at-most' });
  expect(cells.slice(1).map((row) => row.slice(1).map(({ text }) => text))).toEqual([
    ['100%', '41.7%'],
    ['58.3%', '83.3%'],
    ['16.7%', '100%'],
  ]);
});

test('a table shades chances and other numbers on scales of their own', () => {
  const { cells } = tableOf({ of: 'move', stat: '-1 3', show: 'miss total', shade: '' });
  const shades = cells.slice(1).map((row) => row.slice(1).map(({ shade }) => shade.toFixed(2)));
  expect(shades).toEqual([
    ['1.00', '0.60'],
    ['0.14', '1.00'],
  ]);
});

test.each([
  ['of=move kind=pie', 'bad-option', 'pie'],
  ['of=target', 'not-a-roll', 'target'],
  ['of=move show=mis', 'unknown-name', 'move.mis'],
  ['of=test', 'open-range', 'pool'],
  ['of=move headings="Stat,Bad"', 'bad-option', '2 names for 4'],
  ['dice="d6-@n" n=1-9 kind=stacked', 'bad-option', 'below zero'],
  ['dice="d6+@n" rows=total columns=n n=1-13', 'limit', 'limit of 12'],
])('::chart{%s} is an error at its line', async (attributes, code, words) => {
  const { diagnostics } = await check(bookWith(`::chart{${attributes}}`));
  expect(diagnostics).toMatchObject([
    { file: 'a.md', line: 3, code, message: expect.stringContaining(words) },
  ]);
});
