import type { ElementContent } from 'hast';

const BLOCKS = /^(p|h[1-6]|li|table|pre|div|img|figure|svg|blockquote|details|dl|section)$/;

/** A copy of the text whose blocks carry their source line, so that a fault on the page can be traced. */
export function forPrint(nodes: readonly ElementContent[]): ElementContent[] {
  return nodes.flatMap((node): ElementContent[] => {
    if (node.type !== 'element') return node.type === 'text' ? [node] : [];
    const line = BLOCKS.test(node.tagName) ? node.position?.start.line : undefined;
    const properties = line ? { ...node.properties, dataLine: line } : node.properties;
    return [{ ...node, properties, children: forPrint(node.children) }];
  });
}
