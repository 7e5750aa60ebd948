import { describe, expect, test } from 'vitest';
import { odds } from '../../../src/index.js';
import { check, makeBook } from '../../support/books.js';
import { endsWith, inProcess } from '../../support/cli.js';
import { words } from '../../support/demo.js';

const BAG =
  'values:\n  bag: [{ name: White, count: 5, value: 1 }, { name: Black Cat, count: 3, value: 0 }]\n';
const bookOf = (yaml, text = '') => check(makeBook({ 'rules.yaml': BAG + yaml, 'a.md': `# A\n\n${text}` }));
const printed = (yaml, text) =>
  words(text, { 'rules.yaml': BAG + yaml, 'rules.ts': 'export default () => ({});' });

test.each([
  ['d20+5>=15', '11/20'],
  ['(2d6)>=7', '7/12'],
  ['2d6>=2d6', '721/1296'],
  ['if(d20>10, 1, 0)', '1/2'],
  ['if(5 + d20 >= 15 and d6 != 1, 1, 0)', '11/24'],
  ['d6!=1', odds('d6!{10}1').mean],
  ['count(5d6>4)', '5/3'],
  ['count(3d6={1,6})', '1'],
  ['d6ro{1..3}', '17/4'],
  ['d6rr{1,6}', '7/2'],
  ['4d6={5,6}', '4/3'],
  ['-2^2', '-4'],
  ['2^3^2', '512'],
  ['2^-2 + 0.1 + 0.2', '11/20'],
  ['floor(d6/2 + 1/2)', '2'],
  ['floor(0.29 * 100)', '29'],
  ['round(-5/2) + round(2.5)', '1'],
  ['average(3d8 + 2) / 3', '31/6'],
  ['if(1 > 2, 1/0, 3)', '3'],
  ['highest(draw(2, {1..4}))', '10/3'],
  ['sum(5d10 >= 7)', '2'],
  ['sum(2d6 + 3)', '10'],
  ['max(1,500)', '500'],
  ['dabs(-4)', '5/2'],
  ['run(2d6)', '23/18'],
  ['matching(3d6) = 3', '1/36'],
  ['3d6kh(d2)', '161/24'],
])('the mean of %s is %s', (text, mean) => expect(odds(text).mean).toBe(mean));

