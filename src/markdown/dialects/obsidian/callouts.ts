import type { PhrasingContent, RootContent } from 'mdast';
import type { Lines } from '../../../diagnostics/lines.js';
import { humanize } from '../../../locale/casing.js';
import { boxOf } from '../../directives/sidebar.js';
import { plain } from '../../nodes.js';
import { addProperties, at, type Dialect, isMarker, replaceNodes, splitAtLineEnd } from '../dialect.js';
import { keepLines, withoutUnderline } from './note-lines.js';

function splitFirstLine(nodes: PhrasingContent[], lines: Lines): [PhrasingContent[], PhrasingContent[]] {
  const index = nodes.findIndex(
    (node) => node.type === 'break' || (node.type === 'text' && node.value.includes('\n')),
  );
  const node = nodes[index];
  if (!node) return [nodes, []];
  const [first, rest] = [nodes.slice(0, index), nodes.slice(index + 1)];
  if (node.type !== 'text') return [first, rest];
  const [head, tail] = splitAtLineEnd(node, lines);
  return [head.value ? [...first, head] : first, tail.value ? [tail, ...rest] : rest];
}

/** Any tool's box of a kind such as "note". With no title, it is headed by its kind. */
export function calloutOf(typed: string, title: RootContent[] | undefined, body: RootContent[]): RootContent {
  const kind = typed.toLowerCase();
  return boxOf('sidebar', title ?? [plain(humanize(kind))], body, { class: `callout-${kind}` });
}

/** `> [!note] Title`, from Obsidian and GitHub, as a sidebar. */
export const callouts: Dialect = {
  cue: /\[!/,
  apply: (tree, { lines }) =>
    replaceNodes(tree, (node) => {
      if (node.type !== 'blockquote') return undefined;
      const [opening, ...blocks] = node.children.flatMap((block) => withoutUnderline(block) ?? block);
      if (opening?.type !== 'paragraph') return undefined;
      const [marker, ...words] = opening.children;
      if (!isMarker(marker, 'callout')) return undefined;
      const [title, rest] = splitFirstLine(words, lines);
      const body = rest.length > 0 ? [{ ...opening, children: rest }, ...blocks] : blocks;
      const kind = /[\w-]+/.exec(marker.value)?.[0] ?? '';
      const box = at(node, calloutOf(kind, title.length > 0 ? title : undefined, body));
      addProperties(box, { id: node.data?.hProperties?.id });
      keepLines(box, lines);
      return box;
    }),
};
