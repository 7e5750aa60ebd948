import { readFileSync } from 'node:fs';
import path from 'node:path';
import Fraction from 'fraction.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { check, copyBook, edit, ROOT } from '../support/books.js';
import { build } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const BOOK = path.join(ROOT, 'content/elementary');
const reference = JSON.parse(readFileSync(new URL('elementary.reference.json', import.meta.url), 'utf8'));

// The game again, sharing nothing with the book's rules: every ordered roll, and points dealt one by one.
const STATS = [-1, 0, 1, 2];
const FACES = [1, 2, 3, 4, 5, 6];
const OUTCOMES = ['miss', 'partial', 'success'];

const orderedRolls = (count) =>
  count === 0 ? [[]] : orderedRolls(count - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));

function outcomesOf(stat, instability, exploit) {
  return orderedRolls(Math.abs(stat) + 1).map((faces) => {
    const result = (stat < 0 ? Math.min(...faces) : Math.max(...faces)) + (exploit ? instability : 0);
    if (result <= instability) return 'miss';
    return result >= 5 ? 'success' : 'partial';
  });
}

function chance(outcome, stat, instability, exploit) {
  const all = outcomesOf(stat, instability, exploit);
  return new Fraction(all.filter((one) => one === outcome).length, all.length);
}

function dealOut(points, players) {
  if (points < players - 1) return { recipients: points, gives: 1, keeps: 1 };
  let [left, gives] = [points, 0];
  for (; left >= players - 1; left -= players - 1) gives++;
  return { recipients: players - 1, gives, keeps: 1 + left };
}

function partiesAfterCascade(party, roller) {
  const { recipients, gives, keeps } = dealOut(party[roller], party.length);
  return [...Array(2 ** party.length).keys()]
    .map((bits) => party.map((_, seat) => (bits >> seat) & 1))
    .filter((picked) => !picked[roller] && picked.filter(Boolean).length === recipients)
    .map((picked) => party.map((score, seat) => (seat === roller ? keeps : score + picked[seat] * gives)));
}

/** Walks every history of a game, merging none of them. */
function forecast(players, eager, rolls) {
  let games = [{ party: Array(players).fill(1), weight: new Fraction(1), miss: false }];
  for (let done = 0; done < rolls; done++) {
    const roller = done % players;
    games = games.flatMap(({ party, weight }) => {
      const exploit = eager && party[roller] < 6;
      return OUTCOMES.flatMap((outcome) => {
        const odds = STATS.map((stat) => chance(outcome, stat, party[roller], exploit))
          .reduce((a, b) => a.add(b))
          .div(STATS.length);
        if (odds.equals(0)) return [];
        const parties = exploit || outcome === 'miss' ? partiesAfterCascade(party, roller) : [party];
        return parties.map((next) => ({
          party: next.with(roller, next[roller] + Number(outcome === 'partial')),
          weight: weight.mul(odds).div(parties.length),
          miss: outcome === 'miss',
        }));
      });
    });
  }
  const mean = (of) => games.reduce((sum, game) => sum.add(game.weight.mul(of(game))), new Fraction(0));
  return {
    miss: mean(({ miss }) => Number(miss)),
    instability: mean(({ party }) => party.reduce((a, b) => a + b)),
  };
}

