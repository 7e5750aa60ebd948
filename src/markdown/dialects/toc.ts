import type { Nodes, Parent, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { element } from '../nodes.js';
import { at, type Dialect, eachParent, isMarker } from './dialect.js';

const isTocMarker = (node: Nodes | undefined): boolean =>
  isMarker(node, 'attributeLine') && /[\s:]toc[\s}]/.test(node.value);

/** kramdown replaces a list of one item, whatever it says. */
const isStandIn = (node: Nodes | undefined): node is Extract<Nodes, { type: 'list' }> =>
  node?.type === 'list' && node.children.length === 1 && textOf(node).length < 120;

/** Another tool's table of contents. The book has its own, so this leaves only a mark for `<details>` to see. */
export const toc: Dialect = {
  cue: /[\s:[_]toc[\s}\]_]/i,
  apply: (tree) =>
    eachParent(tree, (parent: Parent) => {
      if (parent.type === 'listItem') return;
      const kept: RootContent[] = [];
      for (const node of parent.children) {
        const holdsMarker = isStandIn(node) && node.children[0]?.children.some(isTocMarker);
        if (!holdsMarker && !isTocMarker(node) && !isMarker(node, 'tocLine')) {
          kept.push(node);
          continue;
        }
        if (isTocMarker(node) && isStandIn(kept.at(-1))) kept.pop();
        const title = kept.findLastIndex((other) => !isMarker(other, 'attributeLine'));
        const above = kept[title];
        if (above?.type === 'heading' && above.depth > 1 && /^(table of )?contents$/i.test(textOf(above)))
          kept.length = title;
        kept.push(at(node, element('div', { dataToc: '' })));
      }
      parent.children = kept;
    }),
};
