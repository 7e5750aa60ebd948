import type { Element } from 'hast';
import { s } from 'hastscript';
import { drawNumber, type Room } from './digits.js';

export const DIE_SIZE = 100;
const MIDDLE = DIE_SIZE / 2;

interface Shape extends Room {
  outline: string;
}

const SQUARE = 'M25 11H75Q89 11 89 25V75Q89 89 75 89H25Q11 89 11 75V25Q11 11 25 11Z';
const KITE: Shape = { outline: 'M50 3L97 44V62L50 97L3 62V44Z', y: 52, width: 46, height: 36 };
const ROUND: Shape = { outline: 'M5 50A45 45 0 1 0 95 50A45 45 0 1 0 5 50Z', y: 50, width: 56, height: 42 };

/** Outlines alone: at the size of text, facets would run into the number. */
const SHAPES: Record<number, Shape> = {
  4: { outline: 'M50 4L97 88H3Z', y: 59, width: 24, height: 34 },
  8: { outline: 'M50 3L95 50L50 97L5 50Z', y: 50, width: 30, height: 40 },
  10: KITE,
  12: { outline: 'M50 4L97 38L79 93H21L3 38Z', y: 55, width: 46, height: 39 },
  20: { outline: 'M50 3L92 26V74L50 97L8 74V26Z', y: 50, width: 52, height: 40 },
  100: { ...KITE, y: 53, width: 58, height: 32 },
};

/** The cells of a grid of nine that hold each face's pips. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const pip = (cell: number): Element =>
  s('circle', { cx: 30 + 20 * (cell % 3), cy: 30 + 20 * Math.floor(cell / 3), r: 7.5 });

/** A die with no usual shape is a disc with its number. */
export function drawDie(face: string, sides: number): Element {
  const pen = { fill: 'none', stroke: 'currentColor', strokeLineJoin: 'round', strokeLineCap: 'round' };
  const outlined = (d: string, shown: Element): Element =>
    s('g', pen, [s('path', { d, strokeWidth: 5.5 }), shown]);
  if (sides === 6)
    return outlined(
      SQUARE,
      s('g', { fill: 'currentColor', stroke: 'none' }, PIPS[Number(face) - 1]?.map(pip)),
    );
  const shape = SHAPES[sides] ?? ROUND;
  return outlined(shape.outline, drawNumber(face, MIDDLE, shape));
}
