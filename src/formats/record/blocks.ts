import type { Element, ElementContent, Root } from 'hast';
import type { Place } from '../../diagnostics/diagnostic.js';
import { inFileOrder } from '../../diagnostics/diagnostic.js';
import { headingDepth, headingText, isElement, wordsOf } from '../../html/elements.js';
import { type Document, placeOf } from '../../markdown/document.js';
import { isKind, mentionsUnder, titleOf } from '../../markdown/meaning.js';
import type { Mention } from '../../rules/mention.js';

/** A paragraph, heading, list item, table or chart: the unit in which a reader sees a change. */
export interface Block {
  kind: 'text' | 'heading' | 'table' | 'chart';
  node: Element;
  place: Place;
  section: string;
  title?: string;
  mentions: Mention[];
}

const BLOCKS =
  /^(p|h[1-6]|[uod]l|li|d[td]|table|pre|div|figure|figcaption|blockquote|details|summary|section|aside|hr)$/;

const isBlock = (node: ElementContent): node is Element => isElement(node) && BLOCKS.test(node.tagName);

function kindOf(node: Element): Block['kind'] {
  if (node.tagName === 'table') return 'table';
  if (isKind(node, 'chart')) return 'chart';
  return headingDepth(node) > 0 ? 'heading' : 'text';
}

/** A document's blocks in reading order, each with the facts that it mentions. */
export function blocksOf(document: Document): Block[] {
  const blocks: Block[] = [];
  let section = '';
  const add = (node: Element, place: Place, title: string | undefined): void => {
    const kind = kindOf(node);
    if (kind === 'heading') section = headingText(node);
    blocks.push({
      kind,
      node,
      place,
      section,
      title,
      mentions: mentionsUnder(node).sort((a, b) => inFileOrder(a.place, b.place)),
    });
  };
  const walk = (parent: Element | Root, above: Place, title?: string): void => {
    let loose: ElementContent[] = [];
    const addLoose = (): void => {
      const first = loose.find((node) => node.type === 'element' || wordsOf(node) !== '');
      const node: Element = { type: 'element', tagName: 'p', properties: {}, children: loose };
      if (first) add(node, first.position ? placeOf(document, first) : above, title);
      loose = [];
    };
    for (const child of parent.children as ElementContent[]) {
      if (!isBlock(child)) {
        if (!isElement(child, 'style')) loose.push(child);
        continue;
      }
      addLoose();
      const place = child.position ? placeOf(document, child) : above;
      const holdsBlocks = kindOf(child) === 'text' && !isKind(child, 'list') && child.children.some(isBlock);
      (holdsBlocks ? walk : add)(child, place, titleOf(child) ?? title);
    }
    addLoose();
  };
  walk(document.tree, placeOf(document, {}));
  return blocks;
}
