// Each random program comes with its own plain way to play it, which shares no code with the engine.
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { expect, test } from 'vitest';
import { bruteForce } from '../../dice/brute-force.js';
import { rulesFrom } from '../../support/rules.js';

const DECK = [
  { name: 'A', rank: 1, suit: 2, count: 2 },
  { name: 'B', rank: 2, suit: 1 },
  { name: 'C', rank: 3, suit: 2 },
  { name: 'D', rank: 2, suit: 3 },
];
const CARDS = DECK.flatMap((card) => Array.from({ length: card.count ?? 1 }, () => ({ ...card })));
const MAX_BRANCHES = 3_000;

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const sides = (count) => Array.from({ length: count }, (_, index) => index + 1);
const many = (count, make) => Array.from({ length: count }, make);
const highFirst = (numbers) => numbers.toSorted((a, b) => b - a);
const hand = (faces, total = sum(faces)) => ({ faces, total });
const drawFrom = (cards, count, die) => {
  const left = [...cards];
  return many(count, () => left.splice(die([...left.keys()]), 1)[0]);
};

const READINGS = {
  highest: (faces, keep = 1) => sum(highFirst(faces).slice(0, keep)),
  lowest: (faces, keep = 1) => sum(highFirst(faces).reverse().slice(0, keep)),
  matching: (faces) => Math.max(0, ...faces.map((face) => faces.filter((other) => other === face).length)),
  run: (faces) =>
    Math.max(0, ...faces.map((face) => sides(9).findIndex((step) => !faces.includes(face + step)) + 1)),
};
const SIGNS = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const OPERATIONS = [
  [(a, b) => `(${a} + ${b})`, (a, b) => a + b],
  [(a, b) => `(${a} - ${b})`, (a, b) => a - b],
  [(a, b) => `(${a} * ${b})`, (a, b) => a * b],
  [(a, b) => `max(${a}, ${b})`, Math.max],
  [(a, b) => `floor(${a} * 0.5 + ${b} / 4)`, (a, b) => Math.floor(a / 2 + b / 4)],
  [(a, b) => `(min(abs(${a}), 3) ^ 2 - ${b})`, (a, b) => Math.min(Math.abs(a), 3) ** 2 - b],
];

