import type { Element } from 'hast';
import { s } from 'hastscript';

/** Pen strokes in a box of 10 by 20. Unlike type, they fit a die alike in every theme and e-reader. */
const DIGITS = [
  'M5 0C1 0 0 4.5 0 10S1 20 5 20S10 15.5 10 10S9 0 5 0Z',
  'M1.5 4L6.5 0V20',
  'M.3 3.5C1.5-1.5 9.6-1.2 9.6 5C9.6 10 3 14 0 20H10',
  'M.6 2.2C3-1.5 9.3-.5 9.3 4.6C9.3 8 6.5 9.4 4 9.4C7 9.4 10 10.8 10 14.6C10 20.6 2.5 21.5 0 17.5',
  'M8 20V0L-.5 14H10.5',
  'M9.2 0H1.6L.8 9C4.5 6.5 10 8 10 13.7C10 20.5 2.7 21.5 0 17.7',
  'M8.7 .8C3-1.8 0 3.5 0 11.5C0 17 1.7 20 5.2 20S10 17 10 13.8C10 7 2 6.3 0 12',
  'M0 0H10C6 6 4 12 3.5 20',
  'M5 9.3C-1 8-.7 0 5 0S11 8 5 9.3C-1.8 10.7-1.5 20 5 20S11.8 10.7 5 9.3Z',
  'M1.3 19.2C7 21.8 10 16.5 10 8.5C10 3 8.3 0 4.8 0S0 3 0 6.2C0 13 8 13.7 10 8',
];
const [WIDTH, HEIGHT, GAP, PEN] = [10, 20, 5.5, 3.3];

/** Where a number may go: the height of its middle, and the most room that it may take. */
export interface Room {
  y: number;
  width: number;
  height: number;
}

/** A number centred on `x`. A long one is condensed before it is made smaller. */
export function drawNumber(digits: string, x: number, room: Room): Element {
  const width = digits.length * (WIDTH + GAP) - GAP;
  const across = Math.min(room.height / HEIGHT, room.width / width);
  const down = Math.min(room.height / HEIGHT, across * 1.25);
  const matrix = [across, 0, 0, down, x - (across * width) / 2, room.y - (down * HEIGHT) / 2];
  return s(
    'g',
    { transform: `matrix(${matrix.map((part) => +part.toFixed(2)).join(' ')})`, strokeWidth: PEN },
    [...digits].map((digit, index) =>
      s('path', { d: DIGITS[Number(digit)], transform: `translate(${index * (WIDTH + GAP)})` }),
    ),
  );
}
