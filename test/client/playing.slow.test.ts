import { beforeAll, expect, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { answered, loadDice, open, retype, seed, shown, tryOut, violations, webEdition } from './reader.js';

const RULES = `rolls:
  sneak:
    inputs:
      skill: 0-3
      push: { choices: [false, true], default: false }
    dice: 2d6 + @skill + if(@push and @skill < 3, 1, 0)
    outcomes: { seen: 6-, unseen: 7+ }
    title: Sneaking <past>
    description: Roll when a guard might notice you.
    rule: stealth
    says: { seen: "With <b>only</b> @total at skill @skill, you are @outcome.", otherwise: You slip by. }
    web: { odds: outcome, labels: { skill: Your Stealth, push: Push yourself } }
    translations:
      de: { title: Schleichen, rule: heimlich, says: Du hast @total., labels: { skill: Heimlichkeit } }
  duel: { dice: 2d6, against: d8, title: A duel, says: By @margin., web: { show: myTotal, odds: false } }
  attack: { let: { aim: d20 }, dice: "if(@aim > 0, 2d4, 0)" }
  tuning: { dice: 3d6, web: false }
tables:
  road: { rows: [2d4 wolves, A wight], says: "You meet @result." }
formulas:
  pay: { inputs: { days: 1+ }, is: "@days * 3", says: "@days days pay @result." }
processes:
  torch: { start: { lit: true }, step: { lit: d2 = 2 }, until: not @lit, says: It lasts @steps. }
`;

const CODE = `import { defineGame, defineMechanic } from 'rulepress';
export default defineGame(() => ({
  mechanics: {
    clash: defineMechanic({
      inputs: { mine: '0+' },
      says: 'You lead by @lead.',
      web: { dice: ['Yours', 'Theirs'] },
      play({ mine }, dice) {
        // Only the worker has neither, so there these odds never come.
        while (mine === 13 && typeof document === 'undefined' && typeof process === 'undefined');
        return { lead: dice.highest(mine, 6) - dice.roll(6) };
      },
    }),
  },
}));`;

const ASKS = [
  'sneak skill=1',
  'duel',
  'attack',
  'tuning',
  'road.a_wight',
  'pay days=1',
  'torch.steps',
  'clash.lead mine=1',
]
  .map((asked) => `:value{of=${asked}}`.replace('sneak', 'sneak.seen'))
  .join(' ');

const book = makeBook({
  'book.yaml': `editions:
  en: {}
  de: { language: de, chapters: [de.md], handouts: {} }
handouts:
  omens: { kind: cards, title: Omens, data: omens.csv }
  loot: { kind: cards, data: loot.csv }
  plots: { kind: cards, data: plots.csv, web: false }`,
  'omens.csv': 'title,text,count\nCrow,Bad <news>,2\nDove,Good news,1',
  'loot.csv': 'title\nRope',
  'plots.csv': 'title\nThe vicar did it',
  'a.md': `# A\n\n${ASKS}\n\n${'Words.\n\n'.repeat(60)}## Stealth\n\n${'Words.\n\n'.repeat(60)}`,
  'de.md': `# A\n\n${ASKS}\n\n## Heimlich`,
  'rules.yaml': RULES,
  'rules.ts': CODE,
});

let file = '';
beforeAll(async () => {
  file = await webEdition(book);
});

async function rolled(page, name, inputs, ...dice) {
  await tryOut(page, name, inputs);
  await loadDice(page, ...dice);
  await page.$eval('.rp-roll', (button) => button.click());
  return shown(page, '.rp-played :is(.rp-labelled, .rp-says, .rp-result)');
}

test('the list has titles, and a mechanic its description and a link to its rule', async () => {
  const page = await tryOut(await open(file, { phone: true }), 'sneak');
  const titles = await page.$$eval('#rp-mechanic option', (all) => all.map(({ text }) => text));
  expect(titles).toEqual(['Clash', 'Sneaking <past>', 'A duel', 'Attack', 'Torch', 'Road', 'Pay']);
  expect(await shown(page, '.rp-purpose')).toEqual(['Roll when a guard might notice you. Read the rule']);
  expect(await page.$$eval('#rp-field option', (all) => all.map(({ text }) => text))).toEqual(['Outcome']);
  expect(await violations(page)).toEqual([]);
  await page.click('#rp-mechanics .rp-rule-link');
  await page.waitForSelector('#stealth:target');
  expect(await shown(page, 'dialog')).toEqual([]);
});

test('each kind of mechanic says what happened, with its dice labelled', async () => {
  const page = await open(file);
  expect(await rolled(page, 'sneak', { skill: '2' }, 0, 0.2)).toEqual([
    '2d6 1 2',
    'With <b>only</b> 5 at skill 2, you are Seen.',
  ]);
  expect(await rolled(page, 'sneak', {}, 0.9, 0.9)).toEqual(['2d6 6 6', 'You slip by.']);
  expect(await rolled(page, 'duel', {}, 0.9, 0.9, 0)).toEqual([
    'Your dice 6 6',
    'Their dice 1',
    'By 11.',
    'My total12',
  ]);
  expect(await shown(page, '.rp-odds')).toEqual([]);
  expect(await rolled(page, 'attack', {}, 0.99)).toEqual(['Aim 20', '2d4 1 1', 'Total2', 'Aim20']);
  expect(await rolled(page, 'road', {}, 0, 0.9)).toEqual(['Road 1', 'Wolves 4 1', 'You meet 5 wolves.']);
  expect(await rolled(page, 'road', {}, 0.9)).toEqual(['Road 2', 'You meet A wight.']);
  expect(await rolled(page, 'torch', {}, 0.9)).toEqual(['d2 2', 'd2 1', 'It lasts 2.']);
  expect(await rolled(page, 'pay', { days: '4' })).toEqual(['4 days pay 12.']);
  expect(await rolled(page, 'clash', { mine: '2' }, 0, 0.9)).toEqual([
    'Yours 1 6',
    'Theirs 1',
    'You lead by 5.',
  ]);
  expect(await rolled(page, 'clash', { mine: '0' })).toEqual(['Theirs 1', 'You lead by −1.']);
});

test('Enter rolls, unless a field is wrong', async () => {
  const page = await tryOut(await open(file), 'sneak', { skill: '' });
  await page.keyboard.press('Enter');
  expect(await shown(page, '.rp-problem, .rp-played > *')).toEqual([
    'Your Stealth: enter a whole number from 0 to 3.',
  ]);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type('3');
  await page.keyboard.press('Enter');
  expect(await shown(page, '.rp-played .die')).toHaveLength(2);
});

test('an input that the rule passes over is named', async () => {
  const page = await tryOut(await open(file), 'sneak', { skill: '3', push: 'true' });
  expect(await shown(page, '.rp-ignored')).toEqual([
    'Push yourself (yes): this makes no difference to the odds here.',
  ]);
  await tryOut(page, 'sneak', { skill: '2', push: 'true' });
  expect(await shown(page, '.rp-ignored')).toEqual(['']);
});

test('long work leaves the page alive and says so, and a newer request replaces it', async () => {
  const page = await tryOut(await open(file), 'clash');
  await retype(page, '.rp-inputs input', '13');
  await page.waitForSelector('#rp-mechanics .rp-working:not(:empty)');
  expect(await shown(page, '.rp-working, .rp-odds')).toEqual(['Working out the odds…']);
  await page.keyboard.press('Enter');
  expect(await shown(page, '.rp-played .die')).toHaveLength(14);
  await retype(page, '.rp-inputs input', '0');
  await answered(page);
  expect(await shown(page, '.rp-working, .rp-odds .rp-exact')).toEqual(['', ...Array(6).fill('1/6')]);
});

test('where workers are refused, the page works the odds out itself', async () => {
  const page = await open(file);
  await page.evaluate('delete window.Worker');
  await tryOut(page, 'sneak', { skill: '0' });
  expect(await shown(page, '.rp-odds .rp-exact')).toEqual(['5/12', '7/12']);
});

test('a translation has its own words, and none of the other language', async () => {
  const page = await tryOut(await open(await webEdition(book, '--edition', 'de')), 'sneak', { skill: '9' });
  expect(await shown(page, '.rp-purpose, .rp-problem')).toEqual([
    'Zur Regel',
    'Heimlichkeit: Gib eine ganze Zahl von 0 bis 3 ein.',
  ]);
  expect(await rolled(page, 'sneak', { skill: '1' })).toEqual(['2W6 1 1', 'Du hast 3.']);
  expect(await page.content()).not.toMatch(
    /Sneaking|guard might|A duel|You meet|Your Stealth|rp-open-decks"/,
  );
});

test('a deck is drawn from without replacement, and shuffled again', async () => {
  const page = await open(file, { phone: true, scheme: 'dark' });
  await seed(page);
  expect(await page.content()).not.toContain('vicar');
  await page.click('#rp-open-decks');
  expect(await shown(page, '.rp-left, .card')).toEqual(['Cards left: 3 of 3']);
  const orders = new Set();
  for (let round = 0; round < 12; round++) {
    await page.click('.rp-shuffle');
    await page.focus('.rp-draw');
    for (let draw = 0; draw < 4; draw++) await page.keyboard.press('Enter');
    const cards = await shown(page, '.card');
    expect(cards.toSorted()).toEqual(['Crow Bad <news>', 'Crow Bad <news>', 'Dove Good news']);
    orders.add(cards.join());
  }
  expect(orders.size).toBe(3);
  expect(await violations(page)).toEqual([]);
  await page.select('#rp-deck', 'Loot');
  expect(await shown(page, '.rp-left, .card')).toEqual(['Cards left: 1 of 1']);
  await page.reload();
  await page.click('#rp-open-decks');
  await page.select('#rp-deck', 'Omens');
  expect(await shown(page, '.rp-left')).toEqual(['No cards are left. Shuffle to start again.']);
});

test('the slash key opens search, but not from a field or over another dialog', async () => {
  const page = await open(file);
  const opened = () => page.$$eval('dialog[open]', (all) => all.map(({ id }) => id));
  await page.keyboard.type('/a/');
  expect([await opened(), await page.$eval('#rp-search input', (box) => box.value)]).toEqual([
    ['rp-search'],
    'a/',
  ]);
  await page.keyboard.press('Escape');
  await page.click('#rp-open-decks');
  await page.focus('.rp-draw');
  await page.keyboard.press('/');
  expect(await opened()).toEqual(['rp-decks']);
});
