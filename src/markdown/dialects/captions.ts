import { offsetOf } from '../../diagnostics/lines.js';
import { element } from '../nodes.js';
import { excerptReader } from '../parse/excerpt.js';
import { at, type Dialect, replaceNodes } from './dialect.js';

const MARKUP = /[*_`[]|:\w+[[{]/;

/** A picture's title is plain text in Markdown. One with markup in it is read as well, to be printed as a caption. */
export const captions: Dialect = {
  cue: /["'”]\s*\)/,
  apply(tree, { lines }) {
    const read = excerptReader(tree);
    replaceNodes(tree, (node) => {
      if (node.type !== 'image' || !node.title || !MARKUP.test(node.title)) return undefined;
      const start = Math.max(offsetOf(node), lines.text.lastIndexOf(node.title, node.position?.end.offset));
      const [first] = read(node.title, (offset) => lines.pointAt(start + offset), 'phrases');
      if (first?.type !== 'paragraph') return undefined;
      // It goes first, so that attributes still follow their picture.
      return [at(node, element('span', { className: ['rp-caption'] }, first.children)), node];
    });
  },
};
