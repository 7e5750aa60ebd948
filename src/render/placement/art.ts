import type { ElementContent, Parents } from 'hast';
import { childElements, isElement } from '../../html/elements.js';
import { isKind } from '../../markdown/meaning.js';

/** A brew's pictures are seldom described for readers, so one that is missing leaves no words behind. */
export function settleArt(parent: Parents): void {
  parent.children = (parent.children as ElementContent[]).flatMap((node) => {
    if (node.type !== 'element' || node.children.length === 0) return node;
    if (isKind(node, 'art')) {
      if (childElements(node, 'img').length === 0) return [];
      return node.tagName === 'span' ? node.children : node;
    }
    settleArt(node);
    return node.children.length === 0 && isElement(node, 'p', 'a') ? [] : node;
  });
}
