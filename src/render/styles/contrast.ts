import { type Color, formatHex, interpolate, wcagContrast } from 'culori';
import { parseColour } from './colour.js';
import type { Palette } from './palette.js';

type Colours = Record<string, string | undefined>;

/** Below this ratio, even a heading is hard to read. */
const LEAST_CONTRAST = 2.2;
const GOOD_CONTRAST = 4.5;
const TINT_STRENGTH = 0.14;
const SHARES = [0.3, 0.45, 0.6, 0.75, 0.9, 1];

const colourOf = (palette: Colours, name: string): Color | undefined => parseColour(palette[name] ?? '');

function clash(palette: Colours, first: string, second: string): boolean {
  const [one, other] = [colourOf(palette, first), colourOf(palette, second)];
  return one !== undefined && other !== undefined && wcagContrast(one, other) < LEAST_CONTRAST;
}

/** The author's colours, with any of the theme's that could not be read beside them changed to suit. */
export function legibleColours(chosen: Colours, theme: Palette): Colours {
  const colours = Object.fromEntries(Object.entries(chosen).filter(([, colour]) => colour !== undefined));
  const clashes = (first: string, second: string): boolean =>
    chosen[first] === undefined && second in colours && clash({ ...theme, ...colours }, first, second);
  const page = colourOf({ ...theme, ...colours }, 'page');
  if (!page) return colours;
  const ink = wcagContrast(page, 'white') > wcagContrast(page, 'black') ? 'white' : 'black';
  for (const name of ['text', 'accent'].filter((one) => clashes(one, 'page'))) {
    const towardsInk = interpolate([colourOf(theme, name) as Color, ink], 'oklab');
    const least = name === 'text' ? 3 * GOOD_CONTRAST : GOOD_CONTRAST;
    colours[name] = formatHex(
      towardsInk(SHARES.find((share) => wcagContrast(towardsInk(share), page) >= least) ?? 1),
    );
    if (name === 'accent') colours['on-accent'] = formatHex(page);
  }
  if (clashes('tint', 'text')) colours.tint = formatHex(interpolate([page, ink])(TINT_STRENGTH));
  return colours;
}

/** The pairs of colours that are printed one on the other, and cannot be told apart. */
export const illegiblePairs = (palette: Colours): [string, string][] =>
  (
    [
      ['text', 'page'],
      ['text', 'tint'],
      ['accent', 'page'],
    ] as [string, string][]
  ).filter(([first, second]) => clash(palette, first, second));
