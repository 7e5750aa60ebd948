import type { Parents, Root } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { eachElement } from '../../html/elements.js';
import type { BookContext } from '../../markdown/document.js';
import { meaningOf } from '../../markdown/meaning.js';
import { drawSymbol } from './draw.js';
import { keepWithPunctuation } from './punctuation.js';

/** Draws each `:icon` and `:die` of a document in its place. */
export function drawSymbols(tree: Root, { report, words }: BookContext): void {
  const holders = new Set<Parents>();
  eachElement(tree, (node, parent) => {
    const meaning = meaningOf(node);
    if (meaning?.kind !== 'symbol') return;
    const { symbol } = meaning;
    report.attempt(symbol.place, () => Object.assign(node, drawSymbol(symbol, words, textOf(node))));
    holders.add(parent as Parents);
  });
  for (const holder of holders) keepWithPunctuation(holder);
}
