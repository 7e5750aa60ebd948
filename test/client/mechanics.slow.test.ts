import { beforeAll, expect, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { answered, open, retype, seed, shown, tryOut as tryOn, webEdition } from './reader.js';

const ROLLS = `rolls:
  move:
    inputs: { stat: -1..3 }
    dice: 2d6 + @stat
    outcomes: { miss: 6-, partial: 7-9, success: 10+ }
    labels: { partial: Partial success }
  ability: { dice: 4d6kh3 }
  heap: { inputs: { count: 1+ }, dice: (@count)d20 }
  omen: { let: { hand: "draw(2, @bag)", whites: count(@hand.name = "White") }, dice: "@hand.value" }
processes:
  torch: { start: { lit: true }, step: { lit: d2 = 2 }, until: not @lit }
tables:
  road: { rows: [d2 wolves, A wight, { table: road }] }
formulas:
  quarter: { inputs: { whole: 1-9 }, is: "@whole / 4" }
`;
const VALUES = 'values: { bonus: 3, bag: [{ name: White, count: 2, value: 1 }, { name: Black, value: 0 }] }';

const CODE = `import { defineGame, defineMechanic, defineProcess } from 'rulepress';
export default defineGame((values) => ({
  mechanics: {
    battle: defineMechanic({
      inputs: { attackers: [1, 2, 3] },
      outcomes: ['attacker', 'split', 'defender'],
      play({ attackers }, dice) {
        const [mine, theirs] = [dice.sorted(attackers, 6), dice.sorted(2, 6)];
        return ['defender', 'split', 'attacker'][theirs.filter((face, pair) => mine[pair] > face).length];
      },
    }),
    rank: defineMechanic({
      inputs: { level: '1+' },
      formats: { bonus: 'signed' },
      play({ level }) {
        if (level === 13) throw new Error('no one reaches 13');
        return { bonus: level * values.bonus };
      },
    }),
    march: defineProcess({
      inputs: { days: '1+' },
      over: 'days',
      start: () => false,
      step: (lost, _, dice) => dice.roll(6) === 6 || lost,
      result: (lost) => ({ lost }),
    }),
  },
}));`;

let file = '';
beforeAll(async () => {
  file = await webEdition(makeBook({ 'a.md': '# A', 'rules.yaml': `${VALUES}\n${ROLLS}`, 'rules.ts': CODE }));
});

const tryOut = async (name, inputs = {}, page = undefined) => tryOn(page ?? (await open(file)), name, inputs);

const column = (page, selector) => shown(page, `.rp-odds tbody ${selector}`);

const rollMany = async (page) => {
  await seed(page);
  return page.$eval('#rp-mechanics', (dialog) =>
    Array.from({ length: 60 }, () => {
      dialog.querySelector('.rp-roll').click();
      const texts = (selector) => [...dialog.querySelectorAll(selector)].map((node) => node.textContent);
      return { faces: texts('.die').map(Number), said: [...texts('.rp-outcome'), ...texts('.rp-chosen th')] };
    }),
  );
};

test('the odds are the published ones', async () => {
  const page = await tryOut('move', { stat: '1' });
  expect(await column(page, 'th')).toEqual(['Miss', 'Partial success', 'Success']);
  expect(await column(page, '.rp-percent')).toEqual(['27.8%', '44.4%', '27.8%']);
  await page.select('#rp-field', 'total');
  await answered(page);
  expect(await column(page, 'th')).toEqual('3 4 5 6 7 8 9 10 11 12 13'.split(' '));
  expect(await shown(page, '.rp-average')).toEqual(['Average: 8']);

  await tryOut('ability', {}, page);
  const ways = (await column(page, '.rp-exact')).map((text) =>
    text.split('/').reduce((n, d) => (n * 1296) / d),
  );
  expect(ways).toEqual([1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]);

  await tryOut('battle', { attackers: '3' }, page);
  expect(await column(page, '.rp-percent')).toEqual(['37.2%', '33.6%', '29.3%']);

  await tryOut('march', { days: '4' }, page);
  expect([await column(page, 'th'), await column(page, '.rp-percent')]).toEqual([
    ['no', 'yes'],
    ['48.2%', '51.8%'],
  ]);
});

test('a roll from rules.yaml shows dice that agree with its outcome', async () => {
  const rolls = await rollMany(await tryOut('move', { stat: '-1' }));
  for (const { faces, said } of rolls) {
    const total = faces[0] + faces[1] - 1;
    const outcome = total <= 6 ? 'Miss' : total <= 9 ? 'Partial success' : 'Success';
    expect([faces.length, said]).toEqual([2, [outcome, outcome]]);
  }
  expect(new Set(rolls.map(({ said }) => said[0])).size).toBe(3);
});

test('a roll from rules.ts shows dice that agree with its outcome', async () => {
  const rolls = await rollMany(await tryOut('battle', { attackers: '3' }));
  for (const { faces, said } of rolls) {
    const [mine, theirs] = [faces.slice(0, 3).sort(), faces.slice(3).sort()];
    const wins = Number(mine[2] > theirs[1]) + Number(mine[1] > theirs[0]);
    expect([faces.length, said[0]]).toEqual([5, ['Defender', 'Split', 'Attacker'][wins]]);
  }
  expect(new Set(rolls.map(({ said }) => said[0])).size).toBe(3);
});

test('a mechanic without dice answers at once', async () => {
  const page = await tryOut('rank', { level: '4' });
  expect(await shown(page, '.rp-result > *, .rp-roll, .rp-odds')).toEqual(['Bonus', '+12']);
});

test.each([
  ['move', { stat: '9' }, 'Stat: enter a whole number from −1 to 3.'],
  ['move', { stat: '1.5' }, 'Stat: enter a whole number from −1 to 3.'],
  ['heap', { count: '' }, 'Count: enter a whole number, 1 or more.'],
  ['rank', { level: '13' }, 'no one reaches 13'],
  ['heap', { count: '100000000' }, 'Try smaller numbers.'],
  ['march', { days: '999999999999' }, 'Try smaller numbers.'],
])('%s at %o gives a plain message and no stale answer', async (name, inputs, message) => {
  const page = await tryOut(name, inputs);
  await page.$eval('.rp-roll', (button) => button.click());
  expect(await shown(page, '.rp-problem')).toEqual([expect.stringContaining(message)]);
  expect(await shown(page, '.rp-odds, .rp-played > *')).toEqual([]);
  await retype(page, '.rp-inputs input', '2');
  await answered(page);
  expect(await shown(page, '.rp-problem')).toEqual(['']);
});

test('of very many totals, the likeliest are listed', async () => {
  const page = await tryOut('heap', { count: '21' });
  const totals = await column(page, 'th');
  expect([totals.length, totals[0], totals.at(-1)]).toEqual([200, '121', '320']);
  expect(await shown(page, '.rp-cut')).toHaveLength(1);
});

test.each([
  "import { EOL } from 'node:os';\nif (!EOL) throw new Error();",
  'if (!process.version) throw new Error();',
])('code that needs Node leaves the rest working: %s', async (start) => {
  const book = makeBook({
    'a.md': '# A',
    'rules.yaml': `${VALUES}\n${ROLLS}`,
    'rules.ts': `${start}\n${CODE}`,
  });
  const page = await tryOut('battle', {}, await open(await webEdition(book)));
  expect(await shown(page, '.rp-problem, .rp-roll')).toEqual(['This rule cannot be run in a browser.']);
  await tryOut('move', { stat: '1' }, page);
  expect(await column(page, '.rp-exact')).toEqual(['5/18', '4/9', '5/18']);
});

test('cards, processes, tables and formulas have their odds, and can be tried', async () => {
  const page = await tryOut('omen');
  expect(await column(page, '.rp-exact')).toEqual(['2/3', '1/3']);
  await page.click('#rp-mechanics .rp-roll');
  expect((await shown(page, '.rp-played .die')).sort().join()).toMatch(/^(Black|White),White$/);

  await tryOut('torch', {}, page);
  expect((await column(page, 'th')).slice(-2)).toEqual(['9', '10+']);
  expect((await column(page, '.rp-exact')).slice(-3)).toEqual(['1/256', '1/512', '1/512']);
  expect(await shown(page, '.rp-average')).toEqual(['Average: 2']);

  const rolls = await rollMany(await tryOut('road', {}, page));
  expect(await column(page, '.rp-exact')).toEqual(['1/2', '1/2']);
  expect(new Set(rolls.map(({ said }) => `${said}`))).toEqual(
    new Set(['d2 wolves,d2 wolves', 'A wight,A wight']),
  );

  await tryOut('quarter', { whole: '3' }, page);
  expect(await shown(page, '.rp-played dd')).toEqual(['0.75']);
});
