import { readFileSync } from 'node:fs';
import path from 'node:path';
import Fraction from 'fraction.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { check, copyBook, edit, ROOT, writeFiles } from '../support/books.js';
import { build } from '../support/cli.js';
import { readPdf } from '../support/pdf.js';

const NAME = 'twice-forsaken-earth';
const BOOK = path.join(ROOT, 'content', NAME);
const BUILD_TIME = 120_000;
const reference = JSON.parse(readFileSync(path.join(import.meta.dirname, `${NAME}.reference.json`), 'utf8'));

// The designer's own chart, from Level 1.
const CHART = {
  dice: [1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4],
  rank: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3],
  bonus: [0, 0, 0, 0, 3, 3, 3, 3, 6, 6, 6, 6],
};
const LEVELS = CHART.dice.map((_, index) => index + 1);

const printedChart = (bonuses) =>
  `Level ${LEVELS.join(' ')} Dice ${CHART.dice.join(' ')} Rank 1 2 3 Bonus ${bonuses}`;

/** The same, a Level to a row. */
const pocketChart = (bonuses) =>
  LEVELS.flatMap((level, index) => {
    const [dice, rank] = [CHART.dice[index], CHART.rank[index]];
    return dice === 1 ? [level, dice, rank, bonuses[rank - 1]] : [level, dice];
  }).join(' ');

/** The total of every ordered roll at a Level, by the designer's chart. */
function totalsAt(level) {
  if (level === 0) return [0];
  let rolls = [[]];
  for (let die = 0; die < CHART.dice[level - 1]; die++)
    rolls = rolls.flatMap((roll) => [1, 2, 3, 4, 5, 6].map((face) => [...roll, face]));
  return rolls.map((roll) => Math.max(...roll) + CHART.bonus[level - 1]);
}

/** The mean of `score` over every pair of ordered rolls. */
function bruteForce(mine, theirs, score) {
  const [my, their] = [totalsAt(mine), totalsAt(theirs)];
  let sum = 0;
  for (const a of my) for (const b of their) sum += Number(score(a, b));
  return new Fraction(sum, my.length * their.length);
}

const wins = (a, b) => a > b;

const linesOf = (book, file) => readFileSync(path.join(book, file), 'utf8').split('\n');
const lineOf = (book, file, text) => linesOf(book, file).findIndex((line) => line.includes(text)) + 1;

