import { spellRange } from '../../dice/range.js';
import { placeOf } from '../document.js';
import { coverageOf } from '../roll-tables/coverage.js';
import type { Rule } from './rule.js';

export const rollOverlap: Rule = {
  code: 'roll-overlap',
  find: ({ document, rollTables }) =>
    rollTables.flatMap((table) =>
      coverageOf(table).overlaps.map(({ rolls, entry, earlier }) => ({
        place: placeOf(document, entry.cell),
        message: `this ${table.die.notation} table has a second entry for ${spellRange(rolls)}`,
        related: [{ ...placeOf(document, earlier.cell), message: 'the first is here' }],
        hint: 'every roll needs just one entry: change one of the two',
      })),
    ),
};
