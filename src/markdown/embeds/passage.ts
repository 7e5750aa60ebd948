// The part of a note that `![[Note#Heading]]` or `![[Note#^id]]` names.

import type { Nodes, Parents, Root, RootContent } from 'mdast';
import { toString as toText } from 'mdast-util-to-string';
import { decodeAddress } from '../../book/files.js';
import { lettersOf } from '../../schema/data.js';
import { prints } from '../title.js';

/** An embed's file, and the rest of its name without the first `#`. */
export function splitTarget(target: string): [file: string, anchor: string] {
  const [file = '', ...anchors] = target.split('#');
  return [decodeAddress(file), anchors.join('#')];
}

export interface Passage {
  /** To print. */
  blocks: RootContent[];
  /** The same, as nodes of the note. */
  nodes: Nodes[];
}

function sectionIn(blocks: RootContent[], title: string): RootContent[] {
  const start = blocks.findIndex(
    (node) => node.type === 'heading' && lettersOf(toText(node)) === lettersOf(title),
  );
  const heading = blocks[start];
  if (heading?.type !== 'heading') return [];
  const end = blocks.findIndex(
    (node, at) => at > start && node.type === 'heading' && node.depth <= heading.depth,
  );
  return blocks.slice(start, end < 0 ? undefined : end);
}

/** The node with this id, and those that hold it, the outermost first. */
function wayTo(id: string, { children }: Parents): RootContent[] {
  for (const node of children) {
    if (`${node.data?.hProperties?.id}`.toLowerCase() === id) return [node];
    const rest = 'children' in node ? wayTo(id, node) : [];
    if (rest.length > 0) return [node, ...rest];
  }
  return [];
}

const isOnly = (node: Nodes): node is Extract<Nodes, { type: 'containerDirective' }> =>
  node.type === 'containerDirective' && node.name.toLowerCase() === 'only';

/** What is for other editions is gone by now, so the rest of `:::only` is text like any other. */
const unwrapped = (blocks: RootContent[]): RootContent[] =>
  blocks.flatMap((node) => (isOnly(node) ? unwrapped(node.children) : node));

function blockIn(tree: Root, id: string): Passage | undefined {
  const way = wayTo(id.toLowerCase(), tree);
  const [top, item] = [way.find((node) => !isOnly(node)), way.findLast(({ type }) => type === 'listItem')];
  if (!top) return undefined;
  if (item?.type === 'listItem') return { blocks: item.children, nodes: [item] };
  // A name on a line of its own belongs to the block above it.
  const at = tree.children.indexOf(top);
  const blocks =
    top.type === 'paragraph' && toText(top).trim() === '' && at > 0
      ? tree.children.slice(at - 1, at + 1)
      : [top];
  return { blocks, nodes: blocks };
}

export function passageIn(tree: Root, anchor: string): Passage | undefined {
  const names = anchor.split('#').filter(Boolean);
  const last = names.at(-1);
  if (last?.startsWith('^')) return blockIn(tree, last);
  const blocks = names.reduce(sectionIn, last ? unwrapped(tree.children) : tree.children).filter(prints);
  return blocks.length > 0 || last === undefined ? { blocks, nodes: blocks } : undefined;
}

/** A copy of a note in which each of some nodes has given way to others. */
export function replaced<Node extends Nodes>(node: Node, changes: ReadonlyMap<Nodes, RootContent[]>): Node {
  if (!('children' in node) || node.type === 'paragraph') return node;
  const children = node.children
    .flatMap((child: RootContent) => changes.get(child) ?? replaced(child, changes))
    .filter((child) => child.type !== 'list' || child.children.length > 0);
  return { ...node, children };
}
