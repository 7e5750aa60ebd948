import type { Nodes, Parent, RootContent } from 'mdast';
import { element } from '../../nodes.js';
import { addProperties, at, type Dialect, isMarker, replaceNodes, trimEnd } from '../dialect.js';

const NAMED_BELOW = /^(table|list|blockquote|element|code|paragraph)$/;

/** Takes out a name on the line just below a block, which Markdown reads as the block's last row or words. */
function takeLastLine(node: Nodes, column: number): string | undefined {
  if (!('children' in node)) return undefined;
  const { children } = node as Parent;
  const last = children.at(-1);
  if (!last) return undefined;
  if (isMarker(last, 'blockId')) {
    if ((last.position?.start.column ?? Infinity) > column) return undefined;
    children.pop();
    if (children.at(-1)?.type === 'break') children.pop();
    trimEnd(children.at(-1));
    return last.value;
  }
  const name = takeLastLine(last, column);
  if (name && (last as Parent).children.length === 0) children.pop();
  return name;
}

/** Names a table, list or quote by the `^name` below it. */
function nameBlock(node: RootContent, { children }: Parent, index: number): [] | undefined {
  if (/^(table|list|blockquote)$/.test(node.type)) {
    const id = takeLastLine(node, node.position?.start.column ?? 1);
    if (id) addProperties(node, { id });
  }
  const [above, [only, more] = []] = [
    children[index - 1],
    node.type === 'paragraph' ? node.children : undefined,
  ];
  if (!isMarker(only, 'blockId') || more || !above || !NAMED_BELOW.test(above.type)) return undefined;
  // A block has one id, and a second name stays where it is.
  if (above.data?.hProperties?.id || (above.type === 'paragraph' && isMarker(above.children[0], 'blockId')))
    return undefined;
  addProperties(above, { id: only.value });
  return [];
}

/** Obsidian's `^name` at the end of a block or below it, which `[[File#^name]]` links to. */
export const blockIds: Dialect = {
  cue: /\s\^/,
  apply(tree) {
    replaceNodes(tree, nameBlock);
    replaceNodes(tree, (node, parent, index) => {
      if (!isMarker(node, 'blockId') || (index > 0 && index < parent.children.length - 1)) return undefined;
      trimEnd(parent.children[index - 1]);
      return at(node, element('span', { id: node.value }));
    });
  },
};
