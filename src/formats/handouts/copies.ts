// A handout's nodes are shared by every format. Each use of them takes a copy with changes of its own.
import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { childElements, classesOf, hasClass, isElement } from '../../html/elements.js';
import { valueAddress } from '../../pdf/form/form.js';

/** Copies each element, inner ones first, and puts what `change` gives in its place. */
export const copyWith = (
  nodes: readonly ElementContent[],
  change: (copy: Element) => ElementContent | ElementContent[],
): ElementContent[] =>
  nodes.flatMap((node) =>
    isElement(node)
      ? change({ ...node, properties: { ...node.properties }, children: copyWith(node.children, change) })
      : node,
  );

/** For paper alone: the values are printed, and nothing can be typed in. */
export const withoutForm = (nodes: readonly ElementContent[]): ElementContent[] =>
  copyWith(nodes, (node) => (hasClass(node, 'field-place') ? [] : node));

/** For a form, whose fields show the values. A tick is left to its field, and a link marks the text that moves there. */
export function forForm(nodes: readonly ElementContent[]): ElementContent[] {
  return copyWith(nodes, (node) => {
    const place = childElements(node).find((child) => hasClass(child, 'field-place'));
    if (!place) return node;
    node.properties.className = classesOf(node).filter((name) => name !== 'ticked');
    const value = childElements(node).find((child) => hasClass(child, 'field-value'));
    const href = valueAddress(Number(String(place.properties.href).replace(/\D/g, '')));
    if (value) value.children = [h('a', { href, style: 'all:unset!important' }, value.children)];
    return node;
  });
}
