// Runs the recipes of the manual, and plays each in a plain way that shares no code with the engine.
import { readFileSync } from 'node:fs';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { bruteForce } from '../dice/brute-force.js';
import { check, makeBook, ROOT } from '../support/books.js';

const page = readFileSync(`${ROOT}/docs/recipes.md`, 'utf8');
const blocks = (language) =>
  [...page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, code]) => code);
const rules = {};
for (const [part, entries] of blocks('yaml').flatMap((yaml) => Object.entries(parse(yaml))))
  rules[part] = { ...rules[part], ...entries };
const book = await check(
  makeBook({ 'rules.yaml': stringify(rules), 'a.md': `# A\n\n${blocks('md').join('\n')}` }),
);

const sides = (count) => Array.from({ length: count }, (_, index) => index + 1);
const many = (count, make) => Array.from({ length: count }, make);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const howMany = (faces, wanted) => faces.filter((face) => face === wanted).length;
const exact = (name, inputs) => book.fact(name, inputs).exact;

test('every recipe checks, and has a figure to check', () => {
  expect(book.diagnostics).toEqual([]);
  expect(blocks('md').filter((text) => text.includes(':is['))).toHaveLength(page.match(/^## /gm).length);
});

const attack = (die, bonus, ac) => {
  const face = die(sides(20));
  if (face === 20) return die(sides(8)) + die(sides(8)) + 3;
  return face > 1 && face + bonus >= ac ? die(sides(8)) + 3 : 0;
};
const exploding = (die, size, left = 5) => {
  const face = die(sides(size));
  return face === size && left > 0 ? face + exploding(die, size, left - 1) : face;
};
const blades = (die, pool) => {
  const faces = many(pool || 2, () => die(sides(6)));
  if (pool > 0 && howMany(faces, 6) > 1) return 'critical';
  const kept = pool ? Math.max(...faces) : Math.min(...faces);
  return kept === 6 ? 'success' : kept > 3 ? 'partial' : 'failure';
};

test.each([
  [
    'move',
    { stat: 2 },
    (die) =>
      ['miss', 'partial', 'success'][
        Math.min(2, Math.max(0, Math.floor((die(sides(6)) + die(sides(6)) - 2) / 3)))
      ],
  ],
  ['action', { pool: 0 }, (die) => blades(die, 0)],
  ['action', { pool: 3 }, (die) => blades(die, 3)],
  [
    'overcome',
    { skill: 3, difficulty: 2 },
    (die) =>
      ['fail', 'tie', 'succeed', 'succeed', 'style'][
        Math.min(4, Math.max(0, sum(many(4, () => die([-1, 0, 1]))) + 2))
      ],
  ],
  [
    'trait',
    { sides: 4 },
    (die) => {
      const best = Math.max(exploding(die, 4), exploding(die, 6));
      return best === 1 ? 'fumble' : best >= 8 ? 'raise' : best >= 4 ? 'success' : 'failure';
    },
  ],
  [
    'vow',
    { stat: 3 },
    (die) => {
      const score = die(sides(6)) + 3;
      return ['miss', 'weak', 'strong'][(die(sides(10)) < score) + (die(sides(10)) < score)];
    },
  ],
  [
    'check',
    { good: 2, bad: 2 },
    (die) => {
      const good = many(2, () => die(['', 's', 's', 'ss', 'a', 'a', 'sa', 'aa']));
      const symbols = [...good, ...many(2, () => die(['', 'f', 'ff', 't', 't', 't', 'tt', 'ft']))]
        .join('')
        .split('');
      const [passes, helps] = [
        howMany(symbols, 's') > howMany(symbols, 'f'),
        howMany(symbols, 'a') > howMany(symbols, 't'),
      ];
      return passes ? (helps ? 'yes and' : 'yes') : helps ? 'no but' : 'no';
    },
  ],
  [
    'skill',
    { rating: 44 },
    (die) => {
      const [tens, units] = many(2, () => die(sides(10)) - 1);
      const under = (tens * 10 + units || 100) <= 44;
      return tens === units ? (under ? 'critical' : 'fumble') : under ? 'success' : 'failure';
    },
  ],
])('the outcomes of %s at %j agree with brute force', (name, inputs, play) => {
  for (const [outcome, chance] of Object.entries(bruteForce(play, String)))
    expect(exact(`${name}.${outcome}`, inputs), outcome).toBe(chance);
});

const pushed = (die) => {
  const first = many(3, () => die(sides(6)));
  return first.includes(6)
    ? { faces: first }
    : { faces: first.map((face) => (face === 1 ? 1 : die(sides(6)))), pushed: true };
};

test.each([
  ['turn', { ac: 18 }, (die) => attack(die, 5, 18) + attack(die, 5, 18)],
  ['push', { pool: 3 }, (die) => howMany(pushed(die).faces, 6)],
  [
    'push.banes',
    { pool: 3 },
    (die) => [pushed(die)].map(({ faces, pushed }) => (pushed ? howMany(faces, 1) : 0))[0],
  ],
  [
    'omen',
    { tokens: 3 },
    (die) => {
      const bag = [1, 1, 1, 1, 1, 0, 0, -2, -2, -2];
      return sum(many(3, () => bag.splice(die([...bag.keys()]), 1)[0]));
    },
  ],
])('the totals of %s at %j agree with brute force', (name, inputs, play) => {
  for (const [total, chance] of Object.entries(bruteForce(play)))
    expect(exact(name, { ...inputs, total }), total).toBe(chance);
});

test('usage dice, clocks and cards give the reference figures', () => {
  expect([4, 6, 8, 10, 12].map((size) => exact('supply.steps', { sides: size }))).toEqual([
    '2',
    '5',
    '9',
    '14',
    '20',
  ]);
  expect(exact('clock.steps', { segments: 6, pool: 2 })).toBe('251650168/43046721');
  expect([1, 2, 3, 4].map((total) => exact('hand.set', { size: 7, total }))).toEqual([
    '135168/643195',
    '458568/643195',
    '48378/643195',
    '1/595',
  ]);
  // With aces low there are nine straights, each in 4^5 ways, among 2,598,960 hands.
  expect(exact('hand.straight', { size: 5 })).toBe(new Fraction(9 * 4 ** 5, 2_598_960).toFraction());
});

test('blackjack agrees with dealing card by card', () => {
  const bust = (left, points, held) =>
    held >= 2 && points >= 13
      ? new Fraction(Number(points > 21))
      : left.reduce(
          (chance, copies, index) =>
            copies === 0
              ? chance
              : chance.add(
                  bust(left.with(index, copies - 1), points + index + 1, held + 1).mul(copies, 52 - held),
                ),
          new Fraction(0),
        );
  expect(exact('twist.bust')).toBe(bust([...many(9, () => 4), 16], 0, 0).toFraction());
});

test('the fight agrees with plain recursion', () => {
  const [mine, theirs] = [
    [6, 11],
    [4, 16],
  ].map(([bonus, ac]) => Object.entries(bruteForce((die) => attack(die, bonus, ac))));
  const known = new Map();
  function wins(hero, ogre) {
    if (ogre <= 0 || hero <= 0) return new Fraction(Number(ogre <= 0));
    if (known.has(`${hero} ${ogre}`)) return known.get(`${hero} ${ogre}`);
    let [won, stalled] = [new Fraction(0), new Fraction(0)];
    for (const [dealt, first] of mine) {
      for (const [taken, second] of theirs) {
        const chance = new Fraction(first).mul(second);
        if (dealt === '0' && taken === '0') stalled = chance;
        else won = won.add(chance.mul(wins(hero - taken, ogre - dealt)));
      }
    }
    known.set(`${hero} ${ogre}`, won.div(stalled.neg().add(1)));
    return wins(hero, ogre);
  }
  expect(exact('fight.win', { hp: 10 })).toBe(wins(10, 20).toFraction());
});

test('the experience table is exact', () => {
  expect(
    ['needed', 'bonus', 'health'].map((field) => book.fact(`advance.${field}`, { level: 6 }).text),
  ).toEqual(['6000', '+3', '30']);
});
