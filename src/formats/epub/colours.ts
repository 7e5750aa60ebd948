import { clampRgb, formatRgb, type Rgb, rgb, wcagLuminance } from 'culori';
import { parseColour } from '../../render/styles/colour.js';

const GREY: Rgb = { mode: 'rgb', r: 0.5, g: 0.5, b: 0.5 };
/** Channels closer together than this make a grey. */
const MIN_CHROMA = 32 / 255;
/** Between these, text has a contrast of about 4.5 on white and 4 or more on black. */
const [DIMMEST, BRIGHTEST] = [0.16, 0.18];

function midToneOf(typed: string): Rgb | undefined {
  const { r, g, b } = clampRgb(rgb(parseColour(typed)) ?? GREY);
  if (Math.max(r, g, b) - Math.min(r, g, b) < MIN_CHROMA) return undefined;
  const tone: Rgb = { mode: 'rgb', r, g, b };
  const change = (step: (channel: number) => number): void => {
    for (const channel of ['r', 'g', 'b'] as const) tone[channel] = step(tone[channel]);
  };
  while (wcagLuminance(tone) < DIMMEST) change((channel) => Math.min(channel * 1.02 + 0.5 / 255, 1));
  while (wcagLuminance(tone) > BRIGHTEST) change((channel) => channel * 0.98);
  return tone;
}

/** The same hue in a tone that reads on a white page and on a black one. Greys are left to the reader. */
export const midTone = (colour: string): string => formatRgb(midToneOf(colour)) ?? 'inherit';

/** A colour thinned, so that the reader's own page shows through it. */
export const wash = (colour: string, alpha: number): string =>
  formatRgb({ ...(midToneOf(colour) ?? GREY), alpha });