describe('a fault is reported at its line, with a hint', () => {
  const roll = (lines) => `rolls:\n  it:\n    ${lines.join('\n    ')}`;
  const process = (lines) => roll(lines).replace('rolls', 'processes');
  test.each([
    [roll(['let: { die: d6 }', 'dice: "@dei"']), 6, 'unknown-name', /did you mean "die"/],
    [roll(['let:', '  a: "@b + 1"', '  b: d6', 'dice: "@a"']), 6, 'used-too-soon', /@b is used before/],
    [roll(['let:', '  a: "@a + 1"']), 6, 'used-too-soon', /itself/],
    [roll(['let: { total: d6 }', 'dice: d6']), 5, 'duplicate-name', /total/],
    [
      roll(['let: { hand: "draw(2, @bag)" }', 'dice: "@hand.name + 1"']),
      6,
      'not-a-number',
      /"White" is text/,
    ],
    [roll(['let: { card: "draw(1, @bag)" }', 'dice: "@card.name"']), 6, 'not-a-number', /is text/],
    [roll(['let: { hand: "draw(2, @bag)" }', 'dice: "@hand.valeu"']), 6, 'unknown-name', /"value"/],
    [
      roll(['let: { hand: "draw(2, @bag)" }', 'dice: count(@hand.name = "Whit")']),
      6,
      'unknown-name',
      /"White"/,
    ],
    [roll(['inputs: { mood: [calm, wild] }', 'dice: if(@mood = "clam", 1, 2)']), 6, 'unknown-name', /"calm"/],
    [
      roll(['inputs: { n: 1-9 }', 'dice: draw(@n, @bag).value']),
      6,
      'too-few-cards',
      /draws 9 .* only 8.* at n=9/,
    ],
    [
      roll(['let:', '  a: d6 - 1', '  b: floor(6 / @a)', 'dice: d6']),
      7,
      'dice-invalid',
      /divide by zero.*column 9/,
    ],
    [roll(['dice: if(3d6 >= 5, 1, 0)']), 5, 'dice-ambiguous', /\(3d6\) >= 5.*count\(3d6 >= 5\)/],
    [roll(['dice: if(d6! >= 4, 1, 0)']), 5, 'dice-ambiguous', /\(d6!\) >= 4/],
    [
      roll(['inputs: { skill: 3-18 }', 'let: { made: 3d6 <= @skill }']),
      6,
      'dice-ambiguous',
      /each die with 8/,
    ],
    [roll(['let: { a: d6 }', 'dice: if(@a = 1 or 2, 1, 0)']), 6, 'dice-ambiguous', /@x = 2/],
    [roll(['let: { a: d6 }', 'dice: if(2 < @a < 5, 1, 0)']), 6, 'dice-syntax', /"and"/],
    [roll(['let: { a: 2d6, b: 2d6 }', 'dice: count(@a > @b)']), 6, 'dice-ambiguous', /sum\(@b\)/],
    [roll(['let: { a: 2d6 * 2 }', 'dice: matching(@a)']), 6, 'dice-invalid', /needs dice/],
    [roll(['let: { a: 2d6 }', 'dice: average(@a)']), 6, 'dice-ambiguous', /already rolled/],
    [roll(['let: { a: max(d6, d8) }']), 5, 'bad-yaml', /"max\(d6, d8\)"/],
    [roll(['let: { a: draw(1, @bag), b: d6 }']), 5, 'bad-yaml', /"draw\(1, @bag\)"/],
    [roll(['let: { a: 2d6 }', 'dice: if(@a = 7-9, 1, 0)']), 6, 'dice-ambiguous', /\{7\.\.9\}/],
    [roll(['let: { a: 3d6 != 1 }']), 5, 'dice-ambiguous', /count\(3d6 != 1\)/],
    [roll(['let: { a: d20 + 5 }', 'dice: count(@a >= 15)']), 6, 'dice-ambiguous', /bare die/],
    [
      roll(['let: { a: d20 + 5, b: d20 + 2 }', 'dice: highest(@a + @b)']),
      6,
      'dice-ambiguous',
      /max\(@a, @b\)/,
    ],
    [roll(['let: { a: 3d6 >= 5 }', 'dice: if(@a, 1, 0)']), 6, 'dice-ambiguous', /@a >= 1/],
    [roll(['dice: min(d6 * 500, 2,000)']), 5, 'dice-ambiguous', /write 2000/],
    [
      roll(['let: { a: d6 }', 'dice: d6', 'outcomes: { odd: "@a", even: otherwise }']),
      7,
      'not-a-number',
      /@a >= 1/,
    ],
    [
      roll(['dice: d6', 'outcomes: { 2: "@total > 4", 1: "@total > 2", 0: otherwise }']),
      6,
      'bad-value',
      /"0 hits"/,
    ],
    [roll(['dice: d8 * (d6 != 1)']), 5, 'unclear-rule', /\(d6\) != 1/],
    [roll(['let: { pass: 2d10 >= 9 }']), 5, 'unclear-rule', /\(2d10\) >= 9/],
    ['  box: [{ name: A, qty: 2 }]\nrolls: { it: { let: { a: d@box } } }', 4, 'unclear-rule', /"count"/],
    [
      '  box: [{ value: 1 }, { vaule: 2 }]\nrolls: { it: { dice: "draw(1, @box).value" } }',
      4,
      'unclear-rule',
      /"vaule"/,
    ],
    ['tables:\n  it:\n    rows: [A, Roll twice]', 5, 'unclear-rule', /final result/],
    [
      process([
        'start: { at: \'"up"\' }',
        'step: { at: \'if(d2 = 1, "down", @at)\' }',
        'until: \'@at = "dwon"\'',
      ]),
      7,
      'unknown-name',
      /"down"/,
    ],
    [
      process([
        'start: { out: "draw(0, @bag)" }',
        'step: { out: "@out + draw(1, @bag - @out)" }',
        'steps: 9',
      ]),
      6,
      'too-few-cards',
      /only 0 left/,
    ],
    [roll(['dice: process.exit(1)']), 5, 'dice-syntax', /found "process"/],
    [roll(['dice: constructor(1)']), 5, 'unknown-name', /no function/],
    [roll(['dice: it()']), 5, 'call-cycle', /it calls itself/],
    ['rolls:\n  a: { dice: b() }\n  b: { dice: a() + 1 }', 5, 'call-cycle', /b calls a, which calls b/],
    [
      'rolls:\n  a: { inputs: { n: 1-3 }, dice: "@n" }\n  b: { dice: a(n=d4) }',
      5,
      'input-out-of-range',
      /in a, n cannot be 4/,
    ],
    [
      'rolls:\n  a: { inputs: { n: 1-3 }, dice: "@n" }\n  b: { dice: a(m=1) }',
      5,
      'unknown-input',
      /no input "m"/,
    ],
    ['formulas:\n  it: d6 + 1', 4, 'not-a-number', /average/],
    ['formulas:\n  it: 2 ^ 0.5', 4, 'dice-invalid', /whole power/],
    ['formulas:\n  it: 9 ^ 9 ^ 9', 4, 'dice-limit', /digits/],
    [
      process(['start: { hp: 3 }', 'step: { hp: "max(@hp - d2, 0)" }', 'until: "@hp < 0"']),
      7,
      'never-ends',
      /hp=0/,
    ],
    [
      process(['start: { hp: 3 }', 'step: { hp: "@hp + d3 - 2" }', 'until: "@hp = 0"']),
      7,
      'dice-limit',
      /may never end/,
    ],
    [process(['start: { hp: 3 }', 'step: { hq: 0 }', 'until: "@hp = 0"']), 6, 'unknown-name', /"hp"/],
    [
      process(['start: { hp: 3 }', 'let: { r: d6 }', 'step: { hp: 0 }', 'until: "@r = 6"']),
      8,
      'used-too-soon',
      /during a step/,
    ],
    [process(['start: { hp: 3 }', 'step: { hp: 0 }', 'until: d6 = 6']), 7, 'dice-invalid', /cannot roll/],
    [process(['start: { hp: 3 }', 'step: { hp: 0 }', 'until: "@hp"']), 7, 'not-a-number', /true or false/],
    [
      process(['start: { hp: 3 }', 'step: { hp: d2 }', 'steps: 1', 'outcomes: { one: "@hp = 1" }']),
      8,
      'outcomes-gap',
      /otherwise/,
    ],
    ['tables:\n  it:\n    dice: d6\n    rows: { 1-3: A, 5-6: B }', 6, 'outcomes-gap', /total of 4/],
    ['tables:\n  it:\n    rows:\n      - { table: ti }', 6, 'unknown-name', /no table "ti"/],
    ['tables:\n  it:\n    rows: [{ table: it }]', 5, 'never-ends', /the table it/],
    [
      roll([
        'let: { die: d20 }',
        'dice: "@die"',
        'outcomes:',
        '  hit: 11+',
        '  crit: "@die = 20"',
        '  miss: 10-',
      ]),
      9,
      'unreachable-outcome',
      /above/,
    ],
    [roll(['let:', '  a: draw(1, @bag)', '  b: draw(1, @bag)']), 7, 'same-deck', /@bag - @a/],
  ])('%s', async (yaml, line, code, said) => {
    const { diagnostics } = await bookOf(yaml);
    expect(diagnostics).toMatchObject([
      { file: 'rules.yaml', line, code, hint: expect.stringMatching(/\w/) },
    ]);
    expect(`${diagnostics[0].message} ${diagnostics[0].hint}`).toMatch(said);
  });
});

