import type { Element, Properties } from 'hast';
import { list } from 'postcss';
import { classesOf } from '../../html/elements.js';
import type { PortableCss } from './portable-css.js';

const ANY = /./;
const COUNT = /^[1-9]\d{0,2}$/;
const WHOLE = /^-?\d+$/;
const SPANS = { colSpan: COUNT, rowSpan: COUNT };
const EVERYWHERE = { id: ANY, title: ANY, dir: /^(ltr|rtl|auto)$/, hidden: ANY };

/** The attributes that each element keeps, and the values that they may have. */
const KEPT: Record<string, Record<string, RegExp>> = {
  a: { href: ANY },
  div: { role: /^(note|group)$/, ariaLabel: ANY },
  img: { src: ANY, alt: /^/, width: /^\d+$/, role: /^doc-cover$/ },
  ol: { start: WHOLE, type: /^[1aAiI]$/, reversed: ANY },
  td: SPANS,
  th: { ...SPANS, scope: /^(row|col)(group)?$/ },
};
const SHADES = 5;
/** A picture keeps its size in any unit, where other CSS is cut down to the oldest ones. */
const PICTURE_SIZE = /^(width|height|aspect-ratio):\s*\d*\.?\d+[a-z%]*$/;

/** What the attributes of older HTML meant, as CSS. */
function oldLooks({ tagName, properties }: Element): string[] {
  const { align, vAlign, color, bgColor, width } = properties;
  const side = String(align).toLowerCase();
  const looks = {
    'text-align': /^(left|right|center|justify)$/.test(side) && !/^(img|table)$/.test(tagName) && side,
    float: /^(left|right)$/.test(side) && tagName === 'img' && side,
    'vertical-align': vAlign,
    color,
    background: bgColor,
    width: /^\d+%$/.test(String(width)) && width,
  };
  return Object.entries(looks).flatMap(([name, value]) => (value ? `${name}:${value}` : []));
}

function languageOf({ properties: { lang } }: Element): string | undefined {
  try {
    return lang ? Intl.getCanonicalLocales(String(lang).replace('_', '-'))[0] : undefined;
  } catch {
    return undefined;
  }
}

function meaningOf({ properties }: Element, tag: string): Properties {
  const has = (name: string): boolean => properties[name] !== undefined;
  if (tag === 'a' && has('dataFootnoteRef')) return { 'epub:type': 'noteref', role: 'doc-noteref' };
  if (tag === 'a' && has('dataFootnoteBackref')) return { role: 'doc-backlink' };
  if (tag === 'div' && has('dataFootnotes')) return { 'epub:type': 'footnotes', role: 'doc-endnotes' };
  return tag === 'li' && has('dataNote') ? { 'epub:type': 'footnote' } : {};
}

/** The attributes of `node` that are valid on a `tag` in an EPUB. */
export function attributesFor(node: Element, tag: string, css: PortableCss): Properties {
  const { properties } = node;
  const kept = Object.entries({ ...EVERYWHERE, ...KEPT[tag] }).flatMap(([name, valid]) =>
    properties[name] !== undefined && valid.test(String(properties[name])) ? [[name, properties[name]]] : [],
  );
  const style = String(properties.style ?? '');
  const shade = /--shade:([\d.]+)/.exec(style)?.[1];
  const className = [
    ...classesOf(node),
    ...(tag === node.tagName ? [] : [`was-${node.tagName}`]),
    ...(/^(left|right)$/.test(String(properties.dataPlace)) ? [`beside-${properties.dataPlace}`] : []),
    ...(shade ? [`shade-${Math.round(Number(shade) * SHADES)}`] : []),
  ];
  const looks = [...oldLooks(node), ...list.split(style, [';'], true)];
  const isSize = (look: string): boolean => /^(img|figure)$/.test(tag) && PICTURE_SIZE.test(look);
  const rest = looks.filter((look) => !isSize(look)).join(';');
  const portable = [...looks.filter(isSize), rest && css.inline(rest)].filter(Boolean).join('; ');
  const lang = languageOf(node);
  return {
    ...Object.fromEntries(kept),
    ...meaningOf(node, tag),
    className: className.length > 0 ? className : undefined,
    style: portable || undefined,
    lang,
    xmlLang: lang,
  };
}
