import type { PhrasingContent } from 'mdast';
import { at, type Dialect, eachParent } from './dialect.js';

/** A paragraph whose every line opens in bold is a stat block, and keeps its lines. */
export const statLines: Dialect = {
  cue: /^[> ]*(\*\*|__).*\n[> ]*\1/m,
  apply: (tree) =>
    eachParent(tree, (parent) => {
      if (parent.type !== 'paragraph' || parent.children[0]?.type !== 'strong') return;
      const nodes: PhrasingContent[] = parent.children;
      const runsOn = (node: PhrasingContent, index: number): boolean =>
        node.type === 'text' && (nodes[index + 1]?.type === 'strong' ? /\n./s : /\n/).test(node.value);
      if (nodes.some(runsOn)) return;
      parent.children = nodes.flatMap((node): PhrasingContent[] =>
        node.type === 'text' && node.value.endsWith('\n')
          ? [{ ...node, value: node.value.trimEnd() }, at(node, { type: 'break' })]
          : [node],
      );
    }),
};
