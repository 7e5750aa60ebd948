import { type PdfDict, PdfStream } from '@libpdf/core';
import { type Resolver, textOf } from '../read/objects.js';

/**
 * Some fonts draw ’ and the letter U+02BC alike, and Chromium then names the letter, which no search finds.
 * It calls a piece of a letter U+0000, which PDF/UA forbids. The page says what such pieces spell.
 */
export function fixLetters(fonts: Iterable<PdfDict>, resolve: Resolver): void {
  for (const font of fonts) {
    const map = font.get('ToUnicode', resolve);
    if (!(map instanceof PdfStream)) continue;
    const text = textOf(map);
    const fixed = text
      .replace(/^(<\w+>) <02BC>$/m, '$1 <2019>')
      .replace(/^(<\w+>) <(?:0000|FEFF)>$/gm, '$1 <FFFD>');
    if (fixed === text) continue;
    map.delete('Filter');
    map.setData(Buffer.from(fixed, 'latin1'));
  }
}
