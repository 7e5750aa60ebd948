import { beforeAll, expect, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { inView, loadDice, open, shown, violations, webEdition } from './reader.js';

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
  return page.$$eval(`button[title="${title}"] + * .rp-step`, (steps) =>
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
