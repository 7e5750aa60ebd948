// A small game for tests of the engine, with figures that are easy to work out on paper.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { compileBook, loadBook, printBook } from '../../src/index.js';
import { check, makeBook, scratch } from './books.js';

export const RULES = {
  'rules.yaml': `values:
  rank: { levels: 4, bonus: 3 }
  gmMoves: [Reveal a threat, Split the party]
  weapons:
    - { name: Knife, damage: 1 }
    - { name: Axe, damage: 3 }
`,
  'rules.ts': `import { defineClaim, defineGame, defineMechanic } from 'rulepress';

export default defineGame((values) => ({
  mechanics: {
    move: defineMechanic({
      inputs: { stat: '-1..3' },
      outcomes: ['miss', 'hit'],
      play({ stat }, dice) {
        const total = dice.sum(2, 6) + stat;
        return { total, outcome: total < 7 ? 'miss' : 'hit' };
      },
    }),
    trait: defineMechanic({
      inputs: { level: '1+' },
      play({ level }) {
        const rank = Math.ceil(level / values.rank.levels);
        return { rank, bonus: (rank - 1) * values.rank.bonus };
      },
    }),
    duel: defineMechanic({
      inputs: { mine: '1-3', theirs: '1-3' },
      play: ({ mine, theirs }, dice) => ({ win: dice.highest(mine, 6) > dice.highest(theirs, 6) }),
    }),
  },
  claims: {
    mostlyHits: defineClaim({
      inputs: { stat: '0..3' },
      holds: ({ stat }, fact) => fact('move.hit', { stat }).gt(0.5),
    }),
  },
}));
`,
};

/** The demo game with one chapter, whose text starts on line 3. */
export const demo = (text = '', files = {}) =>
  makeBook({ ...RULES, 'text.md': `# Demo\n\n${text}\n`, ...files });

export const faults = async (text, files) => (await check(demo(text, files))).diagnostics;

/** The one diagnostic that a book gives. Every diagnostic must have a hint. */
export async function fault(text, files) {
  const found = await faults(text, files);
  expect(found).toEqual([expect.objectContaining({ hint: expect.stringMatching(/\w/) })]);
  return found[0];
}

/** The body of the web edition of a book that has no faults. */
export async function html(text, files) {
  const book = await compileBook(await loadBook(demo(text, files)));
  const printed = await printBook(book, { out: scratch(), formats: ['html'] });
  expect(printed.diagnostics).toEqual([]);
  return readFileSync(printed.files[0], 'utf8').split('<body')[1];
}

export const words = async (text, files) =>
  (await html(text, files))
    .replace(/<\/?(span|strong|em|a)\b[^>]*>/g, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');
