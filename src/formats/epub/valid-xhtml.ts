import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { addClass, childElements, isElement } from '../../html/elements.js';
import { gridOf } from '../../html/grid.js';
import { isKind } from '../../markdown/meaning.js';
import { attributesFor } from './attributes.js';
import type { PortableCss } from './portable-css.js';

const PHRASES =
  /^(a|abbr|b|bdi|br|cite|code|del|em|i|img|ins|kbd|mark|q|s|samp|small|span|strong|sub|sup|u|var|wbr)$/;
const BLOCKS = /^(blockquote|div|dl|figure|h[1-6]|hr|ol|p|pre|table|ul)$/;
/** These become a `div`, where they do not belong or because e-readers make little of them. */
const OTHER_BLOCKS =
  /^(address|article|aside|caption|center|d[dt]|details|dialog|dir|fieldset|figcaption|footer|header|hgroup|legend|li|listing|main|menu|nav|search|section|summary|t[dhr]|tbody|tfoot|thead)$/;
const HOLDS_PHRASES = /^(h[1-6]|p|pre)$/;
const WORDLESS = /^(area|col|colgroup|param|style)$/;
const EMPTY = /^(br|hr|img|wbr)$/;
const MANY_COLUMNS = 7;

interface Context {
  /** The elements that this one is inside. */
  within: ReadonlySet<string>;
  phrasesOnly: boolean;
  css: PortableCss;
}

const isBlock = ({ tagName }: Element): boolean => BLOCKS.test(tagName) || OTHER_BLOCKS.test(tagName);
const holdsBlock = (node: Element): boolean =>
  childElements(node).some((child) => isBlock(child) || holdsBlock(child));
const counts = (node: ElementContent): boolean =>
  node.type === 'text' ? node.value.trim() !== '' : node.type === 'element' && !WORDLESS.test(node.tagName);

/** The names of an element's children, such as "dt dd ", to test against what it may hold. */
const shapeOf = ({ children }: Element): string =>
  children
    .filter(counts)
    .map((child) => `${child.type === 'element' ? child.tagName : 'text'} `)
    .join('');

function isSound(node: Element, { within }: Context): boolean {
  const { tagName } = node;
  if (tagName === 'dl') return /^((dt )+(dd )+)+$/.test(shapeOf(node));
  if (tagName === 'table') return !within.has('caption');
  if (/^h\d$/.test(tagName)) return !within.has('th') && !within.has('dt');
  return !(/^(a|ruby)$/.test(tagName) && within.has(tagName));
}

function tagFor(node: Element, context: Context): string {
  const { tagName } = node;
  const sound = isSound(node, context);
  if (tagName === 'ruby' && sound && /^(text (rt |rp rt rp ))+$/.test(shapeOf(node))) return tagName;
  if (isBlock(node) && context.phrasesOnly) return 'span';
  if (tagName === 'p' && holdsBlock(node)) return 'div';
  if (isBlock(node)) return BLOCKS.test(tagName) && sound ? tagName : 'div';
  if (!context.phrasesOnly && holdsBlock(node)) return tagName === 'a' && sound ? 'a' : 'div';
  return PHRASES.test(tagName) && sound ? tagName : 'span';
}

/** Whatever stands between the items of a list joins the item before it. */
function itemsOf({ children }: Element): Element[] {
  const items: Element[] = [];
  for (const child of children) {
    if (child.type === 'element' && child.tagName === 'li') items.push(child);
    else if (items.length > 0) items.at(-1)?.children.push(child);
    else if (counts(child)) items.push(h('li.no-marker', [child]));
  }
  return items;
}

/** One caption first, one head, the bodies, one foot. The HTML parser has put all else outside. */
function fixTable(table: Element, context: Context): ElementContent[] {
  const [caption, ...captions] = childElements(table, 'caption');
  for (const other of captions) caption?.children.push(other);
  const groups = childElements(table, 'thead', 'tbody', 'tfoot');
  const tagAt = ({ tagName }: Element, index: number): string =>
    index === { thead: 0, tfoot: groups.length - 1 }[tagName] ? tagName : 'tbody';
  return [
    ...(caption ? [fixAs(caption, 'caption', context)] : []),
    ...groups.map((group, index) => fixAs(group, tagAt(group, index), context)),
  ];
}

function fixChildren(node: Element, tag: string, context: Context): ElementContent[] {
  const asTheyAre = (parts: Element[]): Element[] => parts.map((part) => fixAs(part, part.tagName, context));
  if (EMPTY.test(tag)) return [];
  if (tag === 'table') return fixTable(node, context);
  if (/^(thead|tbody|tfoot|tr|dl)$/.test(tag))
    return asTheyAre(childElements(node, 'tr', 'td', 'th', 'dt', 'dd'));
  if (tag === 'ul' || tag === 'ol') return asTheyAre(itemsOf(node));
  const parts = node.children.filter(counts);
  const caption = tag === 'figure' && [parts[0], parts.at(-1)].find((part) => isElement(part, 'figcaption'));
  return node.children.flatMap((child) =>
    child.type === 'element' && (child === caption || (tag === 'ruby' && /^r[pt]$/.test(child.tagName)))
      ? asTheyAre([child])
      : fixNode(child, context),
  );
}

function fixAs(node: Element, tag: string, context: Context): Element {
  const { css } = context;
  const phrase = tag !== 'a' && (PHRASES.test(tag) || tag === 'ruby');
  const phrasesOnly = context.phrasesOnly || phrase || HOLDS_PHRASES.test(tag);
  const children = fixChildren(node, tag, { css, phrasesOnly, within: new Set(context.within).add(tag) });
  const properties = attributesFor(node, tag, css);
  if (tag === 'li' && context.within.has('ol') && !context.within.has('ul'))
    properties.value = /^-?\d+$/.exec(String(node.properties.value))?.[0];
  const fixed: Element = { type: 'element', tagName: tag, properties, children };
  if (tag === 'span' && isBlock(node)) addClass(fixed, 'as-block');
  return fixed;
}

/** A book cannot be filled in, so a field shows what it holds. */
function fieldAsText({ properties: { id, type, checked, value, placeholder } }: Element): ElementContent[] {
  if (type === 'hidden') return [];
  const tick = checked ? '☑' : '☐';
  const shown = /^(checkbox|radio)$/i.test(String(type)) ? tick : String(value ?? placeholder ?? '______');
  return [h('span', { id: id?.toString() }, shown)];
}

/** A broad table is set smaller, and scrolls in readers that let it. */
function framed(table: Element): Element {
  if (gridOf(table).some((row) => row.length >= MANY_COLUMNS)) addClass(table, 'many-columns');
  return h('div.table-frame', [table]);
}

function fixNode(node: ElementContent, context: Context): ElementContent[] {
  if (node.type === 'text') return [node];
  if (node.type !== 'element' || WORDLESS.test(node.tagName)) return [];
  if (isKind(node, 'symbol')) return [node];
  if (node.tagName === 'input') return fieldAsText(node);
  const fixed = fixAs(node, tagFor(node, context), context);
  return [fixed.tagName === 'table' ? framed(fixed) : fixed];
}

/** Any HTML as valid XHTML with the same words. An element that had to change gets the class `was-<tag>`. */
export const toValidXhtml = (nodes: readonly ElementContent[], css: PortableCss): ElementContent[] =>
  nodes.flatMap((node) => fixNode(node, { within: new Set(), phrasesOnly: false, css }));
