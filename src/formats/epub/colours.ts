type Rgb = number[];

const NAMED: Record<string, string> = {
  blue: '#00f',
  brown: '#a52a2a',
  crimson: '#dc143c',
  darkblue: '#00008b',
  darkgreen: '#006400',
  darkred: '#8b0000',
  gold: '#ffd700',
  green: '#008000',
  maroon: '#800000',
  navy: '#000080',
  olive: '#808000',
  orange: '#ffa500',
  purple: '#800080',
  red: '#f00',
  teal: '#008080',
};
const GREY = [128, 128, 128];
/** Channels closer together than this make a grey. */
const MIN_CHROMA = 32;
/** Between these, text has a contrast of about 4.5 on white and 4 or more on black. */
const [DIMMEST, BRIGHTEST] = [0.16, 0.18];

function rgbOf(colour: string): Rgb | undefined {
  const typed = colour.trim().toLowerCase();
  const hex = /^#([\da-f]{3}|[\da-f]{6})$/.exec(NAMED[typed] ?? typed)?.[1];
  if (hex)
    return hex.match(hex.length === 3 ? /./g : /../g)?.map((part) => Number(`0x${part.padEnd(2, part)}`));
  return /^rgb\(\s*(\d+)[\s,]+(\d+)[\s,]+(\d+)\s*\)$/.exec(typed)?.slice(1).map(Number);
}

function luminance(rgb: Rgb): number {
  const [red = 0, green = 0, blue = 0] = rgb.map((channel) =>
    channel <= 10 ? channel / 3294.6 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The same hue in a tone that reads on a white page and on a black one. Greys are left to the reader. */
export function midTone(colour: string): string {
  let rgb = rgbOf(colour);
  if (!rgb || Math.max(...rgb) - Math.min(...rgb) < MIN_CHROMA) return 'inherit';
  while (luminance(rgb) < DIMMEST) rgb = rgb.map((channel) => Math.min(channel * 1.02 + 0.5, 255));
  while (luminance(rgb) > BRIGHTEST) rgb = rgb.map((channel) => channel * 0.98);
  return `rgb(${rgb.map(Math.round).join(', ')})`;
}

/** A colour thinned, so that the reader's own page shows through it. */
export const wash = (colour: string, opacity: number): string =>
  `rgba(${(rgbOf(midTone(colour)) ?? GREY).join(', ')}, ${opacity})`;
