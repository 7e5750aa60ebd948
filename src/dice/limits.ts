import { DiceError } from './error.js';

/** Each is far above what games use, and low enough that a refusal comes within about a second. */
const LIMITS = {
  dice: { most: 2_000, of: 'dice in one roll', hint: 'roll fewer dice' },
  sides: { most: 10_000, of: 'sides on a die', hint: 'use a smaller die' },
  outcomes: { most: 100_000, of: 'different outcomes', hint: 'use fewer or smaller dice' },
  work: { most: 1_000_000_000, of: 'arithmetic steps', hint: 'use fewer or smaller dice, or keep fewer' },
  branches: {
    most: 250_000,
    of: 'branches of a mechanic',
    hint: 'ask for what you need in one call, such as dice.highest or dice.sum, not die by die',
  },
  depth: {
    most: 200,
    of: 'rolls in one play of a mechanic',
    hint: 'give every loop that rolls again a last round',
  },
  steps: { most: 500, of: 'steps of a process', hint: 'ask for fewer steps' },
  states: {
    most: 40_000,
    of: 'states of a process',
    hint: 'ask for fewer steps, or keep less in the state so that more states are equal',
  },
  transitions: {
    most: 2_000_000,
    of: 'transitions of a process',
    hint: 'ask for fewer steps, or keep less in the state so that more states are equal',
  },
} as const;

export function checkLimit(limit: keyof typeof LIMITS, amount: number, column?: number): void {
  const { most, of, hint } = LIMITS[limit];
  if (amount <= most) return;
  throw new DiceError(
    'dice-limit',
    `this passes the limit of ${most.toLocaleString('en')} ${of}`,
    hint,
    column,
  );
}
