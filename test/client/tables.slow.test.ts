import { beforeAll, describe, expect, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { inView, loadDice, open, retype, shown, tryOut, violations, webEdition } from './reader.js';

const row = (cell) => `|${Array.from({ length: 12 }, (_, column) => ` ${cell(column)} |`).join('')}`;
const hundred = Array.from({ length: 100 }, (_, roll) => `| ${roll + 1} | Thing ${roll + 1} |`).join('\n');
const twoRows = (heading) => `| ${heading} | Is |\n|-|-|\n| 1-3 | Low |\n| 4-6 | High |`;

const TEXT = `# Tables

## Meeting

| d4 | Meet |
|---|---|
| 1 | 2d6 goblins with **3d6 × 10** silver |
| 2 | A chest of [loot](#loot) |
| 3 | Roll again |
| 4 | See [the wide one](#wide) |

## Loot

| d4 | Loot |
|---|---|
| 1-3 | d4+1 gems |
| 4 | A [meeting](#meeting) |

## Road

::table{of=road.rows}

## Looked up

${twoRows('Result')}

## Asked for

${twoRows('Depth')}
{: .roll }

## Refused

${twoRows('d6')}
{: .no-roll }

## Wide

${row((column) => `Column${column}`)}
${row(() => '---')}
${row((column) => (column === 11 ? 'Zebra' : `1 ${column}/216`))}

## Sideways

${row((column) => (column ? column + 1 : '2d6'))}
${row(() => '---')}
${row((column) => `Weather${column}`)}

## Long

| d100 | Find |
|---|---|
${hundred}
`;

let file = '';
beforeAll(async () => {
  const rules =
    'tables:\n  road: { dice: d4+1, rows: { 2-4: Nothing, 5: { table: barrow } } }\n  barrow: { rows: [d6 wights, Dust] }';
  file = await webEdition(makeBook({ 'a.md': TEXT, 'rules.yaml': rules }));
});

async function roll(page, title, ...dice) {
  await loadDice(page, ...dice);
  await page.click(`.rp-roller button[title="${title}"]`);
  return page.$$eval(`button[title="${title}"] ~ * .rp-step`, (steps) =>
    steps.map((step) => [...step.childNodes].map((node) => node.textContent.trim()).join(' | ')),
  );
}

test('a table gets a button if a die is named, or if the author asks for one', async () => {
  const page = await open(file);
  const titles = await page.$$eval('main .rp-roller button', (all) => all.map(({ title }) => title));
  expect(titles).toEqual(['Meeting', 'Loot', 'Road', 'Asked for', 'Sideways', 'Long']);
});

test("a row's dice are rolled, and its tables followed", async () => {
  const page = await open(file);
  expect(await roll(page, 'Meeting', 0, 0.9, 0.5, 0.9, 0.9, 0)).toEqual([
    '1 | 2d6 = 10 goblins with 3d6 × 10 = 130 silver',
  ]);
  expect(await roll(page, 'Meeting', 0.6, 0.3, 0, 0.9)).toEqual([
    '3 | Roll again',
    'Meeting | 2 | A chest of loot',
    'Loot | 1 | d4+1 = 5 gems',
  ]);
  expect(await roll(page, 'Meeting', 0.9)).toEqual(['4 | See the wide one']);
  expect(await roll(page, 'Road', 0.9, 0, 0.5)).toEqual([
    '4 | = 5 | Roll on Barrow',
    'Barrow | 1 | d6 = 4 wights',
  ]);
  expect(await violations(page)).toEqual([]);
});

test('tables that lead to each other stop, and say so', async () => {
  const steps = await roll(await open(file), 'Meeting', ...Array(20).fill([0.3, 0.9]).flat());
  expect([steps.length, steps.at(-1)]).toEqual([13, 'The tables lead on further. Roll the rest yourself.']);
});

test('on a phone, a rolled row comes on screen, and the button stays there', async () => {
  const page = await open(file, { phone: true });
  for (const [title, ...dice] of [
    ['Long', 0.8],
    ['Long', 0.2],
    ['Sideways', 0.9, 0.9],
  ]) {
    await roll(page, title, ...dice);
    expect(await inView(page, `[aria-label="${title}"] .rp-chosen:not([data-rolls])`)).toBe(true);
    expect(await inView(page, `button[title="${title}"]`)).toBe(true);
  }
});

test('on a phone, a search hit in a wide table comes on screen beside its row label, and no fraction breaks', async () => {
  const page = await open(file, { phone: true });
  await page.keyboard.type('/zebra\n');
  await page.waitForSelector('.rp-found');
  expect([await shown(page, '.rp-found'), await inView(page, '.rp-found')]).toEqual([['Zebra'], true]);
  expect(await inView(page, '[aria-label=Wide] td')).toBe(true);
  const lines = await page.$$eval('[aria-label=Wide] td', (cells) =>
    cells.map((cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return range.getClientRects().length;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
});

describe('rolls that are more than a sum', () => {
  const text = `# A

## Pool

Roll 2d6 and keep the highest.

| Roll | Is |\n|-|-|\n| 1-3 | Bad |\n| 4-5 | Mixed |\n| 6+ | Good |

## Morale

Roll d6 and add your Rank.

| d6 | Is |\n|-|-|\n| 1-5 | Hold |\n| 6-8 | Charge |\n| 9+ | Rout |

## Nerve

Roll d2 and subtract your Fear.

::table{of=moods rows=d2}

## River

::table{of=river.rows}

## Seasons

${row((column) => (column ? `Month${column}` : 'd2'))}
${row(() => '---')}
${row((column) => (column ? 'Driftwood' : 1))}
${row((column) => (column ? 'Mud' : 2))}

## Boats

${row((column) => `Column${column}`)}
${row(() => '---')}
${row((column) => (column ? column : 'Flat-bottomed Unterwasserbeobachtungsboot of the marshes'))}
`;
  const rules = `values: { moods: [Flee, Stand] }
rolls: { one: { dice: d6 }, best: { dice: 3d6kh2 }, many: { dice: 16d10kh1 } }
tables: { river: { rows: [1-4 rats, 2d4 wolves and d6 crows] } }`;
  let more = '';
  beforeAll(async () => {
    more = await webEdition(makeBook({ 'a.md': text, 'rules.yaml': rules }));
  });
  async function played(page, name, ...dice) {
    await tryOut(page, name);
    await loadDice(page, ...dice);
    await page.click('.rp-roll');
    return shown(page, '.rp-played .rp-result');
  }

  test('a keep is kept, and a modifier has a field', async () => {
    const page = await open(more);
    expect(await roll(page, 'Pool', 0.2, 0.6)).toEqual(['2 4 | = 4 | Mixed']);
    for (const [title, typed, said] of [
      ['Morale', '3', '6 | + 3 (Rank) = 9 | Rout'],
      ['Morale', '-6', '6 | − 6 (Rank) = 0 | No row has this total.'],
      ['Morale', '', 'Rank: enter a whole number.'],
      ['Nerve', '1', '2 | − 1 (Fear) = 1 | Flee'],
    ]) {
      await retype(page, `button[title=${title}] + * input`, typed);
      expect(await roll(page, title, 0.9)).toEqual([said]);
    }
    expect(await violations(page)).toEqual([]);
  });

  test('the button and "Try the rules" roll the same dice in a row, and no name is an inner one', async () => {
    const page = await open(more);
    expect(await roll(page, 'River', 0, 0.6)).toEqual(['1 | 1-4 = 3 rats']);
    expect(await roll(page, 'River', 0.9, 0.9, 0, 0.5)).toEqual(['2 | 2d4 = 5 wolves and d6 = 4 crows']);
    expect(await played(page, 'river', 0.9, 0.9, 0, 0.5)).toContain('Result5 wolves and d6 = 4 crows');
    const fields = await page.$$eval('#rp-field option', (all) => all.map(({ text }) => text));
    expect(fields.filter((field) => field.startsWith('Rats'))).toEqual(['Rats (Chance)', 'Rats (Amount)']);
    expect(await played(page, 'one', 0.5)).toEqual(['Total4']);
    expect(await played(page, 'best', 0.9, 0.9, 0)).toEqual(['Total12', 'Kept6, 6']);
  });

  test('on a phone, columns are named, long labels stay, and no fraction is cut', async () => {
    const page = await open(more, { phone: true });
    expect((await roll(page, 'Seasons', 0))[0]).toMatch(/^1 \| Month1 Driftwood \| Month2 Driftwood/);
    expect(
      await page.$$eval('main .rp-entry', (all) => all.map((one) => one.getClientRects().length)),
    ).toEqual(Array(11).fill(1));
    await page.waitForSelector('[aria-label=Boats].rp-narrowed');
    await page.$eval('[aria-label=Boats] td:last-child', (cell) => cell.scrollIntoView({ block: 'center' }));
    for (const cell of ['first', 'last'])
      expect(await inView(page, `[aria-label=Boats] td:${cell}-child`)).toBe(true);
    await tryOut(page, 'many');
    const cut = await page.$$eval('.rp-odds .rp-half', (all) =>
      all.map(
        (half) => half.scrollWidth > half.clientWidth || half.getBoundingClientRect().right > innerWidth,
      ),
    );
    expect(cut).toEqual(Array(20).fill(false));
  });
});
