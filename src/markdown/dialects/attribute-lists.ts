import type { Nodes, Parents } from 'mdast';
import { addProperties, type Dialect, isMarker, replaceNodes, trimEnd } from './dialect.js';

function applyTo(node: Nodes | undefined, list: string): void {
  if (!node) return;
  const className = [node.data?.hProperties?.className ?? []].flat().map(String);
  for (const [, sign, name = '', key, value = ''] of list.matchAll(
    /([.#])([^\s.#}]+)|([\w-]+)=("[^"]*"|'[^']*'|[^\s}]+)/g,
  )) {
    if (sign === '.') className.push(name);
    if (sign === '#') addProperties(node, { id: name });
    if (key && /^(id|width|height|style|title|lang|start)$/.test(key))
      addProperties(node, { [key]: value.replace(/^["']|["']$/g, '') });
  }
  if (className.length > 0) addProperties(node, { className });
}

/** A line of attributes belongs to the block just above it, or else the one below. */
function ownerOfLine({ children }: Parents, index: number): Nodes | undefined {
  const [above, line, below] = [children[index - 1], children[index], children[index + 1]];
  const owner = (above?.position?.end.line ?? -1) + 1 >= (line?.position?.start.line ?? 0) ? above : below;
  return owner && 'children' in owner ? owner : undefined;
}

/** kramdown's `{: .wide }`, and the `{#id}` that many tools allow after a heading. */
export const attributeLists: Dialect = {
  cue: /\{/,
  apply: (tree) =>
    replaceNodes(tree, (node, parent, index) => {
      if (isMarker(node, 'attributeLine')) {
        applyTo(ownerOfLine(parent, index), node.value);
        return [];
      }
      if (!isMarker(node, 'attributes')) return undefined;
      const before = parent.children[index - 1];
      if (parent.type === 'heading' && index === parent.children.length - 1) {
        trimEnd(before);
        applyTo(parent, node.value);
      } else if (before && before.type !== 'text') applyTo(before, node.value);
      else if (node.value.startsWith('{:')) applyTo(parent, node.value);
      else return undefined;
      return [];
    }),
};
