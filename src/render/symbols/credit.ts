// The icons are under CC BY 3.0, so whatever shows one must say whose they are.
import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { hasClass, isElement } from '../../html/elements.js';
import type { Words } from '../../locale/languages.js';
import { meaningOf } from '../../markdown/meaning.js';
import type { Manuscript } from '../manuscript/manuscript.js';

const AUTHORS = 'Lorc, Delapouite et al.';
const SOURCE = 'https://game-icons.net';
const LICENCE = 'https://creativecommons.org/licenses/by/3.0/';

export const hasIcon = (nodes: readonly ElementContent[] = []): boolean =>
  nodes.some((node) => {
    const meaning = meaningOf(node);
    if (meaning?.kind === 'symbol') return meaning.symbol.kind === 'icon';
    return node.type === 'element' && hasIcon(node.children);
  });

/** Paper has no links, so each address is spelt out. */
const linkTo = (href: string): Element => h('a', { href }, href.replace(/^https:\/\/|\/$/g, ''));

export const iconCredit = (words: Words): Element =>
  h('p.icon-credit', `${words.icons}: ${AUTHORS}, `, linkTo(SOURCE), '. CC BY 3.0, ', linkTo(LICENCE));

export const iconCreditAsText = (words: Words): string =>
  `${words.icons}: ${AUTHORS}, ${SOURCE}\nCC BY 3.0, ${LICENCE}\n`;

/** Adds the credit to the colophon if the book or `others` show an icon. No template can leave it out. */
export function creditIcons(manuscript: Manuscript, others: ElementContent[], words: Words): boolean {
  const { cover, titlePage, contents, chapters, colophon, index } = manuscript;
  const parts = [cover, titlePage, contents, index, ...chapters.map(({ nodes }) => nodes), others];
  if (!parts.some((nodes) => hasIcon(nodes))) return false;
  const box = colophon.findLast((node) => isElement(node, 'div') && hasClass(node, 'colophon'));
  if (isElement(box)) box.children.push(iconCredit(words));
  else {
    const own = h('div.colophon', iconCredit(words));
    colophon.push(own);
    chapters.at(-1)?.nodes.push(own);
  }
  return true;
}
