import type { Nodes } from 'mdast';
import { element } from '../../nodes.js';
import { addProperties, at, type Dialect, isMarker, replaceNodes, trimEnd } from '../dialect.js';
import { isBlank } from '../text/remove.js';
import { propertiesIn } from './attributes.js';

const isAnchor = (node: Nodes): boolean =>
  node.type === 'element' && node.data?.hName === 'span' && node.children.length === 0;

/** Headings as word processors leave them: with any signs in their ids, all in bold, or empty to make a gap. */
export const headings: Dialect = {
  cue: /\{[#-]|^[> ]*#{1,6}(?:[^\S\n]+(?:\*\*|__|&nbsp;|\[\]|\{)|[^\S\n]*$)/m,
  apply: (tree) =>
    replaceNodes(tree, (node) => {
      if (node.type !== 'heading') return undefined;
      const last = node.children.at(-1);
      if (isMarker(last, 'pandocAttributes')) {
        node.children.pop();
        trimEnd(node.children.at(-1));
        addProperties(node, propertiesIn(last.value));
      }
      const words = node.children.filter((child) => !isBlank(child) && !isAnchor(child));
      if (words.every(({ type }) => type === 'strong'))
        node.children = node.children.flatMap((child) => (child.type === 'strong' ? child.children : child));
      if (!node.children.every((child) => isBlank(child) || isAnchor(child))) return undefined;
      const id = node.data?.hProperties?.id;
      return [...(id ? [at(node, element('span', { id }))] : []), ...node.children.filter(isAnchor)];
    }),
};
