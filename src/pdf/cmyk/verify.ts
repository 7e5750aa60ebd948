// Reads a finished file, and knows nothing of how it was made.
import { PDF, PdfArray, PdfDict, PdfName, PdfNumber, type PdfObject, PdfStream } from '@libpdf/core';
import { fontsNotEmbedded } from '../edit/press.js';
import { resolverOf, textOf, valuesOf } from '../read/objects.js';
import { IDENTITY } from '../read/page-content.js';
import { around, holds } from './boxes.js';
import { INK_LIMIT, totalAt } from './inks.js';
import { contentOf, numbersIn, OPERATION } from './operators.js';

const [RGB, TRANSPARENCY] = ['a colour that is not CMYK', 'transparency'];

function faultOfEntry(key: string, value: PdfObject | undefined): string | undefined {
  const name = value instanceof PdfName ? value.value : undefined;
  if (key === 'SMask' && name !== 'None') return TRANSPARENCY;
  if (key === 'BM' && name !== 'Normal') return TRANSPARENCY;
  if (key === 'S' && name === 'Transparency') return TRANSPARENCY;
  if (/^ca$/i.test(key) && value instanceof PdfNumber && value.value < 1) return TRANSPARENCY;
  if (key === 'ColorSpace' && name !== 'DeviceCMYK' && name !== 'DeviceGray') return RGB;
  return key === 'Annots' ? 'a link or a field' : undefined;
}

/** Each thing that PDF/X-1a or the ink limit forbids, with the pages that it is found on. */
export async function faultsIn(file: Uint8Array): Promise<Map<string, number[]>> {
  const pdf = await PDF.load(file);
  const resolve = resolverOf(pdf);
  const faults = new Map<string, number[]>();
  const seen = new Set<PdfObject>();
  const add = (fault: string | undefined, page: number): void => {
    if (fault && !faults.get(fault)?.includes(page)) faults.set(fault, [...(faults.get(fault) ?? []), page]);
  };
  const read = (content: string, page: number): void => {
    for (const [, operands = '', operator = ''] of content.matchAll(OPERATION)) {
      if (operator === 'rg' || operator === 'RG' || operands.includes('/DeviceRGB')) add(RGB, page);
      if ((operator === 'k' || operator === 'K') && totalAt(numbersIn(operands), 0) * 255 > INK_LIMIT + 0.01)
        add('more than 240% ink', page);
    }
  };
  const search = (given: PdfObject, page: number, isGlyph = false): void => {
    const object = given.type === 'ref' ? resolve(given) : given;
    if (!object || seen.has(object)) return;
    seen.add(object);
    if (object instanceof PdfArray) for (const item of object) search(item, page);
    if (object instanceof PdfStream && (isGlyph || object.has('BBox'))) read(textOf(object), page);
    if (!(object instanceof PdfDict)) return;
    for (const [{ value: key }, value] of object) {
      add(faultOfEntry(key, object.get(key, resolve)), page);
      if (key !== 'Parent' && key !== 'Annots') search(value, page, isGlyph || key === 'CharProcs');
    }
  };
  for (const [index, { dict }] of pdf.getPages().entries()) {
    read(contentOf(dict, resolve), index + 1);
    search(dict, index + 1);
    const boxOf = (name: string) => around(valuesOf(dict.getArray(name, resolve)), IDENTITY);
    const bleed = boxOf(dict.has('BleedBox') ? 'BleedBox' : 'MediaBox');
    if (!dict.has('TrimBox') || !holds(bleed, boxOf('TrimBox')) || !holds(boxOf('MediaBox'), bleed))
      add('a trim box that is missing or off the page', index + 1);
  }
  for (const [font, page] of fontsNotEmbedded(pdf)) add(`the font ${font}, which is not embedded,`, page);
  return faults;
}
