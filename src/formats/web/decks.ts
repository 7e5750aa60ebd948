import type { Element } from 'hast';
import { h } from 'hastscript';
import { classesOf, eachElement, hasClass, isElement } from '../../html/elements.js';
import type { Handout } from '../handouts/handout.js';

export interface WebDeck {
  title: string;
  /** The front of each different card, with its number of copies. */
  cards: Element;
}

function deckOf({ label, family, nodes }: Handout): WebDeck | [] {
  // The copies of a card share their content.
  const copies = new Map<unknown, Element[]>();
  eachElement({ type: 'root', children: nodes }, (node) => {
    const key = node.children[0] ?? node;
    if (hasClass(node, 'card-front') && !copies.get(key)?.push(node)) copies.set(key, [node]);
  });
  const cards = [...copies.values()].map((same) => {
    const [card] = same as [Element];
    // Inside an article, a card's own header or footer is not taken for the page's.
    return h('article', { className: classesOf(card), dataCopies: same.length }, card.children);
  });
  if (cards.length === 0) return [];
  // A book's styles know a deck by these classes, and its cards' size by the sheet's variables.
  const className = ['rp-deck', `handout-${family.replaceAll(' ', '-')}`, 'kind-cards'];
  const style = `${nodes.find((node) => isElement(node))?.properties.style ?? ''};--bleed:0pt`;
  return { title: label, cards: h('div', { className, style, hidden: true }, cards) };
}

export const decksOf = (handouts: readonly Handout[]): WebDeck[] =>
  handouts.filter(({ kind, web }) => kind === 'cards' && web).flatMap(deckOf);
