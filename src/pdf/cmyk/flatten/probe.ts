// Text that is translucent, or under something, stays text, in the colour that each letter is seen to have.
// To see it, the page is drawn with and without three dots of the text's paint in place of each letter.
import { type Box, NOWHERE, times } from '../../read/page-content.js';
import { grown, holds, placed, scaleOf, union } from '../boxes.js';
import { written } from '../draw.js';
import type { Glyph, Mark, Rgb, Text } from '../marks.js';
import type { Excerpt } from './excerpt.js';
import { onPixels, type Pixels } from './rasterise.js';

const PPI = 300;
/** Half a dot's side, in points: enough to fill a pixel, but not to reach the dot of the letter's shadow. */
const DOT = 0.36;
/** Shares of a letter's width and size. They lie on a slant, so that no rule hides them all. */
const SPOTS = [
  [0.5, 0.3],
  [0.25, 0.05],
  [0.75, 0.55],
] as const;

const spotsOf = ({ x, y, width }: Glyph, { size }: Text): [number, number][] =>
  SPOTS.map(([across, up]) => [x + across * width, y + up * size]);

function dots(text: Text): string {
  const half = DOT / scaleOf(times(text.textMatrix, text.state.matrix));
  const squares = text.glyphs
    .flatMap((glyph) => spotsOf(glyph, text))
    .map(([x, y]) => `${written(x - half, y - half, 2 * half, 2 * half)} re\n`);
  return `${written(...text.textMatrix)} cm\n${squares.join('')}f`;
}

const distance = (a: Rgb, b: Rgb): number =>
  Math.max(...a.map((value, at) => Math.abs(value - (b[at] as number))));

/** The colour of each glyph of `texts` that can be seen. */
export async function probe(
  texts: Set<Text>,
  marks: Mark[],
  draw: (excerpt: Excerpt, ppi: number) => Promise<Pixels>,
): Promise<Map<Glyph, Rgb>> {
  const seen = new Map<Glyph, Rgb>();
  if (texts.size === 0) return seen;
  const box = onPixels(
    grown(
      [...texts].reduce((all: Box, text) => union(all, text.box), NOWHERE),
      1,
    ),
    PPI,
  );
  const bare = await draw({ marks, box }, PPI);
  const dotted = await draw({ marks, box, standIn: (text) => (texts.has(text) ? dots(text) : '') }, PPI);
  const colourAt = ({ data, width }: Pixels, x: number, y: number): Rgb => {
    const at = 3 * (Math.floor(((box.top - y) * PPI) / 72) * width + Math.floor(((x - box.left) * PPI) / 72));
    return [...data.subarray(at, at + 3)] as Rgb;
  };
  for (const text of texts) {
    const [matrix, { fill }] = [times(text.textMatrix, text.state.matrix), text.state];
    for (const glyph of text.glyphs) {
      let clearest = 0;
      for (const spot of spotsOf(glyph, text)) {
        const [x, y] = placed(...spot, matrix);
        if (!holds(text.box, { left: x, right: x, bottom: y, top: y })) continue;
        const colour = colourAt(dotted, x, y);
        const contrast = distance(colour, colourAt(bare, x, y));
        if (contrast <= clearest) continue;
        clearest = contrast;
        seen.set(glyph, typeof fill !== 'string' && distance(colour, fill) < 3 ? fill : colour);
      }
    }
  }
  return seen;
}
