import type { Nodes, Parents, Root, RootContent } from 'mdast';
import { replaceNodes } from '../dialect.js';

const MAY_GO = /^(paragraph|heading|strong|emphasis|listItem|list|blockquote)$/;

export const isBlank = (node: Nodes): boolean =>
  node.type === 'break' || (node.type === 'text' && node.value.trim() === '');

/** As `replaceNodes`, but a paragraph, item or quote goes too once all that it held has gone. */
export function replaceAndPrune(
  tree: Root,
  change: (node: RootContent, parent: Parents, index: number) => RootContent | RootContent[] | undefined,
): void {
  const thinned = new Set<Nodes>();
  replaceNodes(tree, (node, parent, index) => {
    const isEmpty = thinned.has(node) && MAY_GO.test(node.type) && (node as Parents).children.every(isBlank);
    const made = isEmpty ? [] : change(node, parent, index);
    if (Array.isArray(made) && made.length === 0) thinned.add(parent);
    return made;
  });
}
