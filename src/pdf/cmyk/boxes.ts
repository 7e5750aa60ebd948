import { type Box, type Matrix, NOWHERE } from '../read/page-content.js';

export const placed = (x: number, y: number, m: Matrix): [number, number] => [
  x * m[0] + y * m[2] + m[4],
  x * m[1] + y * m[3] + m[5],
];

/** Around some points, given as x, y, x, y… */
export function around(points: number[], matrix: Matrix): Box {
  const box = { ...NOWHERE };
  for (let at = 0; at < points.length; at += 2) {
    const [x, y] = placed(points[at] as number, points[at + 1] as number, matrix);
    [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
    [box.bottom, box.top] = [Math.min(box.bottom, y), Math.max(box.top, y)];
  }
  return box;
}

export const corners = ([x0 = 0, y0 = 0, x1 = 0, y1 = 0]: number[]): number[] => [
  x0,
  y0,
  x1,
  y0,
  x1,
  y1,
  x0,
  y1,
];

export const union = (a: Box, b: Box): Box => ({
  left: Math.min(a.left, b.left),
  bottom: Math.min(a.bottom, b.bottom),
  right: Math.max(a.right, b.right),
  top: Math.max(a.top, b.top),
});

export const overlaps = (a: Box, b: Box): boolean =>
  Math.max(a.left, b.left) < Math.min(a.right, b.right) &&
  Math.max(a.bottom, b.bottom) < Math.min(a.top, b.top);

export const shared = (a: Box, b: Box): Box =>
  overlaps(a, b)
    ? {
        left: Math.max(a.left, b.left),
        bottom: Math.max(a.bottom, b.bottom),
        right: Math.min(a.right, b.right),
        top: Math.min(a.top, b.top),
      }
    : NOWHERE;

export const holds = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left &&
  outer.right >= inner.right &&
  outer.bottom <= inner.bottom &&
  outer.top >= inner.top;

export const grown = ({ left, bottom, right, top }: Box, by: number): Box => ({
  left: left - by,
  bottom: bottom - by,
  right: right + by,
  top: top + by,
});

export const areaOf = ({ left, bottom, right, top }: Box): number =>
  Math.max(0, right - left) * Math.max(0, top - bottom);

/** How many times longer a matrix makes things. */
export const scaleOf = ([a, b, c, d]: Matrix): number => Math.sqrt(Math.abs(a * d - b * c));
