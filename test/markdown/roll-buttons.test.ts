import { expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { eachElement } from '../../src/html/elements.js';
import { makeBook } from '../support/books.js';

const POOL = '1-3;4-5;6';
const MOVE = '6-;7-9;10+';

/** The dice of the table's button, and the label of its field if it has one. */
async function buttonOf(above, heading, rolls, below = '') {
  const rows = rolls.split(';').map((roll) => `| ${roll} | Crows |`);
  const text = `# A\n\n${above}\n\n| ${heading} | Omen |\n|-|-|\n${rows.join('\n')}\n${below}`;
  const { documents } = prepare(await loadBook(makeBook({ 'a.md': text }), {}));
  let button = 'none';
  eachElement(documents[0].tree, ({ properties: { dataDie, dataModifier } }) => {
    if (dataDie) button = dataModifier === undefined ? dataDie : `${dataDie} [${dataModifier}]`;
  });
  return button;
}

test.each([
  ['Roll 2d6 and keep the highest.', 'Roll', '1-3;4-5;6+', '2d6kh1'],
  ['Roll 2d6 and keep the highest.', '2d6', POOL, '2d6kh1'],
  ['Roll 2d6. Take the lower die.', 'd6', POOL, '2d6kl1'],
  ['Roll 3d6, keeping the best two.', 'Roll', MOVE, '3d6kh2'],
  ['Roll 3d6 and drop the highest.', 'Roll', MOVE, '3d6kl2'],
  ['Roll 3d6, keep the two highest and add your Might.', 'Roll', MOVE, '3d6kh2 [+ Might]'],
  ['', '2d6kh1', POOL, '2d6kh1'],
  ['', '2d6 (keep highest)', POOL, '2d6kh1'],
  ['Roll d6 and add 2.', 'd6', '3-5;6-8', 'd6+2'],
  ['', '2d6+Charm', MOVE, '2d6 [+ Charm]'],
  ['', '2d6 − Fear', MOVE, '2d6 [− Fear]'],
  ['Roll 2d6 + Charm.', '2d6+Charm', MOVE, '2d6 [+ Charm]'],
  ['Roll 2d6.', 'Roll + Wits', MOVE, '2d6 [+ Wits]'],
  ['Roll 2d6 and add your Might.', 'Roll', MOVE, '2d6 [+ Might]'],
  ['Roll 2d6 and subtract your Fear.', 'Roll', MOVE, '2d6 [− Fear]'],
  ['Roll d6 and add your Rank.', 'd6', '1-2;3-5;6-8;9+', 'd6 [+ Rank]'],
  ['Roll 2d6, add your Might and subtract your Fear.', 'Roll', MOVE, '2d6 []'],
  ['Roll d6, and add 2 at night.', 'd6', '1-3;4-6;7-8', 'd6 []'],
  ['Wirf 2W6 und addiere deine Stärke.', '2W6', MOVE, '2d6 []'],
  ['', 'd6', '1-3;4-6;7', 'd6 []'],
  ['Roll 2d6 and add them together.', 'Roll', MOVE, '2d6'],
  ['Roll 2d6, and keep the result secret. Higher is better.', '2d6', MOVE, '2d6'],
  ['', 'Roll', POOL, 'd6'],
  ['', 'Result', POOL, 'none'],
  ['Roll and add your Might.', 'Roll', '1-10;11-20', 'none'],
  ['Roll a d6 for each dot and keep the highest.', 'd6', POOL, 'none'],
  ['If you have help, roll 2d6 and keep the highest.', 'd6', POOL, 'none'],
  ['Roll d6 with advantage.', 'd6', POOL, 'none'],
  ['Roll 2d6, exploding on sixes.', '2d6', MOVE, 'none'],
  ['Wirf 2W6 und behalte den höchsten.', '2W6', '1-3;4-5;6+', 'none'],
  ['', 'd6 × Level', '1-3;4-9;10+', 'none'],
])('"%s" over %s, %s: %s', async (above, heading, rolls, button) => {
  expect(await buttonOf(above, heading, rolls)).toBe(button);
});

test('.roll says that the header has the whole roll', async () => {
  expect(await buttonOf('The highest Rank rolls first.', 'd6', POOL, '{: .roll }')).toBe('d6');
});
