// Outcomes that look at the faces of the dice.
import type { Thrown } from '../../dice/evaluate/roll.js';
import { setSizes } from '../../dice/pools/sets.js';
import { inRange, type Range } from '../../dice/range.js';
import type { OutcomeSpec } from '../expressions/schema.js';

export type FaceTest = (thrown: Thrown, total: number) => boolean;

export function faceTest(spec: Exclude<OutcomeSpec, string>, read: (typed: string) => Range): FaceTest {
  const [face, count, matching, totals] = [spec.face, spec.count, spec.matching, spec.total].map((typed) =>
    typed === undefined ? undefined : read(typed),
  );
  return (thrown, total) => {
    const faces = spec.kept ? thrown.kept : thrown.dice;
    if (face && !inRange(faces.filter((shown) => inRange(shown, face)).length, count as Range)) return false;
    return (!matching || inRange(setSizes(faces)[0] ?? 0, matching)) && (!totals || inRange(total, totals));
  };
}
