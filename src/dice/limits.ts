import { DiceError } from './error.js';

/** Each is far above what games use, and low enough that a refusal comes within about a second. */
const LIMITS = {
  dice: { most: 2_000, of: 'dice in one roll', hint: 'roll fewer dice' },
  sides: { most: 10_000, of: 'sides on a die', hint: 'use a smaller die' },
  outcomes: { most: 100_000, of: 'different outcomes', hint: 'use fewer or smaller dice' },
  work: {
    most: 1_000_000_000,
    of: 'arithmetic steps',
    hint: 'use fewer or smaller dice, or keep fewer; in a process, use smaller numbers or fewer fields',
  },
  nesting: { most: 50, of: 'levels of brackets', hint: 'use fewer brackets' },
  length: { most: 2_000, of: 'characters in a dice expression', hint: 'shorten it' },
  size: { most: 1e15, of: 'for any number', hint: 'use smaller numbers' },
  digits: {
    most: 1_000,
    of: 'digits in a fraction or a power',
    hint: 'use a smaller power, or round sooner',
  },
  cards: { most: 10_000, of: 'cards to draw from', hint: 'use a shorter list, or fewer copies' },
  explosions: { most: 100, of: 'extra dice from one exploding die', hint: 'give a smaller depth' },
  branches: {
    most: 250_000,
    of: 'branches of a mechanic',
    hint: 'ask for what you need in one call, such as dice.highest or dice.sum, not die by die',
  },
  depth: {
    most: 200,
    of: 'rolls in one play of a mechanic',
    hint: 'give every loop that rolls again a maximum number of rounds',
  },
  steps: { most: 500, of: 'steps of a process', hint: 'ask for fewer steps' },
  states: {
    most: 40_000,
    of: 'states of a process',
    hint: 'ask for fewer steps, or keep less in the state so that more states are equal',
  },
  reachable: {
    most: 40_000,
    of: 'states of a process, so it may never end',
    hint: 'a field that can grow or fall for ever needs a bound, as in min(@hp + 1, 20); else use smaller numbers',
  },
  moves: { most: 2_000_000, of: 'transitions of a process', hint: 'use smaller numbers, or fewer fields' },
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

let spent: number | undefined;

/** Counts all the arithmetic inside `work` against one limit, so that many medium steps cannot add up past it. */
export function metered<T>(work: () => T): T {
  if (spent !== undefined) return work();
  spent = 0;
  try {
    return work();
  } finally {
    spent = undefined;
  }
}

/** Gives `work` a limit of its own, so that its result can be kept whoever asked. The asker is charged afterwards. */
export function meteredApart<T>(work: () => T): T {
  const outer = spent;
  spent = 0;
  try {
    return work();
  } finally {
    spent = outer === undefined ? outer : outer + spent;
  }
}

/** Called before a computation, with an estimate of its steps: each about a nanosecond. */
export function spend(steps: number): void {
  if (spent !== undefined) spent += steps;
  checkLimit('work', spent ?? steps);
  spendOnTask(steps);
}

/** The work of a whole task, such as a table of many rolls, has passed its allowance. */
export class TaskTooLarge extends Error {}

let leftForTask = Infinity;

/** Runs `work` with a budget of steps, within that of any outer task. If its own runs out, returns `refuse()`. */
export function asTask<T>(allowance: number, work: () => T, refuse: () => T): T {
  const outer = leftForTask;
  if (outer <= allowance) return work();
  leftForTask = allowance;
  try {
    return work();
  } catch (error) {
    if (!(error instanceof TaskTooLarge)) throw error;
  } finally {
    leftForTask = outer - (allowance - Math.max(0, leftForTask));
  }
  return refuse();
}

/** Counts work that is no part of one expression's arithmetic. */
export function spendOnTask(steps: number): void {
  leftForTask -= steps;
  if (leftForTask < 0) throw new TaskTooLarge();
}
