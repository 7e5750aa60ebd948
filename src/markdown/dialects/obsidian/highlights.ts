import type { Parent, RootContent } from 'mdast';
import { offsetOf } from '../../../diagnostics/lines.js';
import { element } from '../../nodes.js';
import { at, type Dialect, eachParent, isMarker } from '../dialect.js';

/** `==highlight==`, but not the `==` of `a == b` or `d20==20`. */
export const highlights: Dialect = {
  cue: /==/,
  apply(tree, { lines: { text } }) {
    eachParent(tree, (parent: Parent) => {
      const kept: RootContent[] = [];
      let opener = -1;
      for (const node of parent.children) {
        const [before = ' ', after = ' '] = [text[offsetOf(node) - 1], text[offsetOf(node) + 2]];
        const isMark = isMarker(node, 'highlight');
        if (isMark && opener >= 0 && /\S/.test(before)) {
          const [marker, ...words] = kept.splice(opener);
          kept.push(at(marker as RootContent, element('mark', {}, words)));
          opener = -1;
          continue;
        }
        if (isMark && /\S/.test(after) && /\W/.test(before)) opener = kept.length;
        kept.push(node);
      }
      parent.children = kept;
    });
  },
};
