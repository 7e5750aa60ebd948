import type { Heading, Image, Nodes, Parents, RootContent } from 'mdast';
import { ATTRIBUTE } from '../parse/markers.js';
import {
  addProperties,
  at,
  type Dialect,
  type DialectContext,
  isMarker,
  replaceNodes,
  trimEnd,
} from './dialect.js';

function applyTo(node: Nodes | undefined, list: string): void {
  if (!node) return;
  const className = [node.data?.hProperties?.className ?? []].flat().map(String);
  for (const [, sign, name = '', key = '', value = ''] of list.matchAll(new RegExp(ATTRIBUTE, 'giu'))) {
    if (sign === '.') className.push(name);
    if (sign === '#') addProperties(node, { id: name });
    if (/^(id|width|height|style|title|lang|start|art)$/i.test(key))
      addProperties(node, { [key.toLowerCase()]: value.replace(/^["'“]|["'”]$/g, '') });
  }
  if (className.length > 0) addProperties(node, { className });
}

const isKramdown = (node: Nodes | undefined): boolean =>
  node?.type === 'marker' && node.value.startsWith('{:');

/** Obsidian's Markdown Attributes plugin puts them inside the marks: `*words{ .name }*`. */
const endsEmphasis = ({ type, children }: Parents, index: number): boolean =>
  (type === 'emphasis' || type === 'strong') && index > 0 && index === children.length - 1;

/** A line of attributes belongs to the block just above it, or else the one below. */
function ownerOfLine({ children }: Parents, index: number): Nodes | undefined {
  const [above, line, below] = [children[index - 1], children[index], children[index + 1]];
  const owner = (above?.position?.end.line ?? -1) + 1 >= (line?.position?.start.line ?? 0) ? above : below;
  if (!owner || !('children' in owner)) return undefined;
  // In kramdown the line belongs to the paragraph, whatever that holds.
  const last = owner.type === 'paragraph' && owner === above ? owner.children.at(-1) : undefined;
  return last?.type === 'image' && !isKramdown(line) ? last : owner;
}

/** A chapter's `art` becomes a picture just after its title. */
function openerOf(heading: Heading, { warn }: DialectContext): RootContent[] | undefined {
  const { art, ...hProperties } = heading.data?.hProperties ?? {};
  if (art === undefined) return undefined;
  heading.data = { ...heading.data, hProperties };
  if (heading.depth > 1) {
    const hint = 'put a picture under this heading, such as ![A heron](heron.png){.top .bleed}';
    warn(heading, 'unplaced', "only a chapter's title, with one #, takes art", hint);
    return undefined;
  }
  const picture = at(heading, { type: 'image', url: String(art), alt: '' } as Image);
  addProperties(picture, { className: ['decorative', 'rp-opener'] });
  return [heading, at(heading, { type: 'paragraph', children: [picture] })];
}

/** kramdown's `{: .wide }`, and the `{#id}` that many tools allow after a heading. */
export const attributeLists: Dialect = {
  cue: /\{/,
  apply: (tree, context) =>
    replaceNodes(tree, (node, parent, index) => {
      if (node.type === 'heading') return openerOf(node, context);
      if (isMarker(node, 'attributeLine')) {
        applyTo(ownerOfLine(parent, index), node.value);
        return [];
      }
      if (!isMarker(node, 'attributes')) return undefined;
      const [before, earlier] = [parent.children[index - 1], parent.children[index - 2]];
      if (parent.type === 'heading' && index === parent.children.length - 1) {
        trimEnd(before);
        applyTo(parent, node.value);
      } else if (before && before.type !== 'text') applyTo(before, node.value);
      else if (isKramdown(node) || endsEmphasis(parent, index)) applyTo(parent, node.value);
      else if (earlier?.type === 'image' && before?.value.trim() === '') applyTo(earlier, node.value);
      else return undefined;
      return [];
    }),
};
