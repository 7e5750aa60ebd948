// The words beside a control of an HTML form, which name it if its author has not.
import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { childElements, hasClass, isElement, wordsOf } from '../../html/elements.js';
import { BLOCK_TAG } from '../../html/tags.js';
import { copyWith } from './copies.js';

const MOST_WORDS = 6;

/** `short` is as far as the first punctuation, or the bold words at the start. */
export interface Caption {
  short: string;
  whole: string;
}

/** A textarea has become a span with `dataTextarea` when its HTML was cleaned. */
export const isControl = ({ tagName, properties }: Element): boolean =>
  tagName === 'input' ||
  tagName === 'select' ||
  (tagName === 'span' && properties.dataTextarea !== undefined);

const endsCaption = (node: ElementContent): boolean =>
  isElement(node) &&
  (isControl(node) ||
    node.tagName === 'br' ||
    node.properties.dataField !== undefined ||
    BLOCK_TAG.test(node.tagName) ||
    node.children.some(endsCaption));

/** As an author would type them in a character's file. */
const plainWords = (nodes: readonly ElementContent[]): string =>
  wordsOf(
    h(
      'span',
      copyWith(nodes, (node) => (hasClass(node, 'page-note') || isControl(node) ? [] : node)),
    ),
  )
    .replace(/[‘’]/g, "'")
    .replace(/[“”"\u00ad\u2060]/g, '')
    .replace(/^[^\p{L}\p{N}+]+/u, '');

/** The nodes on one side of `node`, as far as the next control or block. */
function beside(node: Element, parent: Element, side: 'before' | 'after'): ElementContent[] {
  const at = parent.children.indexOf(node);
  if (side === 'before') {
    const earlier = parent.children.slice(0, at);
    return earlier.slice(earlier.findLastIndex(endsCaption) + 1);
  }
  const later = parent.children.slice(at + 1);
  return later.some(endsCaption) ? later.slice(0, later.findIndex(endsCaption)) : later;
}

/** The first cell of its row, and the heading of its column. */
function inTable([cell, row, , table]: readonly Element[]): string {
  if (!isElement(cell, 'td') || !row || !table) return '';
  const [top] = childElements(table).flatMap((part) => childElements(part, 'tr'));
  const heading = top && childElements(top, 'th')[childElements(row).indexOf(cell)];
  return [childElements(row)[0], heading].map((one) => plainWords(one?.children ?? [])).join(' ');
}

/** `above` are the elements around the control, from the nearest. A box's words follow it, and a line's go before. */
export function captionOf(node: Element, above: readonly Element[], isBox: boolean): Caption {
  const nodes = beside(node, above[0] as Element, isBox ? 'after' : 'before');
  const { title, ariaLabel, placeholder } = node.properties;
  const given = title ?? ariaLabel;
  const whole = `${given ?? (plainWords(nodes) || placeholder || inTable(above))}`.trim();
  const first = nodes.find((one) => wordsOf(one) !== '');
  const lead = given === undefined && isElement(first, 'strong', 'b') ? plainWords([first]) : whole;
  const [clause = ''] = lead.split(/[.:,;!?](?:\s|$)|[(—]|\s[–-]\s/);
  return { short: clause.trim().split(' ').slice(0, MOST_WORDS).join(' '), whole };
}
