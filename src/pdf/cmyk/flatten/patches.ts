// A patch is an opaque picture of one area, as it looks without text once its transparent marks are drawn.
// What is drawn later, or elsewhere, stays as it is.
import type { Box } from '../../read/page-content.js';
import { areaOf, grown, overlaps, union } from '../boxes.js';
import { isLettering, type Mark } from '../marks.js';
import { onPixels } from './rasterise.js';

export interface Patch {
  box: Box;
  ppi: number;
  /** The index of the last mark that it shows. */
  last: number;
}

const SQUARE_INCH = 72 * 72;
/** A patch up to this size has finer pixels, since it is likely to be an icon or an ornament. */
const SMALL = 6 * SQUARE_INCH;
/** Each patch redraws all that is under it, so a drawing with a great many is better as one. */
const MOST_PATCHES = 16;

export function planPatches(marks: Mark[]): Patch[] {
  let areas: Omit<Patch, 'ppi'>[] = [];
  for (const [index, mark] of marks.entries()) {
    if (mark.isPlain || isLettering(mark) || areaOf(mark.box) === 0) continue;
    const previous = areas.at(-1);
    const both = previous ? union(previous.box, mark.box) : mark.box;
    const adjoins =
      previous?.last === index - 1 && areaOf(both) < 1.2 * (areaOf(previous.box) + areaOf(mark.box));
    if (previous && (adjoins || areaOf(both) < SMALL)) Object.assign(previous, { box: both, last: index });
    else areas.push({ box: mark.box, last: index });
  }
  if (areas.length > MOST_PATCHES)
    areas = [areas.reduce((a, b) => ({ box: union(a.box, b.box), last: b.last }))];
  return areas.map(({ box, last }) => {
    const ppi = areaOf(box) < SMALL ? 600 : 300;
    return { box: onPixels(grown(box, 0.25), ppi), ppi, last };
  });
}

/** Text waits for the last patch that would hide it. Gives the index of the mark that it then follows. */
export const turnOf = (box: Box, index: number, patches: Patch[]): number =>
  patches.reduce((turn, patch) => (overlaps(patch.box, box) ? Math.max(turn, patch.last) : turn), index);
