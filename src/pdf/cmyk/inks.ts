import { lch } from 'culori';
import type { Rgb } from './marks.js';

/** Cyan, magenta, yellow and black, each from 0 to 255. */
export type Cmyk = [number, number, number, number];

/** 240%, summed over the four inks. */
export const INK_LIMIT = 612;
/** Colours stop at 232%, since a JPEG's pixels stray a little. */
const AIM = 592;

/** The table has every fifth level of red, green and blue. */
const STEP = 5;
const SIDE = 255 / STEP + 1;
const [RED, GREEN, BLUE] = [4 * SIDE * SIDE, 4 * SIDE, 4];

/** Takes `excess` out of one pixel's cyan, magenta and yellow, which keeps their balance and the black. */
export function thin(inks: Uint8Array, at: number, excess: number): void {
  const coloured = colouredAt(inks, at);
  for (let ink = at; ink < at + 3; ink++)
    inks[ink] = (inks[ink] as number) * Math.max(0, 1 - excess / coloured);
}

const colouredAt = (inks: ArrayLike<number>, at: number): number =>
  (inks[at] as number) + (inks[at + 1] as number) + (inks[at + 2] as number);

export const totalAt = (inks: ArrayLike<number>, at: number): number =>
  colouredAt(inks, at) + (inks[at + 3] as number);

/** Whether solid black on top would pass the limit. */
export const isHeavyAt = (inks: ArrayLike<number>, at: number): boolean =>
  colouredAt(inks, at) + 255 > INK_LIMIT - 4;

/** Turns sRGB into inks. One table serves flat colours and pictures, so that they match where they meet. */
export class Inks {
  private constructor(private readonly table: Uint8Array) {}

  /** Gives nothing if the profile in `file` cannot make CMYK. */
  static async from(file: string): Promise<Inks | undefined> {
    const { default: sharp } = await import('sharp');
    const colours = new Uint8Array(3 * SIDE ** 3).map(
      (_, at) => (Math.floor(Math.floor(at / 3) / SIDE ** (2 - (at % 3))) % SIDE) * STEP,
    );
    const raw = { width: SIDE * SIDE, height: SIDE, channels: 3 } as const;
    const table = await sharp(colours, { raw })
      .withIccProfile(file)
      .raw()
      .toBuffer()
      .catch(() => undefined);
    // sharp passes over a profile that it cannot use.
    if (table?.length !== 4 * SIDE ** 3) return undefined;
    for (let at = 0; at < table.length; at += 4)
      if (totalAt(table, at) > AIM) thin(table, at, totalAt(table, at) - AIM);
    // White is bare paper.
    return new Inks(table.fill(0, table.length - 4));
  }

  of(colour: Rgb): Cmyk {
    return [...this.separate(colour)] as Cmyk;
  }

  /** Each pixel is a mean of four entries around it, so none has more ink than they have. */
  separate(rgb: ArrayLike<number>): Uint8Array {
    const { table } = this;
    const inks = new Uint8Array((rgb.length / 3) * 4);
    for (let from = 0, to = 0; from < rgb.length; from += 3) {
      const red = rgb[from] as number;
      const green = rgb[from + 1] as number;
      const blue = rgb[from + 2] as number;
      const r = red % STEP;
      const g = green % STEP;
      const b = blue % STEP;
      const most = Math.max(r, g, b);
      const least = Math.min(r, g, b);
      const middle = r + g + b - most - least;
      const first = ((red - r) * RED + (green - g) * GREEN + (blue - b) * BLUE) / STEP;
      const past = (r ? RED : 0) + (g ? GREEN : 0) + (b ? BLUE : 0);
      const second = most ? first + (r === most ? RED : g === most ? GREEN : BLUE) : first;
      const third = first + past - (least ? (b === least ? BLUE : g === least ? GREEN : RED) : 0);
      for (let ink = 0; ink < 4; ink++) {
        const sum =
          (STEP - most) * (table[first + ink] as number) +
          (most - middle) * (table[second + ink] as number) +
          (middle - least) * (table[third + ink] as number) +
          least * (table[first + past + ink] as number);
        inks[to++] = (sum + 2) / STEP;
      }
    }
    return inks;
  }
}

/** The black ink that stands for a colour, if it is near enough to black or grey. */
export function blackFor([red, green, blue]: Rgb): Cmyk | undefined {
  const { l: lightness, c: chroma } = lch({ mode: 'rgb', r: red / 255, g: green / 255, b: blue / 255 });
  if (lightness < 25 && chroma < 16) return [0, 0, 0, 255];
  // Solid black ink has a lightness of about 20.
  return lightness < 70 && chroma < 8 ? [0, 0, 0, Math.round((255 * (100 - lightness)) / 80)] : undefined;
}

export function isGrey(rgb: Uint8Array): boolean {
  for (let at = 0; at < rgb.length; at += 3)
    if (rgb[at] !== rgb[at + 1] || rgb[at] !== rgb[at + 2]) return false;
  return true;
}

/** Solid black ink is no darker than a grey of about 40. */
const DARKEST_GREY = 40;

export const BLACK_INK: Pick<Inks, 'separate'> = {
  separate(rgb) {
    const inks = new Uint8Array((rgb.length / 3) * 4);
    for (let pixel = 0; 3 * pixel < rgb.length; pixel++)
      inks[4 * pixel + 3] = Math.min(255, (255 * (255 - (rgb[3 * pixel] as number))) / (255 - DARKEST_GREY));
    return inks;
  },
};
