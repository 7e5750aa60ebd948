// What Lulu asks of a paperback. Lengths are in points.
const INCH = 72;

export const BLEED = 0.125 * INCH;
export const SAFETY = 0.5 * INCH;
export const MIN_PPI = 300;
export const MIN_GLUED_PAGES = 32;

/** 444 pages, or 222 leaves, make an inch. */
const USUAL_THICKNESS = INCH / 222;
const COVER_ALLOWANCE = 0.06 * INCH;

const GUTTERS = [
  { pages: 150, inches: 0.2 },
  { pages: 400, inches: 0.5 },
  { pages: 600, inches: 0.625 },
];

/** The room beyond the safety margin that the binding swallows. */
export const gutterFor = (pages: number): number =>
  (GUTTERS.find((bracket) => pages <= bracket.pages)?.inches ?? 0.75) * INCH;

export const spineFor = (pages: number, thickness = USUAL_THICKNESS): number =>
  (pages / 2) * thickness + COVER_ALLOWANCE;

/** A thinner spine than that of 80 pages may shift too far in binding to carry text. */
export const takesLettering = (spine: number): boolean => spine > spineFor(80);
