import type { PhrasingContent } from 'mdast';
import type { Lines } from '../../../diagnostics/lines.js';
import { humanize } from '../../../locale/casing.js';
import { boxOf } from '../../directives/sidebar.js';
import { plain } from '../../nodes.js';
import { at, type Dialect, isMarker, replaceNodes, splitAtLineEnd } from '../dialect.js';

function splitFirstLine(nodes: PhrasingContent[], lines: Lines): [PhrasingContent[], PhrasingContent[]] {
  const index = nodes.findIndex(
    (node) => node.type === 'break' || (node.type === 'text' && node.value.includes('\n')),
  );
  const node = nodes[index];
  if (!node) return [nodes, []];
  const [first, rest] = [nodes.slice(0, index), nodes.slice(index + 1)];
  if (node.type !== 'text') return [first, rest];
  const [head, tail] = splitAtLineEnd(node, lines);
  return [head.value ? [...first, head] : first, [tail, ...rest]];
}

/** `> [!note] Title`, from Obsidian and GitHub, as a sidebar. */
export const callouts: Dialect = {
  cue: /\[!/,
  apply: (tree, { lines }) =>
    replaceNodes(tree, (node) => {
      if (node.type !== 'blockquote') return undefined;
      const [opening, ...blocks] = node.children;
      if (opening?.type !== 'paragraph') return undefined;
      const [marker, ...words] = opening.children;
      if (!isMarker(marker, 'callout')) return undefined;
      const kind = /[\w-]+/.exec(marker.value)?.[0].toLowerCase() ?? '';
      const [title, rest] = splitFirstLine(words, lines);
      const body = rest.length > 0 ? [{ ...opening, children: rest }, ...blocks] : blocks;
      return at(
        node,
        boxOf('sidebar', title.length > 0 ? title : [plain(humanize(kind))], body, {
          class: `callout-${kind}`,
        }),
      );
    }),
};
