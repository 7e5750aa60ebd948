import { element } from '../../nodes.js';
import { at, type Dialect, isMarker, replaceNodes, trimEnd } from '../dialect.js';

/** Obsidian's `^name` at the end of a block, which `[[File#^name]]` links to. */
export const blockIds: Dialect = {
  cue: /\s\^/,
  apply: (tree) =>
    replaceNodes(tree, (node, parent, index) => {
      if (!isMarker(node, 'blockId') || index < parent.children.length - 1) return undefined;
      trimEnd(parent.children[index - 1]);
      return at(node, element('span', { id: node.value }));
    }),
};
