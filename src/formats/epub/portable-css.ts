import { formatRgb } from 'culori';
import { type Container, list, type Root } from 'postcss';
import { parseColour } from '../../render/styles/colour.js';
import { parseCss, replaceInValue } from '../../render/styles/css.js';
import { midTone, wash } from './colours.js';

type Declaration = [property: string, value: string, important?: boolean];

/** Type, spacing and rules. Placing and sizing are for a page whose size is known. */
const PROPERTIES =
  /^(color|background(-color)?|font-(family|size|style|weight|variant(-numeric)?)|line-height|letter-spacing|text-(align|indent|transform|decoration)|vertical-align|white-space|(overflow|word)-wrap|(-webkit-)?hyphens|(margin|padding)(-(top|right|bottom|left))?|border(-(top|right|bottom|left))?(-(color|style|width))?|border-(collapse|radius)|list-style(-type)?|display|float|clear|(min-|max-)?width|max-height|object-fit|(page-)?break-(before|after|inside)|orphans|widows|overflow-x)$/;
const STRING = String.raw`"(?:[^"\\\n]|\\[\da-f]{1,6} )*"|'[^'\\\n]*'`;
const NUMBER = String.raw`-?(?:\d+(?:\.\d+)?|\.\d+)(?:%|r?em|ex|p[xt]|[cm]m|in|vh)?`;
const NAME = String.raw`-?[a-z_][\w-]*`;
const TERM = String.raw`(?:${STRING}|${NUMBER}|#(?:[\da-f]{3}){1,2}|rgba?\([\d.%]+(?:\s*,\s*[\d.%]+){2,3}\)|${NAME})`;
const VALUE = new RegExp(String.raw`^${TERM}(?:(?:\s*,\s*|\s+)${TERM})*$`, 'i');
const PART = String.raw`[.#]${NAME}|\[${NAME}(?:[~|^$*]?=(?:${STRING}|${NAME}))?\]|:(?:root|link|empty|(?:first|last|only)-(?:child|of-type))|:nth-(?:child|of-type)\((?:odd|even|\d+|\d*n(?:\s*[+-]\s*\d+)?)\)`;
const QUALIFIER = String.raw`(?:${PART}|:not\((?:${PART}|${NAME})\))`;
const COMPOUND = String.raw`(?:(?:${NAME}|\*)${QUALIFIER}*|${QUALIFIER}+)`;
const SELECTOR = new RegExp(String.raw`^${COMPOUND}(?:(?:\s*[>+~]\s*|\s+)${COMPOUND})*$`, 'i');
const MAX_SELECTORS = 256;
const MAX_VALUE_LENGTH = 1000;
const LARGEST_EMS = 1.9;
const SEE_THROUGH = /^(none|transparent|inherit|rgba\(.*,\s*0?\.[0-4]\d*\))$/i;

const declarationsOf = ({ nodes = [] }: Container): Declaration[] =>
  nodes.flatMap((node): Declaration[] =>
    node.type === 'decl'
      ? [[node.variable ? node.prop : node.prop.toLowerCase(), node.value.trim(), node.important]]
      : [],
  );

/** `:is(a, b) c` as `a c` and `b c`. */
function spelledOut(selectors: string): string[] {
  const all = list.comma(selectors);
  for (let index = 0; index < all.length && all.length <= MAX_SELECTORS; ) {
    const [, before, choices, after] =
      /^(.*?):(?:is|where)\(((?:[^()]|\([^()]*\))*)\)(.*)$/s.exec(all[index] as string) ?? [];
    if (choices === undefined) index++;
    else all.splice(index, 1, ...list.comma(choices).map((choice) => before + choice + after));
  }
  return all.filter((selector) => SELECTOR.test(selector));
}

/** Text keeps the reader's colours, unless one rule sets both ink and paper. */
function forAnyPage(declarations: Declaration[]): Declaration[] {
  const isColour = ([name]: Declaration): boolean => /^(color|background)/.test(name);
  const ink = declarations.findLast(([name]) => name === 'color')?.[1];
  const paper = declarations.findLast(([name]) => name.startsWith('background'))?.[1];
  const rest = declarations.filter((declaration) => !isColour(declaration));
  if (!paper) return ink ? [...rest, ['color', midTone(ink)]] : rest;
  const clear = SEE_THROUGH.test(paper);
  if (!clear && ink && !/^(inherit|currentcolor|transparent)$/i.test(ink))
    return [...rest, ['color', ink], ['background', paper]];
  return [...rest, ['color', midTone(ink ?? '')], ['background', clear ? paper : wash(paper, 0.14)]];
}

