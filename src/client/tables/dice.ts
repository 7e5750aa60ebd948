import { digitsDie, facesOf } from '../../dice/die.js';
import type { Draw, Driver } from '../../dice/driver.js';
import { partsOfTerm } from '../../markdown/roll-tables/die.js';
import { rollOnce, type Throw } from '../rolling.js';

/** A table's dice are only ever a sum, such as 2d6+1 or 4d6kh3. The whole parser would be most of the page's code. */
function rollSum(die: string, driver: Driver): number {
  const terms = die.split(/(?=[+-])/).map((term) => {
    const parts = partsOfTerm(term);
    if (!parts) return [Number(term)];
    const { count: length, sides, kept, keepsLow } = parts;
    const faces =
      sides === 'F' ? [-1, 0, 1] : /^6{2,3}$/.test(sides) ? digitsDie(sides.length) : facesOf(Number(sides));
    const rolled = driver({ roll: (rollDie) => Array.from({ length }, () => rollDie(faces)) } as Draw<
      number[]
    >);
    return rolled.toSorted((a, b) => (keepsLow ? a - b : b - a)).slice(0, kept);
  });
  return terms.flat().reduce((sum, face) => sum + face, 0);
}

export const rollDice = (die: string): { result: number; throws: Throw[] } =>
  rollOnce((driver) => rollSum(die, driver));
