import type { Element, ElementContent, Parents } from 'hast';
import { eachElement, isElement } from '../html/elements.js';

const isToc = (node: ElementContent): boolean =>
  isElement(node, 'div') && node.properties.dataToc !== undefined;

const isNothing = (node: ElementContent): boolean =>
  node.type === 'comment' ||
  isToc(node) ||
  (isElement(node, 'p') && node.children.length === 0 && Object.keys(node.properties).length === 0);

/** Keeps the ids from a removed element, so that links to them still work. */
function anchorsOf(node: Element): Element[] {
  const anchors: Element[] = [];
  eachElement({ type: 'root', children: [node] }, ({ properties: { id }, position }) => {
    if (id) anchors.push({ type: 'element', tagName: 'span', properties: { id }, children: [], position });
  });
  return anchors;
}

const holdsOnlyToc = ({ children }: Element): boolean =>
  children.some(isToc) &&
  children.every((node) =>
    node.type === 'text' ? node.value.trim() === '' : isNothing(node) || isElement(node, 'summary'),
  );

/** Paper cannot be clicked: opens each `<details>`, and drops what only served a web page. */
export function openDetails(parent: Parents): void {
  let changes = false;
  for (const node of parent.children as ElementContent[]) {
    if (node.type === 'element' && node.tagName === 'details') {
      // Of those that share a name, only one can be open.
      Object.assign(node.properties, { open: true, name: undefined });
      if (holdsOnlyToc(node))
        Object.assign(node, { tagName: 'div', properties: {}, children: anchorsOf(node) });
    }
    if (node.type === 'text') continue;
    changes ||= isNothing(node);
    if (node.type === 'element') openDetails(node);
  }
  if (changes) parent.children = (parent.children as ElementContent[]).filter((node) => !isNothing(node));
}