/** Writes expressions as [text, play(names, die)]. `pick` makes each choice. */
function writer(pick) {
  const [numbers, pools, draws] = [[], [], []];
  const small = () => pick([0, 1, 2, 3]);
  const bounded = (depth) => {
    const [text, play] = number(depth);
    return [`min(abs(${text}), 2)`, (...state) => Math.min(Math.abs(play(...state)), 2)];
  };

  function faces() {
    const [name, field] = pick([
      ...pools.map((one) => [one]),
      ...draws.flatMap((one) => [
        [one, 'rank'],
        [one, 'suit'],
      ]),
    ]);
    return field
      ? [`@${name}.${field}`, (names) => hand(names[name].map((card) => card[field]))]
      : [`@${name}`, (names) => names[name]];
  }

  function reading(depth) {
    const [text, read] = faces();
    const [name, sign] = [
      pick(['total', 'count', 'count', 'best', ...Object.keys(READINGS)]),
      pick(Object.keys(SIGNS)),
    ];
    if (name === 'total') return [`sum(${text})`, (names) => read(names).total];
    if (name in READINGS) return [`${name}(${text})`, (names) => READINGS[name](read(names).faces)];
    const [other, play] = bounded(depth - 1);
    if (name === 'best') {
      const end = pick(['highest', 'lowest']);
      return [
        `${end}(${text}, ${other})`,
        (names, die) => READINGS[end](read(names).faces, play(names, die)),
      ];
    }
    // Inside count( ), another roll's dice would be taken for a second pool, so they go through a formula.
    return [
      `count(${text} ${sign} same(n=${other}))`,
      (names, die) => {
        const target = play(names, die);
        return read(names).faces.filter((face) => SIGNS[sign](face, target)).length;
      },
    ];
  }

  function condition(depth) {
    const [[a, playA], [b, playB]] =
      depth > 1 && pick([0, 1]) ? [condition(depth - 1), condition(depth - 1)] : [[], []];
    if (a) {
      return pick([
        [`(${a} and ${b})`, (...state) => playA(...state) && playB(...state)],
        [`(${a} or not ${b})`, (...state) => playA(...state) || !playB(...state)],
      ]);
    }
    const [[left, playLeft], [right, playRight], sign] = [
      number(depth - 1),
      number(depth - 1),
      pick(Object.keys(SIGNS)),
    ];
    return [`(${left} ${sign} ${right})`, (...state) => SIGNS[sign](playLeft(...state), playRight(...state))];
  }

  function number(depth) {
    const named = [
      ...(numbers.length > 0 ? ['name', 'name', 'name'] : []),
      ...(pools.length + draws.length > 0 ? many(5, () => 'reading') : []),
    ];
    const kind = pick([
      'constant',
      'die',
      ...named,
      ...(depth > 0 ? ['operation', 'operation', 'if', 'truth', 'call'] : []),
    ]);
    if (kind === 'reading' && depth >= 0) return reading(depth);
    if (kind === 'die') return ['(d2)', (_, die) => die([1, 2])];
    if (kind === 'name') {
      const name = pick(numbers);
      return [`@${name}`, (names) => names[name]];
    }
    if (kind === 'truth') {
      const [text, play] = condition(depth);
      return [`(0 + ${text})`, (...state) => Number(play(...state))];
    }
    if (kind === 'call') {
      const [text, play] = bounded(depth - 1);
      return [`twice(n=${text})`, (names, die) => 2 * play(names, die) + die([1, 2])];
    }
    if (kind === 'if') {
      const [[test, holds], [yes, playYes], [no, playNo]] = [
        condition(depth),
        number(depth - 1),
        number(depth - 1),
      ];
      return [`if(${test}, ${yes}, ${no})`, (...state) => (holds(...state) ? playYes : playNo)(...state)];
    }
    if (kind === 'operation') {
      const [[spell, apply], [a, playA], [b, playB]] = [
        pick(OPERATIONS),
        number(depth - 1),
        number(depth - 1),
      ];
      return [spell(a, b), (...state) => apply(playA(...state), playB(...state))];
    }
    const value = small();
    return [`${value}`, () => value];
  }

  function pool(depth) {
    const kind = pick([
      'plain',
      'kept',
      'rerolled',
      'exploding',
      'mixed',
      'counted',
      ...(depth > 0 ? ['sum', 'bonus', 'if', 'sized', 'late'] : []),
      ...(pools.length > 0 ? ['name'] : []),
    ]);
    const d3 = (die) => die([1, 2, 3]);
    if (kind === 'plain') return ['3d3', (_, die) => hand(many(3, () => d3(die)))];
    if (kind === 'kept') return ['3d3dh1', (_, die) => hand(highFirst(many(3, () => d3(die))).slice(1))];
    if (kind === 'mixed')
      return [
        '{d4, d2, d2}kh2',
        (_, die) => hand(highFirst([die(sides(4)), die([1, 2]), die([1, 2])]).slice(0, 2)),
      ];
    if (kind === 'rerolled')
      return ['2d3ro{1,3}', (_, die) => hand(many(2, () => (d3(die) === 2 ? 2 : d3(die))))];
    if (kind === 'exploding') {
      const chain = (die, left) => (die([1, 2]) === 1 ? [1] : [2, ...(left > 0 ? chain(die, left - 1) : [])]);
      return ['2d2!{2}dl1', (_, die) => hand(highFirst([...chain(die, 2), ...chain(die, 2)]).slice(0, -1))];
    }
    if (kind === 'name') {
      const name = pick(pools);
      return [`@${name}`, (names) => names[name]];
    }
    if (kind === 'counted' || kind === 'late') {
      const [text, play] = kind === 'late' ? bounded(0) : ['2', () => 2];
      return [
        `(2d3 >= (@none + ${text}))`,
        (names, die) => {
          const [target, rolled] = [play(names, die), many(2, () => d3(die))];
          return hand(rolled, rolled.filter((face) => face >= target).length);
        },
      ];
    }
    if (kind === 'sized') {
      const [text, play] = bounded(0);
      return [`(${text})d3`, (names, die) => hand(many(play(names, die), () => d3(die)))];
    }
    const [[a, playA], [b, playB]] = [pool(0), pool(0)];
    if (kind === 'if') {
      const [test, holds] = condition(1);
      return [`if(${test}, ${a}, ${b})`, (...state) => (holds(...state) ? playA : playB)(...state)];
    }
    const join = (x, y) => hand([...x.faces, ...y.faces], x.total + y.total);
    if (kind === 'bonus') return [`${a} - 2`, (...state) => join(playA(...state), hand([], -2))];
    return [`${a} + ${b}`, (...state) => join(playA(...state), playB(...state))];
  }

  function cards() {
    const [count, gone] = [pick([1, 2]), draws[0]];
    if (pick([0, 0, 1])) return [`${count}d@deck`, (_, die) => many(count, () => die(CARDS)), true];
    if (gone === undefined || gone.startsWith('rolled'))
      return [`draw(${count}, @deck)`, (_, die) => drawFrom(CARDS, count, die)];
    return [
      `draw(${count}, @deck - @${gone})`,
      (names, die) =>
        drawFrom(
          CARDS.filter((card) => !names[gone].includes(card)),
          count,
          die,
        ),
    ];
  }

  function define(index) {
    const kind = pick(['number', 'pool', 'pool', 'cards']);
    // As a number, a name must not keep dice that count( ) could take for its subject.
    const [text, play, replaced] = kind === 'number' ? number(2) : kind === 'pool' ? pool(1) : cards();
    const name = `${replaced ? 'rolled' : kind}${index}`;
    ({ number: numbers, pool: pools, cards: draws })[kind].push(name);
    return [name, text, play];
  }
  return { number, condition, define, numbers };
}

