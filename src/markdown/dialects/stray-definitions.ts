import { plain } from '../nodes.js';
import { at, type Dialect, eachParent, replaceNodes } from './dialect.js';

/** Markdown takes `[Cost]: Free` for a link's address, and prints nothing. */
export const strayDefinitions: Dialect = {
  cue: /\]:/,
  apply(tree, { lines }) {
    const used = new Set<string>();
    eachParent(tree, ({ children }) => {
      for (const node of children)
        if (node.type === 'linkReference' || node.type === 'imageReference') used.add(node.identifier);
    });
    replaceNodes(tree, (node) => {
      if (node.type !== 'definition' || used.has(node.identifier) || /^$|[#/:]|\.\w/.test(node.url))
        return undefined;
      const typed = lines.text.slice(node.position?.start.offset, node.position?.end.offset);
      return at(node, { type: 'paragraph', children: [plain(typed)] });
    });
  },
};
