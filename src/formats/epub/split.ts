import type { ElementContent } from 'hast';
import { headingDepth } from '../../html/elements.js';

/** In characters. Older e-readers refuse a file of 300 kB, and are slow well before that. */
const COMFORTABLE = 80_000;
const MOST = 160_000;
const A_TAG = 24;

const sizeOf = (node: ElementContent): number =>
  node.type === 'element'
    ? node.children.reduce(
        (size, child) => size + sizeOf(child),
        A_TAG + String(node.properties.d ?? '').length,
      )
    : node.value.length;

/** A whole chapter may be inside one `div`, which is then repeated around each piece. */
function opened(node: ElementContent): ElementContent[] {
  if (node.type !== 'element' || node.tagName !== 'div' || sizeOf(node) <= MOST) return [node];
  return split(node.children).map((children, index) => ({
    ...node,
    properties: { ...node.properties, id: index === 0 ? node.properties.id : undefined },
    children,
  }));
}

/** Cuts a long chapter before headings, or between blocks where it has none. */
export function split(nodes: readonly ElementContent[]): ElementContent[][] {
  const pieces: ElementContent[][] = [[]];
  let size = 0;
  let afterHeading = false;
  for (const node of nodes.flatMap(opened)) {
    const [depth, own] = [headingDepth(node), sizeOf(node)];
    // The lower the heading, the longer it is worth waiting for a higher one.
    const due =
      depth > 0 ? size > COMFORTABLE * (1 + (depth - 2) / 8) : size + own > MOST && size > MOST / 16;
    if (due && !afterHeading && node.type === 'element') {
      pieces.push([]);
      size = 0;
    }
    pieces.at(-1)?.push(node);
    size += own;
    if (node.type === 'element') afterHeading = depth > 0;
  }
  return pieces;
}
