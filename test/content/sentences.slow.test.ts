// What "Try the rules" says in the shipped games, held to each book's own rule.
import { expect, test } from 'vitest';
import { loadDice, open, shown, tryOut } from '../client/reader.js';
import { shippedPage } from '../support/shipped.js';

const openGame = async (game) => open(await shippedPage(game));

async function said(page, name, inputs, ...faces) {
  await tryOut(page, name, inputs);
  await loadDice(page, ...faces.map((face) => (face - 0.5) / 6));
  await page.click('.rp-roll');
  return (await shown(page, '.rp-played .rp-says'))[0];
}

test('a Conflict tells of the Rank bonus, and Ganging up of who won', async () => {
  const page = await openGame('twice-forsaken-earth');
  expect(await said(page, 'conflict', { mine: '9', theirs: '6' }, 4, 1, 5)).toBe(
    'You keep 4 and add a Rank bonus of 6. They keep 5 and add 3. You win, 10 to 8, by a margin of 2: Clear.',
  );
  expect(await said(page, 'gang', { first: '5', second: '1', lone: '1' }, 3, 2, 2)).toBe(
    'With a Rank bonus of 0, you total 2. The first side adds 3 and totals 6: you lose by a margin of 4 (Clear). The second adds 0 and totals 2: Deadlock.',
  );
  expect(await said(page, 'gang', { first: '1' }, 1, 1, 6)).toContain('you win by a margin of 5 (Decisive)');
});

test('an Elementary roll tells of each cascade', async () => {
  const page = await openGame('elementary');
  const roll = (exploit, face) => said(page, 'roll', { stat: '0', instability: '2', exploit }, face);
  expect(await roll('false', 5)).toMatch(/nothing to pay\.$/);
  expect(await roll('false', 2)).toMatch(/Your Instability cascades, and the GM makes a move\.$/);
  expect(await roll('false', 3)).toMatch(
    /cost\. Your Instability goes up by 1, and the GM makes a soft move\.$/,
  );
  expect(await roll('true', 3)).toMatch(/set out to do\. Since you exploited it, your Instability cascades/);
  expect(await roll('true', 1)).toMatch(
    /cascades, and the GM makes a move\. Then your Instability goes up by 1/,
  );
});

test('Live Stock opens at a draw that can end in each way', async () => {
  const page = await tryOut(await openGame('live-stock'), 'draw');
  expect(await shown(page, '.rp-odds .rp-exact')).toEqual(['5/54', '161/216', '35/216']);
});
