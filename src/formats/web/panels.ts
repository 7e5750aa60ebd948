// The twin of a dark panel would be a pale slab. A panel therefore keeps the colours of paper, with all that is in it.
import { type Color, formatHex, wcagContrast } from 'culori';
import type { Container, Declaration, Root } from 'postcss';
import { parseColour } from '../../render/styles/colour.js';
import { replaceInValue } from '../../render/styles/css.js';

/** A rule that paints over a panel unsets this, and the element then has its parent's scheme again. */
const SCHEME = '--rp-panel';
const WHOLE_PAGE = /(?:^|[\s,])(?::root|html|body|\.web)[^\s,>]*\s*(?:,|$)/;
/** The page's controls and its dice are meant to stand out. */
const CONTROL = /[.#]rp-|\.die\b/;
const LEGIBLE = 4.5;
/** The variables that colour words, each with the one that is read against it. */
const INKS = [
  ['--text', '--page'],
  ['--accent', '--on-accent'],
] as const;

export const isDark = (colour: Color | string): boolean =>
  wcagContrast(colour, 'white') > wcagContrast(colour, 'black');

/** The colours in a value, with its variables looked up. One that cannot be told is `undefined`. */
function coloursIn(value: string, variables: ReadonlyMap<string, string>, depth = 0): (Color | undefined)[] {
  const colours: (Color | undefined)[] = [];
  replaceInValue(value, (text) => {
    const [, name] = /^var\(\s*(--[\w-]+)/.exec(text) ?? [];
    const held = name && depth < 5 && variables.get(name);
    if (held) colours.push(...coloursIn(held, variables, depth + 1));
    else if (name || /^(light-dark|color-mix)\(/i.test(text) || parseColour(text))
      colours.push(parseColour(text));
    else return undefined;
    return text;
  });
  return colours;
}

function keepIfDark(block: Container, selector: string, variables: ReadonlyMap<string, string>): void {
  const last = (property: RegExp): Declaration | undefined =>
    block.nodes?.findLast((node): node is Declaration => node.type === 'decl' && property.test(node.prop));
  const [ground, words] = [last(/^background(-color)?$/i), last(/^color$/i)];
  if (!ground || last(/^(color-scheme|--rp-panel)$/i) || WHOLE_PAGE.test(selector)) return;
  const set = (prop: string, value: string): void => {
    block.append({ prop, value, important: ground.important });
  };
  const colours = coloursIn(ground.value, variables);
  const isOwn = !ground.value.includes('var(');
  // A dark line or dot has no words on it, and must turn pale to be seen.
  const holdsWords =
    words || (isOwn && !last(/^(content|height|width|mask.*)$/i) && !/::|\bhr\b/.test(selector));
  const isSolid =
    colours.length > 0 && colours.every((colour) => colour && (colour.alpha ?? 1) > 0.6 && isDark(colour));
  if (!isSolid || !holdsWords || CONTROL.test(selector)) {
    set(SCHEME, 'initial');
    return;
  }
  set(SCHEME, 'light');
  set('color-scheme', `var(${SCHEME})`);
  if (!isOwn || !words || !parseColour(words.value)) return;
  // Titles and links are in colours that were chosen for the page.
  const behind = colours[0] as Color;
  for (const [ink, under] of INKS) {
    const [colour] = coloursIn(`var(${ink})`, variables);
    if (last(new RegExp(`^${ink}$`)) || (colour && wcagContrast(colour, behind) >= LEGIBLE)) continue;
    set(ink, words.value);
    set(under, formatHex(behind));
  }
}

/** Changes a style sheet, or a `style` attribute, that was written for light paper. */
export function keepDarkPanels(sheet: Root): void {
  // An attribute does not have the book's variables, but these two are dark on any light paper.
  const variables = new Map([
    ['--text', 'black'],
    ['--accent', 'black'],
  ]);
  sheet.walkRules(/^(:root|html|\.web)+$/, (rule) => {
    rule.walkDecls(/^--/, ({ prop, value }) => {
      variables.set(prop, value);
    });
  });
  keepIfDark(sheet, '', variables);
  sheet.walkRules((rule) => keepIfDark(rule, rule.selector, variables));
}
