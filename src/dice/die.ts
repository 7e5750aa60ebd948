import { DiceError } from './error.js';
import { checkLimit } from './limits.js';
import { numbersIn } from './range.js';

/** A die: its number of sides, or the number on each face. */
export type Die = number | readonly number[];

const numbered = new Map<number, readonly number[]>();

export function facesOf(die: Die, column?: number): readonly number[] {
  const sides = typeof die === 'number' ? die : die?.length;
  if (!Number.isInteger(sides) || sides < 1) {
    throw new DiceError('dice-invalid', `a die cannot have ${sides} sides`, 'give it 1 side or more', column);
  }
  checkLimit('sides', sides, column);
  if (typeof die !== 'number') return die;
  const faces = numbered.get(sides) ?? numbersIn({ min: 1, max: sides });
  numbered.set(sides, faces);
  return faces;
}

export function checkCount(count: number, column?: number): void {
  if (!Number.isInteger(count) || count < 0) {
    const kind = count < 0 ? 'negative' : 'not a whole number';
    const hint = 'a count of dice is 0 or more; use max(…, 0) to stop it going below 0';
    throw new DiceError('dice-invalid', `cannot roll ${count} dice: the count is ${kind}`, hint, column);
  }
  checkLimit('dice', count, column);
}

/** The faces of a d66 or a d666. */
export const digitsDie = (digits: number): number[] =>
  digits === 0
    ? [0]
    : digitsDie(digits - 1).flatMap((tens) => [1, 2, 3, 4, 5, 6].map((unit) => tens * 10 + unit));