/** The reader chooses the size of the type, and the screen is narrow. */
function forAnySize([name, value]: Declaration): Declaration[] {
  if (name === 'display') return /^(none|block|inline|inline-block)$/.test(value) ? [[name, value]] : [];
  if (name !== 'font-size') return [[name, value]];
  if (/\dr?em$/.test(value)) return [[name, `${Math.min(Number.parseFloat(value), LARGEST_EMS)}em`]];
  return /%$|^(larger|smaller)$/.test(value) ? [[name, value]] : [];
}

function longhands([name, value]: Declaration): Declaration[] {
  if (name !== 'border-block') return [[name, value]];
  return [
    ['border-top', value],
    ['border-bottom', value],
  ];
}

function fontFace(declarations: Declaration[]): string[] {
  const {
    src = '',
    'unicode-range': range = '',
    ...rest
  } = Object.fromEntries(declarations.map(([name, value]) => [name, value]));
  const file = /url\("assets\/\w+\.(ttf|otf|woff2?)"\)/.exec(src)?.[0];
  if (!file) return [];
  const lines = Object.entries(rest)
    .filter(([name, value]) => /^font-(family|style|weight)$/.test(name) && VALUE.test(value))
    .map(([name, value]) => `${name}: ${value}`);
  if (/^(U\+[\da-f]{1,6}(-[\da-f]{1,6})?(,\s*|$))+$/i.test(range)) lines.push(`unicode-range: ${range}`);
  return [`@font-face { ${lines.join('; ')}; src: ${file} }`];
}

/** A style sheet cut down to what e-readers have long understood, with its variables filled in. */
export class PortableCss {
  private readonly root: Root;
  private readonly variables = new Map<string, string>();

  constructor(css: string) {
    this.root = parseCss(css);
    const atRoot = this.root.nodes.flatMap((node) =>
      node.type === 'rule' && /^(:root|html|\.epub)$/.test(node.selector) ? declarationsOf(node) : [],
    );
    for (const [name, value] of [...atRoot, ...atRoot.filter(([, , important]) => important)])
      this.variables.set(name, value);
  }

  sheet(): string {
    return this.root.nodes
      .flatMap((rule) => {
        if (rule.type === 'atrule' && rule.name === 'font-face') return fontFace(declarationsOf(rule));
        if (rule.type !== 'rule') return [];
        const [selectors, block] = [spelledOut(rule.selector), this.block(declarationsOf(rule))];
        return selectors.length > 0 && block ? `${selectors.join(', ')} { ${block} }` : [];
      })
      .join('\n');
  }

  /** The same for a `style` attribute. */
  inline(style: string): string {
    return this.block(declarationsOf(parseCss(style)));
  }

  private block(declarations: Declaration[]): string {
    const plain = declarations
      .flatMap(longhands)
      .map(([name, value]): Declaration => [name, this.filledIn(value)])
      .filter(([name, value]) => PROPERTIES.test(name) && VALUE.test(value));
    return forAnyPage(plain.flatMap(forAnySize))
      .map(([name, value]) => `${name}: ${value}`)
      .join('; ');
  }

  /** With its variables replaced, and its colour functions as `rgb()`. */
  private filledIn(typed: string): string {
    let value = typed;
    // Variables may name each other in a circle.
    for (let depth = 0; depth < 8 && value.length < MAX_VALUE_LENGTH; depth++)
      value = replaceInValue(value, (text) => {
        const [, name = '', fallback] = /^var\(\s*([\w-]+)\s*(?:,(.*))?\)$/s.exec(text) ?? [];
        return this.variables.get(name) ?? fallback?.trim();
      });
    if (value.length >= MAX_VALUE_LENGTH) return '';
    return replaceInValue(value, (text) => {
      const [, colour, share] = /^color-mix\(\s*in srgb,(.*)\s(\d+)%,\s*transparent\s*\)$/s.exec(text) ?? [];
      if (colour) return wash(colour, Number(share) / 100);
      return /\(|^#(.{4}){1,2}$/.test(text) ? formatRgb(parseColour(text)) : undefined;
    });
  }
}
