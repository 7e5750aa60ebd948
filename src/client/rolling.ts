import type { Driver } from '../dice/driver.js';
import { checkLimit } from '../dice/limits.js';
import { rollRandomly } from '../dice/random.js';
import type { Played } from '../dice/script.js';
import { writeDigits } from '../locale/numbers.js';
import { pageLanguage, part } from './page.js';

/** Rolls once at random. A reader can type any number, so the limit on dice is enforced here too. */
export function rollOnce<T>(play: (driver: Driver) => T): Played<T> {
  let dice = 0;
  return rollRandomly(play, () => {
    checkLimit('dice', ++dice);
    return Math.random();
  });
}

export const numberShown = (number: number): string =>
  writeDigits(String(number), pageLanguage()).replace('-', '−');

/** The dice, grouped as they were thrown. */
export function diceShown(throws: Played<unknown>['throws']): HTMLElement {
  const groups = throws.map((together) =>
    part('throw', ...together.flatMap(({ face, name }) => [part('face', name ?? numberShown(face)), ' '])),
  );
  return part('throws', ...groups);
}
