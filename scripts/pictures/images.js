// Turns pages into pictures, and crops and arranges them. Each picture is a PNG in a buffer.
import { execFileSync } from 'node:child_process';
import sharp from 'sharp';

const GAP = 16;
const DESK = '#c9c7c2';
const MOST_BYTES = 120_000;

const sizeOf = (picture) => sharp(picture).metadata();

/** A page, drawn large and then reduced, since Poppler thickens fine lines. */
export function pageOf(pdf, page, width) {
  const size = ['-scale-to-x', width * 3, '-scale-to-y', -1];
  const large = execFileSync('pdftoppm', ['-png', ...size, '-f', page, '-l', page, pdf], { maxBuffer: 1e8 });
  return sharp(large).resize(width).toBuffer();
}

/** Keeps a part of a picture. Each edge is a share of its width or height. */
export async function crop(picture, { left = 0, top = 0, right = 1, bottom = 1 }) {
  const { width, height } = await sizeOf(await picture);
  const [x, y] = [Math.round(left * width), Math.round(top * height)];
  return sharp(await picture)
    .extract({
      left: x,
      top: y,
      width: Math.round(right * width) - x,
      height: Math.round(bottom * height) - y,
    })
    .toBuffer();
}

/** Replaces the white around a picture with an even margin. */
export async function trim(picture, margin = 32) {
  const ink = await sharp(await picture)
    .trim({ background: 'white', threshold: 6 })
    .toBuffer();
  return sharp(ink)
    .extend({ top: margin, bottom: margin, left: margin, right: margin, background: 'white' })
    .toBuffer();
}

async function arrange(pictures, across, gap, background) {
  const inputs = await Promise.all(pictures);
  const sizes = await Promise.all(inputs.map(sizeOf));
  const [along, other] = across ? ['width', 'height'] : ['height', 'width'];
  let end = -gap;
  const layers = inputs.map((input, index) => {
    const start = end + gap;
    end = start + sizes[index][along];
    return across ? { input, left: start, top: 0 } : { input, left: 0, top: start };
  });
  const size = { [along]: end, [other]: Math.max(...sizes.map((one) => one[other])) };
  return sharp({ create: { ...size, channels: 3, background } })
    .composite(layers)
    .png()
    .toBuffer();
}

export const row = (pictures) => arrange(pictures, true, GAP, DESK);
export const column = (pictures) => arrange(pictures, false, GAP, DESK);

/** Two facing pages, from the number of the left one. */
export const spread = (pdf, left, width) =>
  arrange([pageOf(pdf, left, width), pageOf(pdf, left + 1, width)], true, 1, DESK);

/** Puts a border round a picture, so that white paper shows on a white screen, and compresses it. */
export async function toWebp(picture) {
  const edge = GAP / 2;
  const framed = sharp(picture).extend({
    top: edge,
    bottom: edge,
    left: edge,
    right: edge,
    background: DESK,
  });
  for (let quality = 90; quality >= 40; quality -= 5) {
    const webp = await framed.clone().webp({ quality, effort: 6, smartSubsample: true }).toBuffer();
    if (webp.length <= MOST_BYTES) return webp;
  }
  throw new Error(`The picture does not fit in ${MOST_BYTES} bytes. Make it smaller.`);
}
