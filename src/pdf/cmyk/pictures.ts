import { promisify } from 'node:util';
import { deflate, inflateSync } from 'node:zlib';
import { PdfName, PdfNumber, PdfStream } from '@libpdf/core';
import type { Sharp } from 'sharp';
import { numbers } from '../read/objects.js';
import { corners } from './boxes.js';
import { type Pixels, pixelsOf } from './flatten/rasterise.js';
import { INK_LIMIT, type Inks, isHeavyAt, thin, totalAt } from './inks.js';

export interface InkedPicture {
  stream: PdfStream;
  /** The corners of each cell, in a square of side 1, where solid black on top would pass the limit. */
  heavy: number[][];
}

const QUALITY = 93;
/** Another reader of a JPEG may differ by a level in each ink. */
const JPEG_LIMIT = INK_LIMIT - 4;
const TRIES = 4;
const BLOCK = 8;
const CELLS = 32;

export const isJpeg = (picture: PdfStream): boolean => picture.getName('Filter')?.value === 'DCTDecode';

/** The browser keeps a JPEG as it is, and deflates any other picture as RGB or grey. */
export async function readPicture(picture: PdfStream): Promise<Pixels> {
  if (isJpeg(picture)) return pixelsOf(picture.data);
  const [width = 0, height = 0] = ['Width', 'Height'].map((side) => picture.getNumber(side)?.value);
  const data = inflateSync(picture.data);
  if (data.length > width * height) return { data, width, height };
  return {
    data: new Uint8Array(3 * data.length).map((_, at) => data[Math.floor(at / 3)] as number),
    width,
    height,
  };
}

/** sharp takes four raw channels for RGB and alpha, so inks go to it as a TIFF. */
function tiffOf(inks: Uint8Array, width: number, height: number): Buffer {
  const header = Buffer.alloc(128);
  // Width, height, bits, CMYK, where the pixels are, channels, and the pixels' length.
  const tags = Object.entries({
    256: width,
    257: height,
    258: 8,
    262: 5,
    273: 128,
    277: 4,
    279: inks.length,
  });
  header.write('II*\0\x08', 'latin1');
  header.writeUInt16LE(tags.length, 8);
  for (const [index, [tag, value]] of tags.entries())
    for (const [word, content] of [Number(tag) + (4 << 16), 1, value].entries())
      header.writeUInt32LE(content, 10 + 12 * index + 4 * word);
  return Buffer.concat([header, inks]);
}

async function openInks(file: Buffer): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  return sharp(file, { limitInputPixels: false, ignoreIcc: true })
    .pipelineColourspace('cmyk')
    .toColourspace('cmyk');
}

/** A JPEG overshoots at edges. So it is read back, and made again with less ink in each block that has too much. */
async function jpegWithinLimit(
  exact: Uint8Array,
  { width, height }: Pixels,
): Promise<{ bytes: Buffer; shown: Uint8Array } | undefined> {
  const tiff = tiffOf(exact, width, height);
  const inks = tiff.subarray(-exact.length);
  for (let tries = 1; tries <= TRIES; tries++) {
    const bytes = await (await openInks(tiff))
      .jpeg({ quality: QUALITY, chromaSubsampling: '4:4:4' })
      .toBuffer();
    const shown = await (await openInks(bytes)).raw().toBuffer();
    const blocks = new Map<number, number>();
    for (let at = 0; at < shown.length; at += 4) {
      const excess = totalAt(shown, at) - JPEG_LIMIT;
      if (excess <= 0) continue;
      const [x, y] = [(at / 4) % width, Math.floor(at / 4 / width)];
      const corner = (y - (y % BLOCK)) * width + x - (x % BLOCK);
      blocks.set(corner, Math.max(excess, blocks.get(corner) ?? 0));
    }
    if (blocks.size === 0) return { bytes, shown };
    for (const [corner, excess] of blocks)
      for (let row = corner; row < Math.min(corner + BLOCK * width, width * height); row += width)
        for (let x = 0; x < Math.min(BLOCK, width - (corner % width)); x++)
          if (totalAt(inks, 4 * (row + x)) > INK_LIMIT * 0.8) thin(inks, 4 * (row + x), excess + 8 * tries);
  }
  return undefined;
}

export async function inkPicture(
  pixels: Pixels,
  inks: Pick<Inks, 'separate'>,
  isPhotograph: boolean,
): Promise<InkedPicture> {
  const exact = inks.separate(pixels.data);
  const jpeg = isPhotograph ? await jpegWithinLimit(exact, pixels) : undefined;
  const stream = PdfStream.fromDict(
    {
      Type: PdfName.of('XObject'),
      Subtype: PdfName.of('Image'),
      Width: PdfNumber.of(pixels.width),
      Height: PdfNumber.of(pixels.height),
      BitsPerComponent: PdfNumber.of(8),
      ColorSpace: PdfName.of('DeviceCMYK'),
      Filter: PdfName.of(jpeg ? 'DCTDecode' : 'FlateDecode'),
      // A CMYK JPEG is stored as a negative.
      ...(jpeg && { Decode: numbers(1, 0, 1, 0, 1, 0, 1, 0) }),
    },
    jpeg?.bytes ?? (await promisify(deflate)(exact, { level: 4, chunkSize: 2 ** 18 })),
  );
  return { stream, heavy: heavyCells(jpeg?.shown ?? exact, pixels) };
}

function heavyCells(inks: Uint8Array, { width, height }: Pixels): number[][] {
  const [across, down] = [Math.ceil(width / CELLS), Math.ceil(height / CELLS)];
  const isHeavy = (left: number, top: number): boolean => {
    for (let y = top; y < Math.min(top + down, height); y++)
      for (let x = left; x < Math.min(left + across, width); x++)
        if (isHeavyAt(inks, 4 * (y * width + x))) return true;
    return false;
  };
  const cells: number[][] = [];
  for (let y = 0; y < height; y += down)
    for (let x = 0; x < width; x += across)
      if (isHeavy(x, y))
        cells.push(corners([x / width, 1 - y / height, (x + across) / width, 1 - (y + down) / height]));
  return cells;
}
