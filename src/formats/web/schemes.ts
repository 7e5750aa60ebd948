// A book's styles are written for paper. Each colour in them gets a twin of opposite lightness for the other
// scheme, so that whatever could be read on whatever else still can.
import { parseColour } from '../../render/styles/colour.js';
import { parseCss, replaceInValue } from '../../render/styles/css.js';
import { isDark, keepDarkPanels } from './panels.js';

/** The scheme that a book's own colours belong to. */
export type Scheme = 'light' | 'dark';

const PAINTS =
  /^(--(?!font).+|color|fill|stroke|(background|border|outline|column-rule|text-decoration).*)$/i;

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
export function inBothSchemes(css: string, own: Scheme): string {
  const sheet = parseCss(css);
  if (own === 'light') keepDarkPanels(sheet);
  sheet.walkDecls(PAINTS, (declaration) => {
    const { prop, value } = declaration;
    if (/light-dark\(/i.test(value)) return;
    declaration.value = replaceInValue(value, (text) =>
      parseColour(text) ? withTwin(text, prop, own) : undefined,
    );
  });
  return sheet.toString();
}

/** Goes by the last colour that the root's page is given. */
export function schemeOf(css: string): Scheme {
  let typed = '';
  parseCss(css).walkRules(/(:root|html|\.web)$/, (rule) => {
    rule.walkDecls('--page', ({ value }) => {
      typed = value;
    });
  });
  return isDark(parseColour(typed) ?? 'white') ? 'dark' : 'light';
}
