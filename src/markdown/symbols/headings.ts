import type { Element, ElementContent } from 'hast';
import { isKind, meaningOf } from '../meaning.js';

function isUnlabelledIcon(node: ElementContent): boolean {
  const meaning = meaningOf(node);
  return meaning?.kind === 'symbol' && meaning.symbol.kind === 'icon' && meaning.symbol.label === undefined;
}

const leavesOf = (node: ElementContent): ElementContent[] =>
  node.type === 'element' && !isUnlabelledIcon(node) ? node.children.flatMap(leavesOf) : [node];

const isWords = (node: ElementContent): boolean => node.type === 'text' && node.value.trim() !== '';

/** An icon before or after a heading's words is ornament, and no part of its title in the contents or in a link. */
function dropOrnamentWords(heading: Element): void {
  const leaves = leavesOf(heading);
  const [first, last] = [leaves.findIndex(isWords), leaves.findLastIndex(isWords)];
  if (first < 0) return;
  for (const [index, leaf] of leaves.entries())
    if (leaf.type === 'element' && (index < first || index > last)) leaf.children = [];
}

/** Settles what a heading's symbols give to its title in plain text. */
export function wordSymbolsIn(heading: Element): void {
  // Two sixes side by side are not sixty-six.
  for (const [index, node] of heading.children.entries())
    if (node.type === 'element' && isKind(node, 'symbol') && isKind(heading.children[index - 1], 'symbol'))
      node.children.unshift({ type: 'text', value: ' ' });
  dropOrnamentWords(heading);
}
