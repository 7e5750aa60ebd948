import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Attributes } from '../../rules/query.js';
import { classesIn, type TextSymbol } from './symbol.js';

export const DIE_OPTIONS = ['sides', 'label', 'class'];

const USUAL_SIDES = [4, 6, 8, 10, 12, 20, 100];
/** A longer number could not be read inside a die. */
const MOST_SIDES = 1000;
/** These dice often have their highest face printed so. */
const ZEROS: Record<number, string> = { 10: '0', 100: '00' };

function readSides(typed: string): number {
  const sides = Number(/^d?(\d+)$/i.exec(typed.trim())?.[1]);
  if (sides >= 2 && sides <= MOST_SIDES) return sides;
  throw new Problem('bad-option', `a die cannot have "${typed}" sides`, {
    hint: `give a whole number from 2 to ${MOST_SIDES}, as in sides=20`,
  });
}

export function readDie(typed: string, options: Attributes, place: Place): TextSymbol {
  const [face, sides] = [typed.trim(), readSides(options.sides ?? '6')];
  const number = /^\d{1,4}$/.test(face) ? Number(face) : Number.NaN;
  if ((number >= 1 && number <= sides) || face === ZEROS[sides]) {
    const label = options.label?.trim();
    return { kind: 'die', face, sides, label, classes: classesIn(options.class), place };
  }
  const larger = options.sides === undefined && number > sides && USUAL_SIDES.find((one) => one >= number);
  throw new Problem('bad-directive', face ? `a d${sides} has no face "${face}"` : 'this die shows no face', {
    hint: `give a number from 1 to ${sides}${larger ? `, or add sides=${larger}` : ''}`,
  });
}
