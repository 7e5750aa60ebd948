import { setImmediate } from 'node:timers/promises';
import { PDF, PdfName, PdfStream } from '@libpdf/core';
import type { Size } from '../../book/measures.js';
import { numbers, resolverOf, setText, textOf } from '../read/objects.js';
import { type PageContent, PageReader } from '../read/page-content.js';
import { mendTags, type Obstacle } from '../tags/mend.js';
import { Artifacts } from './artifacts.js';
import { compact } from './compact.js';
import { fixLetters } from './letters.js';
import { withoutSoftHyphens } from './soft-hyphens.js';
import { renumberTagIds } from './stable-ids.js';

export interface Printed {
  pdf: PDF;
  bytes: Uint8Array;
  pages: PageContent[];
  /** What keeps it from meeting PDF/UA. */
  obstacles: Obstacle[];
}

const POINTS_A_PIXEL = 0.75;

/** The browser paints whole pixels, which may leave a white hairline at the paper's edge. This stretch is under 0.1%. */
const stretchFor = (length: number): number =>
  Math.max(1, Number((length / (Math.round(length / POINTS_A_PIXEL) * POINTS_A_PIXEL)).toFixed(5)));

/** Fixes the known flaws of what the browser printed, and reads each page's text. */
export async function fixPrinted(
  printed: Uint8Array,
  { width, height }: Size,
  toScale = true,
): Promise<Printed> {
  renumberTagIds(printed);
  const pdf = await PDF.load(printed);
  const resolve = resolverOf(pdf);
  const [reader, artifacts] = [new PageReader(resolve), new Artifacts(pdf)];
  const pages: PageContent[] = [];
  const found: Obstacle[] = [];
  for (const page of pdf.getPages()) {
    const stream = page.dict.get('Contents', resolve);
    if (!(stream instanceof PdfStream)) continue;
    // The browser rounds page sizes. It lays out from the top left corner, and a PDF measures from the bottom.
    const [across, down] = toScale ? [1, 1] : [stretchFor(width), stretchFor(height)];
    const shift = `${across} 0 0 ${down} 0 ${(height - page.height * down).toFixed(3)} cm\n`;
    page.dict.set('MediaBox', numbers(0, 0, width, height));
    const content = shift + withoutSoftHyphens(textOf(stream));
    pages.push(reader.read(content, page.dict));
    if (reader.metUnknownGlyph) found.push({ kind: 'glyph', page: pages.length });
    const { repeats } = artifacts;
    setText(stream, artifacts.mark(content, page.dict, page.ref));
    if (artifacts.repeats > repeats) found.push({ kind: 'mask', page: pages.length });
    page.dict.set('Tabs', PdfName.of('S'));
    // The browser's tabs wait for their next orders.
    await setImmediate();
  }
  fixLetters(reader.fonts.keys(), resolve);
  const { bytes, obstacles } = mendTags(
    compact(await pdf.save({ incremental: true })),
    pdf.getPages().map(({ ref }) => ref.objectNumber),
    reader.words,
  );
  return { pdf, bytes, pages, obstacles: [...obstacles, ...found] };
}
