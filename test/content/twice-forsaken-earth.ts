import path from 'node:path';
import Fraction from 'fraction.js';
import { ROOT } from '../support/books.js';

export const NAME = 'twice-forsaken-earth';
export const BOOK = path.join(ROOT, 'content', NAME);

// The designer's own chart, from Level 1.
export const CHART = {
  dice: [1, 2, 3, 4, 1, 2, 3, 4, 1, 2, 3, 4],
  rank: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3],
  bonus: [0, 0, 0, 0, 3, 3, 3, 3, 6, 6, 6, 6],
};
export const LEVELS = CHART.dice.map((_, index) => index + 1);

export const chartRows = (bonuses) => [
  `Level ${LEVELS.join(' ')}`,
  `Dice ${CHART.dice.join(' ')}`,
  'Rank 1 2 3',
  `Bonus ${bonuses}`,
];

/** On a handout, which has no breaks for the chart to cross. */
export const printedChart = (bonuses) => chartRows(bonuses).join(' ');

/** The same, a Level to a row. */
export const pocketChart = (bonuses) =>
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
export function bruteForce(mine, theirs, score) {
  const [my, their] = [totalsAt(mine), totalsAt(theirs)];
  let sum = 0;
  for (const a of my) for (const b of their) sum += Number(score(a, b));
  return new Fraction(sum, my.length * their.length);
}

export const wins = (a, b) => a > b;
