import { spellRange } from '../../dice/range.js';
import { placeOf } from '../document.js';
import type { Rule } from './rule.js';

export const rollDie: Rule = {
  code: 'roll-die',
  find: ({ document, rollTables }) =>
    rollTables.flatMap(({ misnamed, die }) => {
      if (!misnamed) return [];
      const said = misnamed.die;
      return {
        place: placeOf(document, misnamed.node),
        message: `the text says ${said.notation} (${spellRange(said)}), the table is for ${die.notation} (${spellRange(die)})`,
        hint: `write ${die.notation}, or renumber the table`,
      };
    }),
};
