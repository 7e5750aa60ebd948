import { spellRange } from '../../dice/range.js';
import { placeOf } from '../document.js';
import { coverageOf } from '../roll-tables/coverage.js';
import type { Rule } from './rule.js';

export const rollGap: Rule = {
  code: 'roll-gap',
  find: ({ document, rollTables }) =>
    rollTables.flatMap((table) =>
      coverageOf(table).gaps.map(({ rolls, near }) => ({
        place: placeOf(document, near.cell),
        message: `this ${table.die.notation} table has no entry for ${spellRange(rolls)}`,
        hint: 'every roll needs an entry: add one, or widen a range',
      })),
    ),
};
