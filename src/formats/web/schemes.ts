// A book's styles are written for paper. Each colour in them gets a twin of opposite lightness for the other
// scheme, so that whatever could be read on whatever else still can.
import { DARK_NAMES, LIGHT_NAMES } from './colour-names.js';

/** The scheme that a book's own colours belong to. */
export type Scheme = 'light' | 'dark';

const LITERAL = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"|'[^'\\]*(?:\\[^][^'\\]*)*'`;
/** A selector or a declaration, and the sign that ends it. */
const STATEMENT = new RegExp(`((?:${LITERAL}|[^;{}"']+)*)([;{}]|$|["'])`, 'g');
const PAINTS =
  /^\s*(--(?!font)[\w-]+|color|fill|stroke|(?:background|border|outline|column-rule|text-decoration)[\w-]*)\s*:/i;
const COLOUR = new RegExp(
  String.raw`${LITERAL}|url\([^)]*\)|(#[\da-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\([^()]*\)|(?<![\w-])(?:${[...DARK_NAMES, ...LIGHT_NAMES].join('|')})(?![\w(-]))`,
  'gi',
);

/** In CIE lightness, which follows contrast: white becomes a soft black, and black a soft white. */
const OPPOSITE = '107 - 0.97 * l';

/** A pale tint keeps less of its colour, which would turn muddy in the dark. */
const ANY = `min(92, ${OPPOSITE}) min(c * clamp(0.4, 2 - l / 50, 1), 46)`;

/** The accent is also a colour of text, so however it began it must stand clear of the page and the tint. */
const ACCENT: Record<Scheme, string> = {
  light: `clamp(70, ${OPPOSITE}, 78) min(c * 0.9, 42)`,
  dark: `clamp(25, ${OPPOSITE}, 38) min(c, 60)`,
};

function withTwin(colour: string, property: string, own: Scheme): string {
  const change = property === '--accent' ? ACCENT[own] : ANY;
  const twin = `lch(from ${colour} ${change} h)`;
  return own === 'light' ? `light-dark(${colour},${twin})` : `light-dark(${twin},${colour})`;
}

/** Takes a style sheet or a `style` attribute. A declaration that uses `light-dark()` has made its own choice. */
export const inBothSchemes = (css: string, own: Scheme): string =>
  css.replace(STATEMENT, (whole, statement: string, end: string) => {
    const property = PAINTS.exec(statement)?.[1];
    if (!property || end === '{' || /light-dark\(/i.test(statement)) return whole;
    const twinned = (typed: string, colour?: string) => (colour ? withTwin(colour, property, own) : typed);
    return statement.replace(COLOUR, twinned) + end;
  });

function isDark(colour: string): boolean {
  if (DARK_NAMES.includes(colour)) return true;
  const hex = /^#([\da-f]+)/.exec(colour)?.[1];
  const [red = 255, green = 255, blue = 255] = hex
    ? ((hex.length < 6 ? hex.replace(/./g, '$&$&') : hex).match(/../g)?.map((pair) => Number(`0x${pair}`)) ??
      [])
    : (colour.match(/[\d.]+%?/g) ?? []).map(
        (part) => Number.parseFloat(part) * (part.endsWith('%') ? 2.55 : 1),
      );
  if (colour.startsWith('hsl')) return Number(colour.match(/[\d.]+/g)?.[2]) < 45;
  return 0.3 * red + 0.59 * green + 0.11 * blue < 115;
}

/** Goes by the last colour that the root's page is given. */
export function schemeOf(css: string): Scheme {
  const page = [...css.matchAll(/(?::root|html|\.web)\s*\{[^{}]*?--page\s*:([^;}]+)/g)].at(-1)?.[1];
  return isDark(page?.trim().toLowerCase() ?? '') ? 'dark' : 'light';
}
