// Real picture files, made by sharp.
import sharp from 'sharp';

const drawn = (width, height, shapes) =>
  sharp(
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 100 100" preserveAspectRatio="none">${shapes}</svg>`,
    ),
  );

/** Shading and grain, as a camera gives: red in its top left quarter, and blue elsewhere. */
export function photograph(width, height, { cutOut = false } = {}) {
  const channels = cutOut ? 4 : 3;
  const pixels = Buffer.alloc(width * height * channels);
  let state = 1;
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++, at += channels) {
      state = (state * 48_271) % 2_147_483_647;
      const grain = (state % 25) + 10 * Math.sin(x / 9) * Math.cos(y / 7);
      const isRed = x < width / 2 && y < height / 2;
      pixels[at] = (isRed ? 190 : 50) + grain;
      pixels[at + 1] = 60 + grain;
      pixels[at + 2] = (isRed ? 50 : 170) + grain;
      // The foot of a cut-out is clear.
      if (cutOut) pixels[at + 3] = y < height * 0.6 ? 255 : 0;
    }
  return sharp(pixels, { raw: { width, height, channels } });
}

/** Black lines on white, like a dungeon's map. */
export function lineArt(width, height) {
  const rings = [10, 20, 30, 40].map((r) => `<circle cx="50" cy="50" r="${r}"/>`).join('');
  const grid = [10, 30, 50, 70, 90].map((at) => `<path d="M${at} 0V100M0 ${at}H100"/>`).join('');
  const paper = '<rect width="100" height="100" fill="#fff"/>';
  return drawn(width, height, `${paper}<g fill="none" stroke="#000" stroke-width=".4">${rings}${grid}</g>`);
}

/** Red, green, blue and alpha at a share of the way across and down, as the numbers are stored. */
export async function colourAt(bytes, across, down) {
  const { data, info } = await sharp(bytes, { ignoreIcc: true })
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = 4 * (Math.floor(down * info.height) * info.width + Math.floor(across * info.width));
  return [...data.subarray(at, at + 4)];
}

export async function hueAt(bytes, across, down) {
  const [red, , blue, alpha] = await colourAt(bytes, across, down);
  return alpha === 0 ? 'clear' : red > blue + 60 ? 'red' : blue > red + 60 ? 'blue' : 'neither';
}

/** A whole file by its marks and lengths, whose pixels cannot be read. */
export const damagedWebp = async () => (await photograph(300, 200).webp().toBuffer()).fill(0xff, 30);
