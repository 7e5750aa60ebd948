// Turns marks back into operators.
import type { Glyph, State, Text } from './marks.js';

/** A PDF has no exponents. */
export const written = (...values: number[]): string =>
  values.map((value) => value.toFixed(8).replace(/\.?0+$/, '')).join(' ');

export const penOf = ({ pen }: State): string =>
  Object.entries(pen)
    .map(([operator, operands]) => `${operands} ${operator}\n`)
    .join('');

/** Shows the glyphs for which `paintOf` gives the operators of a colour. */
export function drawText(text: Text, paintOf: (glyph: Glyph) => string | undefined): string {
  let drawing = `BT\n${text.font} ${written(text.size)} Tf\n${text.mode} Tr\n${written(...text.textMatrix)} Tm\n`;
  let [x, y, lastPaint, unbroken] = [0, 0, '', false];
  let span: Glyph['span'];
  for (const glyph of text.glyphs) {
    const paint = paintOf(glyph);
    if (paint !== undefined) {
      if (glyph.span !== span)
        drawing += (span ? 'EMC\n' : '') + (glyph.span ? `${glyph.span.opening.trim()}\n` : '');
      if (paint !== lastPaint) drawing += paint;
      if (!(glyph.follows && unbroken)) {
        drawing += `${written(glyph.x - x, glyph.y - y)} Td `;
        [x, y] = [glyph.x, glyph.y];
      }
      drawing += `<${glyph.code}> Tj\n`;
      [span, lastPaint] = [glyph.span, paint];
    }
    unbroken = paint !== undefined;
  }
  return `${drawing}${span ? 'EMC\n' : ''}ET\n`;
}
