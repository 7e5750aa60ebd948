// The browser writes a conic, repeating or fading gradient as a program, which pdf.js would draw in plain pink.
import { PdfBool, PdfDict, PdfName, PdfNumber, type PdfObject, PdfStream } from '@libpdf/core';
import { numbers, type Resolver, textOf, valuesOf } from '../../read/objects.js';
import { IDENTITY, type Matrix } from '../../read/page-content.js';
import { scaleOf } from '../boxes.js';
import { written } from '../draw.js';
import { calculator } from './calculator.js';

const PIXELS_A_POINT = 300 / 72;
/** Pixels on a side. A linear gradient needs only one row, so it can have more. */
const LONGEST = { linear: 6000, other: 1500 };

const made = new WeakMap<PdfDict, PdfStream>();

/** A pattern of one picture in place of such a gradient. Anything else is given back. */
export function drawable(object: PdfObject, resolve: Resolver): PdfObject {
  if (!(object instanceof PdfDict) || !object.has('PatternType')) return object;
  const shading = object.getDict('Shading', resolve);
  if (shading?.getNumber('ShadingType')?.value !== 1) return object;
  if (!made.has(object)) made.set(object, tileOf(object, shading, resolve));
  return made.get(object) as PdfStream;
}

function tileOf(pattern: PdfDict, shading: PdfDict, resolve: Resolver): PdfStream {
  const formula = shading.get('Function', resolve) as PdfStream;
  const [program, channels] = [textOf(formula), valuesOf(formula.getArray('Range')).length / 2];
  const [x0 = 0, x1 = 1, y0 = 0, y1 = 1] = valuesOf(shading.getArray('Domain'));
  // A margin keeps the next tile out of sight.
  const [left, bottom, across, up] = [
    x0 - (x1 - x0) / 50,
    y0 - (y1 - y0) / 50,
    (x1 - x0) * 1.04,
    (y1 - y0) * 1.04,
  ];
  const scale = scaleOf(pattern.has('Matrix') ? (valuesOf(pattern.getArray('Matrix')) as Matrix) : IDENTITY);
  const isLinear = /^\{\s*pop\b/.test(program);
  const pixelsIn = (length: number): number =>
    Math.min(Math.ceil(length * scale * PIXELS_A_POINT), isLinear ? LONGEST.linear : LONGEST.other);
  const [width, height] = [pixelsIn(across), isLinear ? 1 : pixelsIn(up)];

  const run = calculator(program);
  const pixels = new Uint8ClampedArray(width * height * channels);
  for (let row = 0, at = 0; row < height; row++)
    for (let column = 0; column < width; column++) {
      const stack = [left + (across * (column + 0.5)) / width, bottom + up * (1 - (row + 0.5) / height)];
      run(stack);
      for (let channel = stack.length - channels; channel < stack.length; channel++)
        pixels[at++] = 255 * (stack[channel] as number);
    }
  const picture = PdfStream.fromDict(
    {
      Subtype: PdfName.of('Image'),
      Width: PdfNumber.of(width),
      Height: PdfNumber.of(height),
      BitsPerComponent: PdfNumber.of(8),
      ColorSpace: PdfName.of(channels === 1 ? 'DeviceGray' : 'DeviceRGB'),
      Interpolate: PdfBool.of(true),
    },
    new Uint8Array(pixels.buffer),
  );
  const one = PdfNumber.of(1);
  return PdfStream.fromDict(
    {
      PatternType: one,
      PaintType: one,
      TilingType: one,
      BBox: numbers(left, bottom, left + across, bottom + up),
      XStep: PdfNumber.of(across),
      YStep: PdfNumber.of(up),
      Matrix: pattern.get('Matrix') ?? numbers(...IDENTITY),
      Resources: PdfDict.of({ XObject: PdfDict.of({ Tile: picture }) }),
    },
    Buffer.from(`${written(across, 0, 0, up, left, bottom)} cm /Tile Do`),
  );
}
