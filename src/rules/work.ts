import { Problem } from '../diagnostics/problem.js';
import { asTask } from '../dice/limits.js';

/** Steps are estimated, not timed, so that every machine refuses the same things. Each is about a nanosecond. */
const MAX_STEPS = 5e9;

/** Runs the work of one whole table, claim or template, and refuses it once it passes the limit. */
export const limitWork = <T>(what: string, work: () => T): T =>
  asTask(MAX_STEPS, work, () => {
    throw new Problem(
      'limit',
      `this ${what} passes the limit of five billion steps, about five seconds of work`,
      {
        hint: 'use narrower ranges or fewer dice, or split it in several',
      },
    );
  });
