import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bruteForce } from '../../dice/brute-force.js';
import { check, makeBook, ROOT } from '../../support/books.js';
import { inProcess, succeeds } from '../../support/cli.js';

const manual = readFileSync(`${ROOT}/docs/dice.md`, 'utf8');
const blocks = (language) =>
  [...manual.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(([, code]) => code);
const fromManual = await check(
  makeBook({ 'rules.yaml': blocks('yaml').join('\n'), 'a.md': `# A\n\n${blocks('md').join('\n')}` }),
);
const sides = (count) => Array.from({ length: count }, (_, index) => index + 1);
const many = (die, count, size) => Array.from({ length: count }, () => die(sides(size)));

function expectOdds(roll, inputs, play) {
  for (const [outcome, chance] of Object.entries(bruteForce(play, String))) {
    expect(fromManual.fact(`${roll}.${outcome}`, inputs).exact, outcome).toBe(chance);
  }
}

test("the manual's rolls and text check", () => expect(fromManual.diagnostics).toEqual([]));

test('2d6+1 gives the published figures', () => {
  expect(
    ['miss', 'partial', 'success'].map((name) => fromManual.fact(`move.${name}`, { stat: 1 }).text),
  ).toEqual(['27.8%', '44.4%', '27.8%']);
});

test.each([0, 1, 2, 4])(
  'a pool of %i keeps its highest, is critical on two sixes, and at zero takes the lower of two',
  (pool) => {
    expectOdds('action', { pool }, (die) => {
      const dice = many(die, pool || 2, 6);
      if (pool > 0 && dice.filter((face) => face === 6).length >= 2) return 'critical';
      const kept = pool ? Math.max(...dice) : Math.min(...dice);
      return kept === 6 ? 'success' : kept >= 4 ? 'partial' : 'failure';
    });
  },
);

test.each([true, false])('roll-under with advantage %s', (advantage) => {
  expectOdds('save', { score: 12, advantage }, (die) =>
    Math.min(...many(die, advantage ? 2 : 1, 20)) <= 12 ? 'pass' : 'fail',
  );
});

test('counted successes and an opposed roll', () => {
  expectOdds(
    'test',
    { pool: 3 },
    (die) =>
      ['failure', 'success', 'success', 'triumph'][many(die, 3, 10).filter((face) => face >= 8).length],
  );
  expectOdds(
    'duel',
    { mine: 2, theirs: 3 },
    (die) =>
      ['lose', 'tie', 'win'][Math.sign(Math.max(...many(die, 2, 6)) - Math.max(...many(die, 3, 6))) + 1],
  );
});

test.each([
  [
    'dice: 2d6\n    outcomes:\n      low: 7-\n      high: 7+',
    'outcomes-overlap',
    6,
    /low and high both take 7/,
  ],
  ['dice: 2d6\n    outcomes:\n      low: 6-\n      high: 8+', 'outcomes-gap', 4, /total of 7/],
  [
    'inputs: { stat: 0..3 }\n    dice: 2d6+@stat\n    outcomes: { low: 6-, high: 7-14 }',
    'outcomes-gap',
    5,
    /15 at stat=3/,
  ],
  [
    'dice: 2d6\n    outcomes:\n      a: { face: 6 }\n      b: { matching: 2 }\n      c: otherwise',
    'outcomes-overlap',
    6,
    /dice 6 6/,
  ],
  ['dice: 2d6 + @bonsu', 'unknown-name', 3, /@bonsu/],
  ['dice: 2d6 +* 1', 'dice-syntax', 3, /column 6/],
  ['inputs: { n: -1..2 }\n    dice: (@n)d6', 'dice-invalid', 4, /negative.*n=-1/],
])('a faulty roll is reported at its line, case %#', async (body, code, line, words) => {
  const { diagnostics } = await check(
    makeBook({ 'rules.yaml': `rolls:\n  move:\n    ${body}\n`, 'a.md': '# A' }),
  );
  expect(diagnostics).toMatchObject([
    { file: 'rules.yaml', code, line, message: expect.stringMatching(words), hint: expect.any(String) },
  ]);
});

test('dice in a directive are checked, and point to the values that they use', async () => {
  const text =
    '# A\n\n:is[1/6]{dice="2d6+@bonus" total=10+} :is[100%]{dice=5d6 total=6+} :is[>99.9%]{dice=5d6 total=6+}';
  const { diagnostics } = await check(makeBook({ 'rules.yaml': 'values:\n  bonus: 1\n', 'a.md': text }));
  expect(diagnostics.map(({ message }) => message)).toEqual([
    expect.stringContaining('5/18'),
    expect.stringContaining('>99%'),
  ]);
  expect(diagnostics[0].related).toMatchObject([{ line: 2, message: 'bonus is set here' }]);
});

test('odds prints words, a histogram and the mean, or JSON', async () => {
  const { stdout } = await succeeds(inProcess(['odds', '5d6', '--total', '6+']));
  expect(stdout).toMatch(
    /added up[\s\S]*Exactly +At least +At most[\s\S]*18 +10\.0% +50\.0% +60\.0% +█+[\s\S]*Mean: 17\.5 /,
  );
  expect(stdout).toContain('>99.9% (exactly 7775/7776)');
  const json = await succeeds(inProcess(['odds', '-d2', '--total', '-1..3', '--json']));
  expect(JSON.parse(json.stdout)).toEqual({
    pmf: { '-2': '1/2', '-1': '1/2' },
    mean: '-3/2',
    probability: '1/2',
  });
});

test('odds says what the default depth leaves out, and points at a slip', async () => {
  expect((await succeeds(inProcess(['odds', 'd2!']))).stdout).toMatch(/after 10 extra dice.*1 in 2,048/);
  expect(JSON.parse((await succeeds(inProcess(['odds', '2d2!', '--json']))).stdout).explosions).toEqual({
    depth: 10,
    affected: '4095/4194304',
  });
  expect(await inProcess(['odds', '2d6 + x', '--json'])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('  2d6 + x\n        ^'),
  });
});
