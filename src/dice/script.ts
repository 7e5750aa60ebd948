import type { Driver } from './driver.js';
import { DiceError } from './error.js';

/** What a mechanic returned, and the dice that it used, grouped as they were rolled together. */
export interface Played<T> {
  result: T;
  throws: { face: number; sides: number }[][];
}

/** Plays once, asking `nextFace` for each die. */
export function playWith<T>(
  play: (driver: Driver) => T,
  nextFace: (faces: readonly number[]) => number,
): Played<T> {
  const throws: Played<T>['throws'] = [];
  const result = play((draw) => {
    const together: Played<T>['throws'][number] = [];
    const drawn = draw.roll((faces) => {
      const face = nextFace(faces);
      together.push({ face, sides: faces.length });
      return face;
    });
    if (together.length > 0) throws.push(together);
    return drawn;
  });
  return { result, throws };
}

/** Plays with the dice of a worked example, all of which must be used. */
export function replay<T>(play: (driver: Driver) => T, rolled: readonly number[]): Played<T> {
  const hint = 'list in rolled="…" exactly the dice that the rules call for, in the order rolled';
  let used = 0;
  const played = playWith(play, (faces) => {
    const face = rolled[used++];
    if (face === undefined) {
      throw new DiceError(
        'wrong-dice',
        `too few dice: the rules roll more than the ${rolled.length} given`,
        hint,
      );
    }
    if (faces.includes(face)) return face;
    throw new DiceError(
      'wrong-dice',
      `die ${used} shows ${face}, which a d${faces.length} does not have`,
      hint,
    );
  });
  if (used === rolled.length) return played;
  throw new DiceError(
    'wrong-dice',
    `too many dice: ${rolled.length} are given, the rules roll ${used}`,
    hint,
  );
}
