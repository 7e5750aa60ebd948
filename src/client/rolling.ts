import type { Driver } from '../dice/driver.js';
import { checkLimit } from '../dice/limits.js';
import { writeDigits } from '../locale/numbers.js';
import { pageLanguage, part } from './page.js';

/** Dice or cards that were thrown together. */
export interface Throw {
  /** What they were thrown for, if the rules say. */
  name?: string;
  /** How many draws came before, counting those of no dice. */
  position: number;
  /** Their number of sides, if they are ordinary dice. */
  sides?: number;
  isCards: boolean;
  faces: (number | string)[];
}

/** Rolls once at random. A reader can type any number, so the limit on dice is enforced here too. */
export function rollOnce<T>(play: (driver: Driver) => T): { result: T; throws: Throw[] } {
  const throws: Throw[] = [];
  let dice = 0;
  const result = play((draw) => {
    const thrown: Throw = { name: draw.name, position: throws.length, isCards: false, faces: [] };
    throws.push(thrown);
    return draw.roll((faces, names) => {
      checkLimit('dice', ++dice);
      const face = faces[Math.floor(Math.random() * faces.length)] as number;
      const isOrdinary = !names && faces.every((one, index) => one === index + 1);
      const isAlike = thrown.faces.length === 0 || thrown.sides === faces.length;
      thrown.sides = isOrdinary && isAlike ? faces.length : undefined;
      thrown.isCards = names !== undefined;
      thrown.faces.push(names?.[face] ?? face);
      return face;
    });
  });
  return { result, throws: throws.filter(({ faces }) => faces.length > 0) };
}

export const numberShown = (number: number): string =>
  writeDigits(String(number), pageLanguage()).replace('-', '−');

export const facesShown = (faces: Throw['faces']): HTMLElement =>
  part(
    'throw',
    ...faces.flatMap((face) => [part('face', typeof face === 'string' ? face : numberShown(face)), ' ']),
  );
