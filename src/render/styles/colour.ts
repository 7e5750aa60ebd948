import { type Color, colorsNamed, parse } from 'culori';

/** A colour as CSS reads it. The library alone would also take `fade` and `100` for hexadecimal ones. */
export function parseColour(typed: string): Color | undefined {
  const text = typed.trim().toLowerCase();
  return /[#(]/.test(text) || Object.hasOwn(colorsNamed, text) ? parse(text) : undefined;
}