describe('the rules', async () => {
  const book = await check(BOOK);
  const exact = (name, inputs) => book.fact(name, inputs).exact;

  test('the book has no errors or warnings', () => {
    expect(book.diagnostics).toEqual([]);
  });

  test('the values have their public names', () => {
    const names = ['die', 'rank.levels', 'rank.bonus', 'creation.points'];
    expect(names.map((name) => exact(name))).toEqual(['6', '4', '3', '60']);
  });

  test.each(reference)('$of at $inputs matches the reference', ({ of, inputs, exact: expected }) => {
    const found = Object.keys(expected).map((field) => [field, exact(`${of}.${field}`, inputs)]);
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  test('the chart is the designer’s', () => {
    for (const [field, row] of Object.entries(CHART))
      expect(LEVELS.map((level) => Number(exact(`trait.${field}`, { level })))).toEqual(row);
    expect(exact('trait.notation', { level: 7 })).toBe('3r2 (+3)');
    expect(exact('trait.notation', { level: 41 })).toBe('1r11 (+30)');
  });

  test.each([0, ...LEVELS])('Level %i wins, ties and loses as brute force says', (mine) => {
    const outcomes = { win: wins, tie: (a, b) => a === b, lose: (a, b) => a < b };
    for (const theirs of [0, ...LEVELS])
      for (const [outcome, score] of Object.entries(outcomes))
        expect(exact(`conflict.${outcome}`, { mine, theirs })).toBe(
          bruteForce(mine, theirs, score).toFraction(),
        );
  });

  test.each([
    ['effect.Clear', { mine: 6, theirs: 4 }, 6, 4, (a, b) => a - b >= 2 && a - b <= 4],
    ['effect.Decisive', { mine: 6, theirs: 4 }, 6, 4, (a, b) => a - b === 5],
    ['effect.Lesson', { mine: 10, theirs: 1 }, 10, 1, (a, b) => a - b >= 6 && a - b <= 10],
    ['effect.Humiliation', { mine: 10, theirs: 1 }, 10, 1, (a, b) => a - b >= 11],
    ['trouble.paid', { mine: 4, theirs: 3, added: 3 }, 4, 6, (a, b) => Math.max(0, b - a)],
    ['trouble.paid', { mine: 2, theirs: 3, added: 0 }, 2, 3, () => 0],
    ['collateral.damage', { mine: 7, theirs: 9, rank: 3 }, 7, 9, (a, b) => Math.max(0, a - 9, b - 9)],
    ['pump.banks', { mine: 4, banked: 2, theirs: 3 }, 6, 3, (a, b) => Math.max(0, a - b)],
    ['gang.againstSecond.held', { first: 1, second: 3, lone: 5 }, 5, 3, wins],
    ['led.win', { leader: 2, helper: 5, other: 9, theirs: 6 }, 7, 6, wins],
  ])('%s at %o is as brute force says', (name, inputs, mine, theirs, score) => {
    expect(exact(name, inputs)).toBe(bruteForce(mine, theirs, score).toFraction());
  });

  test('further Traits count best first, each rounded down', () => {
    expect(exact('combine.cap', { first: 7, second: 8, third: 11, fourth: 9 })).toBe(`${11 + 4 + 2 + 0}`);
  });
});

describe.each([
  ['letter', 612],
  ['a4', 595],
])('printed on %s', (paper, width) => {
  let built: Awaited<ReturnType<typeof build>>;
  let pdf: Awaited<ReturnType<typeof readPdf>>;
  beforeAll(async () => {
    built = await build(BOOK, '--paper', paper);
    pdf = await readPdf(built.file(`${NAME}.pdf`));
  }, BUILD_TIME);

  test('it prints on that paper with no warning', () => {
    expect(Math.round(pdf.pages[0].width)).toBe(width);
    expect(built.stderr).not.toMatch(/warning/);
  });

  test('the chart prints each Rank and Bonus once', () => {
    expect(pdf.text).toContain(printedChart('0 +3 +6'));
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
    expect(pdf.text).toContain(rows.flat().join(' '));
    expect(pdf.text).toContain('37.0%');
  });

  test('all eight rulings are marked', () => {
    expect(pdf.text.match(/Ruling: /g)).toHaveLength(8);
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
    const { pages, text } = await handout(`sheet-${who}`);
    expect(pages).toHaveLength(1);
    // The body font has a single glyph for both apostrophes.
    expect(text.replaceAll('ʼ', '’')).toContain(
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

describe('a change to the rules', () => {
  function withBonusOfFour() {
    const book = copyBook(NAME);
    edit(book, 'rules.yaml', 'bonus: 3', 'bonus: 4');
    return book;
  }

  test('rank.bonus: 4 reports each stale example at its line', async () => {
    const book = withBonusOfFour();
    const stale = (await check(book)).diagnostics.filter(({ code }) => code === 'stale-value');
    for (const { file, line, column } of stale)
      expect(linesOf(book, file)[line - 1].slice(column - 1)).toMatch(/^:is\[/);

    // Every example has a side above Rank 1, so every one goes stale.
    for (const file of ['characters.md', 'conflicts.md']) {
      const lines = linesOf(book, file);
      const examples = lines.flatMap((line, index) => (line.startsWith(':::example') ? [index + 1] : []));
      const reported = stale
        .filter((found) => found.file === file)
        .map(({ line }) => examples.findLast((start) => start < line));
      expect(examples).not.toEqual([]);
      expect([...new Set(reported)]).toEqual(examples);
    }
    expect(stale).toContainEqual(
      expect.objectContaining({
        file: 'conflicts.md',
        line: lineOf(book, 'conflicts.md', 'falls short by'),
        message: expect.stringMatching(/"5".* 6/),
      }),
    );
  });

  test(
    'rank.bonus: 4 changes the book and every handout, once the stale text is gone',
    async () => {
      const book = withBonusOfFour();
      for (const file of ['characters.md', 'conflicts.md']) edit(book, file, /^:::example.*?^:::$/gms, '');
      edit(book, 'odds.md', 'five times in six', '11/12');
      // This character needs more lines than the blank sheet has.
      const entries = (word, count, rest) =>
        Array.from({ length: count }, (_, index) => `{ name: ${word} ${index + 1}, ${rest} }`);
      writeFiles(book, {
        'handouts/characters/nan.yaml': [
          'name: Nan',
          'kind: Human',
          `traits: [${entries('Trade', 24, 'level: 2')}]`,
          `troubles: [${entries('Feud', 4, 'level: 3, history: She bit a Baron.')}]`,
        ].join('\n'),
      });
      const { file } = await build(book);
      const textOf = async (name) => (await readPdf(file(`${name}.pdf`))).text;
      for (const name of [NAME, 'handouts/sheet', 'handouts/reference', 'handouts/screen'])
        expect(await textOf(name)).toContain(printedChart('0 +4 +8'));
      expect(await textOf('handouts/sheet-maren')).toContain('City guard 11 3r3 (+8) Ruffian 7 3r2 (+4)');
      expect(await textOf('handouts/chart')).toContain(pocketChart(['0', '+4', '+8']));
      expect(await textOf('handouts/mat')).toMatch(/highest die \+8 .* a further \+12/);
      expect(await textOf('handouts/sheet-nan')).toMatch(/Trade 24 2 2r1 .* Feud 4 3 3r1/);
    },
    BUILD_TIME,
  );

  test('die: 8 lets the peasant beat the champion', async () => {
    const book = copyBook(NAME);
    edit(book, 'rules.yaml', 'die: 6', 'die: 8');
    expect((await check(book)).diagnostics).toContainEqual(
      expect.objectContaining({
        code: 'broken-claim',
        file: 'odds.md',
        line: lineOf(book, 'odds.md', 'championBeatsPeasant'),
        // Of 64 rolls, 7 against 7, 7 against 8 and 8 against 8 do not win.
        message: expect.stringMatching(/champion=9 peasant=1.*95\.3%/),
      }),
    );
  });

  test('a wrong typed number fails', async () => {
    const book = copyBook(NAME);
    edit(book, 'odds.md', '37.0%', '37.1%');
    expect((await check(book)).diagnostics).toMatchObject([
      { severity: 'error', code: 'stale-value', file: 'odds.md', line: lineOf(book, 'odds.md', '37.1%') },
    ]);
  });
});

describe('the creation rules', () => {
  const FILE = 'handouts/characters/new.yaml';
  const TROUBLE = '{ name: Hunted, level: 4, history: She bit a Baron. }';

  async function refusals(levels, troubles = TROUBLE) {
    const traits = levels.map((level, index) => `  - { name: Trade ${index + 1}, level: ${level} }`);
    const lines = ['name: Nan', 'kind: Human', `troubles: [${troubles}]`, 'traits:', ...traits];
    const { diagnostics } = await check(writeFiles(copyBook(NAME), { [FILE]: lines.join('\n') }));
    return diagnostics.map(({ file, line, code, message }) => ({ file, line, code, message }));
  }

  const dabbling = (count) => Array(count).fill(4);

  test.each([
    ['every limit reached', [12, 8, 8, ...dabbling(7)]],
    ['a top Trait beyond the chart', [16, 8, 8, ...dabbling(6)]],
  ])('admit %s', async (_, levels) => {
    expect(await refusals(levels)).toEqual([]);
  });

  test.each([
    ['a point too many', 'points', 4, [13, 8, 8, ...dabbling(7)]],
    ['a point too few', 'points', 4, [11, 8, 8, ...dabbling(7)]],
    ['a second Trait at Rank 3', 'top Rank', 6, [11, 9, 8, ...dabbling(7)]],
    ['Rank 3 beside Rank 4', 'top Rank', 6, [13, 9, 6, ...dabbling(7)]],
    ['a third Trait at Rank 2', 'middle Rank', 8, [12, 6, 5, 5, ...dabbling(7)]],
    ['a Trouble over the limit', 'middle Rank', 3, [11, 8, 8, ...dabbling(7)], TROUBLE.replace('4', '5')],
    ['no Trouble', 'Troubles', 3, [12, 8, 8, ...dabbling(8)], ''],
    ['a Trouble with no history', 'history', 3, [12, 8, 8, ...dabbling(7)], '{ name: Hunted, level: 4 }'],
  ])('refuse %s', async (_, rule, line, levels, troubles = TROUBLE) => {
    expect(await refusals(levels, troubles)).toEqual([
      { file: FILE, line, code: 'creation-rule', message: expect.stringContaining(`"${rule}"`) },
    ]);
  });
});