test('names that are each used once, or only a little, are not multiplied out', async () => {
  const stats = [...'abcdef'];
  const { fact, diagnostics } = await bookOf(`rolls:
  array: { let: { ${stats.map((name) => `${name}: 4d6kh3`)} }, dice: "${stats.map((name) => `@${name}`).join(' + ')}" }
  heap: { let: { pool: 100d10 }, dice: "count(@pool >= 8) - count(@pool = 1)" }`);
  expect(diagnostics).toEqual([]);
  expect([fact('array').exact, fact('heap').exact]).toEqual(['15869/216', '20']);
});

test('a process solves a cycle exactly, and ignores a field that grows for ever', async () => {
  const { fact, diagnostics } = await bookOf(`processes:
  ruin:
    start: { purse: 30, bets: 0 }
    step: { purse: "@purse + if(d2 = 1, 1, -1)", bets: "@bets + 1" }
    until: "@purse = 0 or @purse = 100"
    outcomes: { rich: "@purse = 100", ruined: otherwise }`);
  expect(diagnostics).toEqual([]);
  // The gambler's ruin: a/n, after a(n - a) bets.
  expect([fact('ruin.rich').exact, fact('ruin.steps').exact]).toEqual(['3/10', '2100']);
  expect(fact('ruin.steps', { total: '30-' }).exact).toBe(`1/${2 ** 30}`);
  expect(() => fact('ruin.bets')).toThrow(/states of a process/);
});

test('dice and cards can each be scored, and a card can hold dice', async () => {
  const { fact, diagnostics } =
    await bookOf(`  foes: [{ name: Rat, bite: d4 }, { name: Ogre, bite: 2d6 + 1 }, { name: Moth, flies: yes }]
  hues: [red, Red, red, blue]
rolls:
  exalted: { let: { pool: 5d10 }, dice: "sum(if(@pool = 10, 2, @pool >= 7))" }
  crib: { let: { hand: "draw(2, {1..13})" }, dice: "sum(min(@hand, 10))" }
  foe: { let: { card: "draw(1, @foes)" }, dice: "@card.bite" }
  fliers: { dice: "draw(2, @foes).flies" }
  pair: { dice: "matching(draw(2, @hues)) = 2" }`);
  expect(diagnostics).toEqual([]);
  expect(['exalted', 'crib', 'foe', 'fliers', 'pair'].map((name) => fact(name).exact)).toEqual([
    '5/2',
    '170/13',
    '7/2',
    '2/3',
    '1/2',
  ]);
});

