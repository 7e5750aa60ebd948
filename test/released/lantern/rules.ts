import { defineClaim, defineGame, defineMechanic, defineProcess } from 'rulepress';

export default defineGame((values) => ({
  mechanics: {
    search: defineMechanic({
      inputs: { dice: '1-3' },
      play: (inputs, dice) => ({ finds: dice.successes(inputs.dice, 6, values.target) }),
    }),
    burn: defineProcess({
      inputs: { hours: '0-6' },
      over: 'hours',
      start: () => values.oil,
      step: (left, _, dice) => Math.max(0, left - Number(dice.total('d4') === 1)),
      result: (left) => ({ left, dark: left === 0 }),
    }),
  },
  claims: {
    diceHelp: defineClaim({
      inputs: { dice: '1-2' },
      holds: ({ dice }, fact) => fact('search.finds', { dice: dice + 1 }).gt(fact('search.finds', { dice })),
    }),
  },
}));