describe('the rules', () => {
  let book: Awaited<ReturnType<typeof check>>;
  const exact = (name, inputs) => book.fact(name, inputs).exact;
  beforeAll(async () => {
    book = await check(BOOK);
  });

  test('the book has no errors or warnings', () => {
    expect(book.diagnostics).toEqual([]);
  });

  test.each(reference)('$of at $inputs matches the reference', ({ of, inputs, exact: expected }) => {
    const found = Object.keys(expected).map((field) => [field, exact(`${of}.${field}`, inputs)]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  test.each(STATS)('the odds at stat %i match a count of ordered rolls', (stat) => {
    for (let instability = 1; instability <= 8; instability++) {
      for (const exploit of [false, true]) {
        expect(OUTCOMES.map((outcome) => exact(`roll.${outcome}`, { stat, instability, exploit }))).toEqual(
          OUTCOMES.map((outcome) =>
            chance(outcome, stat, instability, exploit && instability < 6).toFraction(),
          ),
        );
      }
    }
  });

  test.each([2, 3, 4])('cascades among %i match points dealt by hand', (players) => {
    for (let instability = 1; instability <= 15; instability++) {
      const expected = { ...dealOut(instability, players), severity: Math.min(instability, 6) };
      for (const [field, number] of Object.entries(expected))
        expect(exact(`cascade.${field}`, { instability, players })).toBe(`${number}`);
    }
  });

  test.each([2, 3, 4])('the forecast for %i matches a walk through every history', (players) => {
    for (const exploit of [false, true]) {
      for (const [field, number] of Object.entries(forecast(players, exploit, 5)))
        expect(exact(`forecast.${field}`, { players, exploit, roll: 5 })).toBe(number.toFraction());
    }
  });
});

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
  ].join(' ');
  let built: Awaited<ReturnType<typeof build>>;
  let pdf: Awaited<ReturnType<typeof readPdf>>;
  beforeAll(async () => {
    built = await build(BOOK, '--paper', paper);
    pdf = await readPdf(built.file('elementary.pdf'));
  });

  test('the pages are that size, and nothing is reported', () => {
    for (const page of pdf.pages) expect([page.width, page.height].map(Math.round)).toEqual([width, height]);
    expect(built.stderr).not.toMatch(/warning/);
  });

  test.each([
    ['A plain roll', false, 6],
    ['An exploited roll', true, 5],
  ])('the table "%s" holds the right odds', (caption, exploit, rows) => {
    const table = pdf.text.split(`${caption} Instability`)[1];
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
    expect(pdf.text).toContain(MOVES);
    expect(pdf.text.replaceAll(' ', '').match(/THISEDITION’SRULING/g)).toHaveLength(7);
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
    const { text } = await handout('kit');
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
    ['amaru', 'Amaru Quispe', 'Fire', [2, 1, -1, 0]],
    ['berit', 'Berit Haugen', 'Earth', [0, 1, 2, -1]],
    ['kesi', 'Kesi Oduya', 'Water', [1, 2, 0, -1]],
    ['tomas', 'Tomas Wren', 'Air', [-1, 0, 1, 2]],
  ])('the sheet of %s is filled, with the dice for each stat', async (who, name, element, scores) => {
    const DICE = [
      '−1 2 dice, keep the lowest',
      '0 1 die',
      '1 2 dice, keep the highest',
      '2 3 dice, keep the highest',
    ];
    const sheet = await handout(`sheet-${who}`);
    expect(sheet.text).toContain([name, ...scores.map((score) => DICE[score + 1])].join(' '));
    // A ticked box is printed, and so is no longer a field.
    const blank = await fieldsOf(await handout('sheet'));
    const left = await fieldsOf(sheet);
    expect(blank.filter((field) => /^(element|instability)/.test(field) && !left.includes(field))).toEqual([
      `element_${element}`,
      'instability_1',
    ]);
  });

  test('the reference, the screen and the cards have the six moves', async () => {
    expect((await handout('reference')).text).toContain(MOVES);
    const movesIn = ({ text }) =>
      text
        .match(/\d\+? ?(Threat|Consequence) (that|several|the surrounding) \w+/g)
        .join(' ')
        .replace('+', '')
        .toLowerCase();
    const [fronts, backs] = (await handout('moves')).pages;
    expect(movesIn((await handout('screen')).pages[1])).toBe(MOVES);
    expect(movesIn(fronts)).toBe(MOVES);
    expect(fronts.text.match(/(soft|hard)(?= move)/g).join(' ')).toBe('soft hard soft soft hard hard');
    expect(backs.text.match(/GM move/g)).toHaveLength(6);
  });

  test('the tracker has a row for each element, with the right chances of a miss', async () => {
    const tracker = await handout('tracker');
    const percent = (stat, instability) =>
      chance('miss', stat, instability, false).mul(100).round().valueOf() || '<1';
    const chances = [1, 2, 3, 4, 5].map((level) => `${percent(2, level)}% to ${percent(-1, level)}%`);
    expect(tracker.text).toContain(`${chances.join(' ')} Always`);
    expect(tracker.text).toContain('Party of 4: 12–15');
    expect((await fieldsOf(tracker)).filter((field) => field.includes('_instability_'))).toHaveLength(4 * 6);
  });
});

test('saving ink loses no text, from the booklet or the handouts', async () => {
  const { stderr } = await build(BOOK, '--ink-saver', '--format', 'pdf,booklet');
  expect(stderr).toBe('');
});

describe('a change that makes the book wrong', () => {
  function errorAt(book, file, words, code, message = '') {
    const lines = readFileSync(path.join(book, file), 'utf8').split('\n');
    const line = lines.findIndex((text) => text.includes(words)) + 1;
    return expect.objectContaining({
      file,
      line,
      code,
      severity: 'error',
      message: expect.stringContaining(message),
    });
  }

  test('a wrong typed number fails at its line', async () => {
    const book = copyBook('elementary');
    edit(book, 'the-rules.md', 'end at :is[2]{of=keeps}', 'end at :is[3]{of=keeps}');
    const { diagnostics } = await check(book);
    expect(diagnostics).toEqual([errorAt(book, 'the-rules.md', ':is[3]{of=keeps}', 'stale-value')]);
  });

  test('a harder success fails the examples and claims that relied on the old one', async () => {
    const book = copyBook('elementary');
    edit(book, 'rules.yaml', 'successFrom: 5', 'successFrom: 6');
    const { diagnostics } = await check(book);
    expect(diagnostics).toContainEqual(errorAt(book, 'the-rules.md', 'Tomas rides a gust', 'stale-value'));
    expect(diagnostics).toContainEqual(
      errorAt(book, 'the-sandpile.md', 'speeds the collapse', 'broken-claim'),
    );
  });

  test('characters may not repeat a score or share an element', async () => {
    const book = copyBook('elementary');
    const file = 'handouts/characters/tomas.yaml';
    edit(book, file, 'element: Air', 'element: Fire');
    edit(book, file, 'flowing: 1', 'flowing: 2');
    const { diagnostics } = await check(book);
    expect(diagnostics).toContainEqual(
      errorAt(book, file, 'element:', 'creation-rule', '"one element each"'),
    );
    expect(diagnostics).toContainEqual(errorAt(book, file, 'fleeting:', 'creation-rule', '"stat spread"'));
  });
});