test('the rows of a table are read as people write them', async () => {
  const { fact, diagnostics } = await bookOf(`tables:
  hoard: { rows: [2d6gp, 10 GP, 1-4 gp, (2d6+2) × 10 gp, 2 d6 gp, "1,000 gp", 1st edition, Roll on the Gems table] }
  gems: { dice: d100, rows: { 01-49: Opal, 50-99: Roll again, 00: Ruby } }`);
  expect(diagnostics).toEqual([]);
  const names = ['gp', '10_gp', 'amount.gp', '1st edition', 'ruby'];
  expect(names.map((name) => fact(`hoard.${name}`).exact)).toEqual(['3/4', '1/8', '2233/16', '1/8', '1/400']);
});

test('with no input to run over, a table lists the results', async () => {
  const yaml = `rolls: { it: { let: { roll: 2d6, pair: matching(@roll) = 2, high: "@roll > 9" } } }
processes: { flip: { start: { at: 0 }, step: { at: d2 }, steps: 1, outcomes: { heads: "@at = 1", tails: otherwise } } }
tables: { loot: { rows: [d4 * 10 gold, Dust] } }`;
  const text =
    '::table{of=it show="pair high" as=fraction}\n\n::table{of=flip}\n\n:::example{of=loot rolled="1 3"}\n:value{of=result}\n:::\n\n::table{of=loot}';
  expect((await printed(yaml, text)).replaceAll(' ', '')).toMatch(
    /ResultChancePair1\/6High1\/6OutcomeChanceHeads50.0%Tails50.0%.*30goldResultChanced4×10gold50.0%Dust50.0%/,
  );
});

test('steps with no end are tabled with an open last row, and are never cut short', async () => {
  const yaml = 'processes: { flip: { start: { heads: false }, step: { heads: d2 = 1 }, until: "@heads" } }';
  expect(await printed(yaml, '::table{of=flip.steps as=fraction}')).toMatch(
    /9 ?1\/512 ?1\/256 ?511\/512 ?10\+ ?1\/512 ?1\/512 ?1\b/,
  );
  expect((await bookOf(yaml)).fact('flip.steps', { total: '41+' }).exact).toBe(`1/${2 ** 40}`);
});

test('a figure that a called roll owes to the default depth is reported, with the values behind it', async () => {
  const yaml = '  most: 2\nrolls: { ace: { dice: d@most! }, twice: { dice: 2 * ace() } }';
  const { diagnostics } = await bookOf(yaml, ':value{of=twice digits=3} :is[9]{of=twice}');
  expect(diagnostics.map(({ code }) => code)).toEqual(['explosion-depth', 'stale-value', 'explosion-depth']);
  expect(diagnostics[1].related).toMatchObject([{ message: 'most is set here' }]);
});

test.each([
  ['black cat white', '1'],
  ['White, WHITE', '2'],
  ['Black_Cat; Black Cat', '0'],
])('an example draws "%s"', async (cards, total) => {
  const text = `:::example{of=it rolled="${cards}"}\nIt is :value{of=total}.\n:::`;
  expect(await printed('rolls: { it: { dice: "draw(2, @bag).value" } }', text)).toContain(`It is ${total}.`);
});

test.each([
  ['Black Cat, Black Cat, Black Cat, Black Cat', /no more of those/],
  ['Wite, White, White, White', /cannot be drawn/],
  ['White', /too few/],
])('an example cannot draw "%s"', async (cards, message) => {
  const { diagnostics } = await bookOf(
    'rolls: { it: { dice: "draw(4, @bag).value" } }',
    `:::example{of=it rolled="${cards}"}\nx\n:::`,
  );
  expect(diagnostics).toMatchObject([{ code: 'wrong-dice', message: expect.stringMatching(message) }]);
});

test('an average drops the zeros that are exact, and keeps one that is rounded', async () => {
  const text = ['d6', '2d6', 'd4 + 0.25', 'd6 * 1.2 - 0.101']
    .map((dice) => `:value{dice="${dice}"}`)
    .join(' ');
  expect(await printed('', text)).toContain('3.5 7 2.75 4.10');
  expect(await printed('', '::table{dice="(@n)d6" rows=n n=1-2}')).toMatch(/3\.5 ?2 ?7\.0/);
});

test('odds takes conditions and named rolls', async () => {
  const { stdout } = await endsWith(
    0,
    inProcess(['odds', 'count(@c < @s)', 's=min(d6+@stat,10)', 'c=2d10', 'stat=1', '--json']),
  );
  expect(JSON.parse(stdout).pmf).toEqual({ 0: '271/600', 1: '119/300', 2: '91/600' });
  expect((await inProcess(['odds', 'd20+5>=15'])).stdout).toContain('Chance: 55.0% (exactly 11/20)');
});
