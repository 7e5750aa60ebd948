import { expect, test } from 'vitest';
import { inProcess, succeeds } from '../support/cli.js';
import { demo } from '../support/demo.js';

const book = demo('This text has errors: :is[9]{of=rank.bonus} :value{of=nothing}');
const facts = (...args) => inProcess(['facts', book, ...args]);

test.each([
  [['move.miss', 'stat=-1'], { exact: '7/12', text: '58.3%' }],
  [['rank.bonus'], { exact: '3', text: '3' }],
])('%j is answered while the text has errors', async (args, answer) => {
  const { code, stdout, stderr } = await facts(...args, '--json');
  expect([code, JSON.parse(stdout), stderr]).toEqual([0, answer, '']);
});

test('a chance is given as printed and exactly', async () => {
  expect((await succeeds(facts('move.miss', 'stat=1'))).stdout).toBe('27.8% (exactly 5/18)\n');
});

test('with no name, every name is listed with its value or inputs', async () => {
  expect((await succeeds(facts())).stdout).toMatch(/^rank\.bonus +3$.*^move\.miss +stat: -1\.\.3$/ms);
  expect(JSON.parse((await succeeds(facts('--json'))).stdout).names).toEqual(
    expect.arrayContaining([
      { name: 'rank.bonus', inputs: {}, text: '3' },
      { name: 'trait.rank', inputs: { level: '1+' } },
    ]),
  );
});

test.each([
  [['rank.bonsu'], '"rank.bonus"'],
  [['move.miss', 'stat=9'], '-1..3'],
  [['move.miss', '1'], 'name=value'],
])('%j is wrong usage', async (args, hint) => {
  const { code, stdout, stderr } = await facts(...args, '--json');
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr.split('hint: ')[1]).toContain(hint);
});

test('broken rules give their place, and no answer', async () => {
  const broken = demo('', { 'rules.yaml': 'values:\n\trank: 1' });
  const { code, stdout, stderr } = await inProcess(['facts', broken, 'rank', '--json']);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/rules\.yaml:2:\d+ error bad-yaml/);
});
