import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { openPicture } from '../../../render/pictures/header.js';
import type { Printer } from '../../browser/printer.js';
import type { Box } from '../../read/page-content.js';

/** Three bytes to a pixel, from the top left. */
export interface Pixels {
  data: Uint8Array;
  width: number;
  height: number;
}

const HTML = '<!doctype html><title>Flattening</title>';

// As text, since a bundler would rewrite the import.
const DRAW = `async (width, height) => {
  const { getDocument } = await import('/pdfjs.js');
  const data = await (await fetch('/excerpt.pdf', { cache: 'no-store' })).arrayBuffer();
  const task = getDocument({ data, stopAtErrors: true });
  const page = await (await task.promise).getPage(1);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const canvasContext = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
  const viewport = page.getViewport({ scale: width / page.getViewport({ scale: 1 }).width });
  await page.render({ canvasContext, viewport, intent: 'print' }).promise;
  const png = canvas.toDataURL();
  canvas.width = 0;
  await task.destroy();
  return png.slice(png.indexOf(',') + 1);
}`;

let pdfjs: Buffer | undefined;

/** The smallest box of whole pixels that holds `box`. */
export function onPixels({ left, bottom, right, top }: Box, ppi: number): Box {
  const step = 72 / ppi;
  const [down, up] = [
    (at: number) => Math.floor(at / step) * step,
    (at: number) => Math.ceil(at / step) * step,
  ];
  return { left: down(left), bottom: down(bottom), right: up(right), top: up(top) };
}

export async function pixelsOf(picture: Uint8Array): Promise<Pixels> {
  const opened = (await openPicture(picture)).removeAlpha().toColourspace('srgb');
  const { data, info } = await opened.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Has pdf.js draw a PDF of one page, whose size is `box`, on white. */
export async function rasterise(printer: Printer, pdf: Uint8Array, box: Box, ppi: number): Promise<Pixels> {
  pdfjs ??= readFileSync(fileURLToPath(import.meta.resolve('unpdf/pdfjs')));
  const assets = new Map([
    ['pdfjs.js', { bytes: pdfjs, type: 'text/javascript' }],
    ['excerpt.pdf', { bytes: pdf, type: 'application/pdf' }],
  ]);
  const size = [box.right - box.left, box.top - box.bottom].map((side) => Math.round((side * ppi) / 72));
  const png = await printer.inTab({ html: HTML, assets }, (page) => page.evaluate(`(${DRAW})(${size})`));
  return pixelsOf(Buffer.from(png as string, 'base64'));
}
