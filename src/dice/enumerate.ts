import type { Draw, Driver } from './driver.js';
import { checkLimit, metered, spendOnTask } from './limits.js';
import { Tally, type Weighted } from './weighted.js';

interface Fork {
  odds: Weighted<unknown>;
  taken: number;
}

const STEPS_A_PLAY = 2_500;
const STEPS_A_DRAW = 500;
const MAX_REMEMBERED = 500;
const remembered = new Map<string, Weighted<unknown>>();

function oddsOf(draw: Draw<unknown>): Weighted<unknown> {
  const odds = remembered.get(draw.key) ?? metered(draw.odds);
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  remembered.set(draw.key, odds);
  return odds;
}

/** The exact odds of what `play` returns, by running it again down every branch. `play` must be pure. */
export function enumerate<T>(play: (driver: Driver) => T): Weighted<T> {
  const path: Fork[] = [];
  let depth = 0;
  const driver: Driver = <D>(draw: Draw<D>): D => {
    checkLimit('depth', depth + 1);
    const fork = path[depth] ?? { odds: oddsOf(draw), taken: 0 };
    path[depth++] = fork;
    return fork.odds.outcomes[fork.taken] as D;
  };

  const tally = new Tally<T>();
  for (let runs = 1; ; runs++) {
    checkLimit('branches', runs);
    depth = 0;
    const outcome = play(driver);
    spendOnTask(STEPS_A_PLAY + depth * STEPS_A_DRAW);
    let [weight, outOf] = [1n, 1n];
    for (const { odds, taken } of path) {
      weight *= odds.weights[taken] as bigint;
      outOf *= odds.total;
    }
    tally.add(outcome, weight, outOf);
    if (!advance(path)) return tally.odds;
  }
}

/** Moves to the next branch, as an odometer does. False when none is left. */
function advance(path: Fork[]): boolean {
  for (let fork = path.at(-1); fork; fork = path.at(-1)) {
    if (++fork.taken < fork.odds.outcomes.length) return true;
    path.pop();
  }
  return false;
}