const choices = fc.infiniteStream(fc.nat(), { noHistory: true });
const picker = (stream) => (options) => options[stream.next().value % options.length];
const CALLED = {
  values: { deck: DECK, none: 0 },
  formulas: { same: { inputs: { n: '0-2' }, is: '@n' } },
};
const twice = { inputs: { n: '0-2' }, dice: '2 * @n + d2' };

/** Gives up on a program that has too many branches for brute force. */
function limited(play, keyOf) {
  let branches = 0;
  return bruteForce((die) => {
    fc.pre(++branches < MAX_BRANCHES);
    return play(die);
  }, keyOf);
}

function playLets(lets, start, die) {
  const names = { ...start };
  for (const [name, , play] of lets) names[name] = play(names, die);
  return names;
}

test('random rolls agree with brute force, computed and played', () => {
  fc.assert(
    fc.property(fc.noBias(choices), (stream) => {
      const pick = picker(stream);
      const { define, number, condition } = writer(pick);
      const lets = many(pick([1, 2, 2, 3]), (_, index) => define(index));
      const [[dice, total], [odd, isOdd]] = [number(2), condition(2)];
      const roll = { let: Object.fromEntries(lets), dice, outcomes: { odd, high: '2+', low: 'otherwise' } };
      const totals = limited((die) => total(playLets(lets, {}, die), die));
      const outcomes = limited((die) => {
        const names = playLets(lets, {}, die);
        const rolled = total(names, die);
        return isOdd(names, die) ? 'odd' : rolled >= 2 ? 'high' : 'low';
      }, String);
      const typed = JSON.stringify(roll);
      const rules = rulesFrom({ ...CALLED, rolls: { twice, it: roll } });
      expect(rules.odds('it', 'total'), typed).toEqual(totals);
      expect(rules.odds('it', 'outcome'), typed).toEqual(outcomes);
      expect(rules.played('it', 'outcome'), typed).toEqual(outcomes);
    }),
    { seed: 3, numRuns: 100, endOnFailure: true },
  );
});

/** Solves x = b + Ax by Gauss and Jordan, for several b at once. */
function solved(rows) {
  for (const [index, row] of rows.entries()) {
    rows[index] = row.map((term) => term.div(row[index]));
    for (const [other, changed] of rows.entries())
      if (other !== index)
        rows[other] = changed.map((term, column) => term.sub(changed[index].mul(rows[index][column])));
  }
  return rows.map((row) => row.slice(rows.length));
}

test('random processes agree with plain linear algebra, and with brute force for their first steps', () => {
  fc.assert(
    fc.property(fc.noBias(choices), (stream) => {
      const pick = picker(stream);
      const { define, number, numbers } = writer(pick);
      numbers.push('x', 'y');
      const lets = many(pick([0, 1]), (_, index) => define(index));
      const [[x, nextX], [y, nextY]] = [number(1), number(1)];
      const step = (state, die) => {
        const names = playLets(lets, state, die);
        const moved = die([1, 2, 3]) === 1 ? state.x + 1 : Math.min(Math.abs(nextX(names, die)), 3);
        return { x: moved, y: Math.min(Math.abs(nextY(names, die)), 2) };
      };
      const it = {
        start: { x: 0, y: 1 },
        let: Object.fromEntries(lets),
        step: { x: `if(d3 = 1, @x + 1, min(abs(${x}), 3))`, y: `min(abs(${y}), 2)` },
        until: '@x >= 3',
      };
      const states = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y) => ({ x, y })));
      const exits = states.map((state) => limited((die) => step(state, die), JSON.stringify));
      const chance = (from, to) => new Fraction(exits[from][JSON.stringify(to)] ?? 0);
      const [, [steps, endsOnOne]] = solved(
        states.map((_, from) => [
          ...states.map((to, column) => new Fraction(Number(from === column)).sub(chance(from, to))),
          new Fraction(1),
          chance(from, { x: 3, y: 1 }),
        ]),
      );
      const lastsBeyondTwo = states.flatMap((first, via) =>
        states.map((second) => chance(1, first).mul(chance(via, second))),
      );

      const typed = JSON.stringify(it);
      const rules = rulesFrom({ ...CALLED, rolls: { twice }, processes: { it, short: { ...it, steps: 2 } } });
      expect(rules.fact('it.steps'), typed).toBe(steps.toFraction());
      expect(rules.fact('it.y', { total: '1' }), typed).toBe(endsOnOne.toFraction());
      expect(rules.fact('it.steps', { total: '3+' }), typed).toBe(
        lastsBeyondTwo.reduce((a, b) => a.add(b)).toFraction(),
      );
      const afterTwo = limited((die) => {
        const first = step({ x: 0, y: 1 }, die);
        return (first.x >= 3 ? first : step(first, die)).y;
      });
      expect(rules.odds('short', 'y'), typed).toEqual(afterTwo);
      expect(rules.played('short', 'y'), typed).toEqual(afterTwo);
    }),
    { seed: 4, numRuns: 20, endOnFailure: true },
  );
});
