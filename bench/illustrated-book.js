import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { generateBook } from './generated-book.js';

const PHOTOGRAPHS = 30;
const [WIDTH, HEIGHT] = [3000, 4000];
/** The pictures fill the rest of about 60 pages. */
const PAGES_OF_TEXT = 50;
/** Pixels across and strength of each layer of detail: as in a photograph, finer detail is fainter. */
const LAYERS = [
  [6, 110],
  [30, 50],
  [150, 30],
  [750, 18],
];
const GRAIN = 22;

/** Bytes that a seed fixes. */
function noise(seed, length) {
  const words = new Int32Array(Math.ceil(length / 4));
  let state = Math.imul(seed, 0x9e3779b1);
  for (let at = 0; at < words.length; at++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    words[at] = state;
  }
  return new Int8Array(words.buffer, 0, length);
}

const enlarged = (pixels, width, wanted) =>
  sharp(pixels, { raw: { width, height: (width * HEIGHT) / WIDTH, channels: 3 } })
    .resize(wanted)
    .raw()
    .toBuffer();

async function photograph(number) {
  let [pixels, width] = [new Uint8ClampedArray(3 * 4 * 3).fill(128), 3];
  for (const [layer, [across, strength]] of [...LAYERS, [WIDTH, GRAIN]].entries()) {
    const larger = await enlarged(pixels, width, across);
    [pixels, width] = [new Uint8ClampedArray(larger.buffer, larger.byteOffset, larger.length), across];
    const detail = noise(number * 10 + layer, pixels.length);
    // Only broad shapes differ in colour. Fine detail is light and shade.
    const step = layer < 2 ? 1 : 0;
    for (let at = 0; at < pixels.length; at += 3)
      for (let channel = 0; channel < 3; channel++)
        pixels[at + channel] += (detail[at + channel * step] * strength) >> 7;
  }
  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } })
    .jpeg({ quality: 96 })
    .toBuffer();
}

/** Spreads 30 pictures through a book. `typed` gives the Markdown of each, by its number. */
function illustrate(folder, typed) {
  generateBook(folder, PAGES_OF_TEXT);
  const chapters = readdirSync(folder).filter((name) => name.endsWith('.md'));
  let number = 0;
  for (const [index, chapter] of chapters.sort().entries()) {
    const [file, last] = [path.join(folder, chapter), ((index + 1) * PHOTOGRAPHS) / chapters.length];
    const illustrated = readFileSync(file, 'utf8').replace(/^### /gm, (heading) =>
      number < last ? `${typed(++number)}\n\n${heading}` : heading,
    );
    writeFileSync(file, illustrated);
  }
}

/** About 60 pages with 30 different photographs of 3000 × 4000 pixels, of about 8 MB each. */
export async function generateIllustratedBook(folder) {
  illustrate(folder, (plate) => `![Plate ${plate}](plate-${plate}.jpg)`);
  for (let plate = 1; plate <= PHOTOGRAPHS; plate++)
    writeFileSync(path.join(folder, `plate-${plate}.jpg`), await photograph(plate));
  return folder;
}

const PLACES = ['.top', '.bottom .bleed', '.right', '.top .bleed', '.bottom'];

/** The drawing costs nothing to convert, and inline it is too low to be moved. So only the placing is measured. */
export function generateFloatsBook(folder, floats) {
  illustrate(folder, (plate) => `![Plate](band.svg)${floats ? `{${PLACES[plate % PLACES.length]}}` : ''}`);
  const size = 'width="900" height="400"';
  writeFileSync(
    path.join(folder, 'band.svg'),
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><rect ${size}/></svg>`,
  );
  return folder;
}
