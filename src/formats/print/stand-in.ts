// A draft shows a stand-in for each picture: a drawing of the same size, filled with a tiny bitmap.
// A PDF knows a bitmap only by its pixels, so each picture's has a shape of its own.
import type { PixelSize } from '../../render/pictures/pictures.js';

/** Should two pictures have the same shape, both are made for the larger use. */
export function shapeFor(address: string): PixelSize {
  const [across = 0, down = 0] = Buffer.from(address.slice('assets/'.length), 'hex');
  return { width: 2 + (across % 64), height: 2 + (down % 64) };
}

function blackBmp({ width, height }: PixelSize): Buffer {
  const HEADER = 26;
  const file = Buffer.alloc(HEADER + height * Math.ceil((3 * width) / 4) * 4);
  file.write('BM');
  for (const [at, value] of [
    [2, file.length],
    [10, HEADER],
    [14, 12],
    [18, width],
    [20, height],
    [22, 1],
    [24, 24],
  ])
    file.writeUInt16LE(value as number, at);
  return file;
}

export function standInFor(address: string, { width, height }: PixelSize): Buffer {
  const size = `width="${width}" height="${height}"`;
  const bitmap = `data:image/bmp;base64,${blackBmp(shapeFor(address)).toString('base64')}`;
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" id="${address}" ${size} viewBox="0 0 ${width} ${height}" preserveAspectRatio="none"><image ${size} preserveAspectRatio="none" href="${bitmap}"/></svg>`,
  );
}
