import type { Nodes, Parent, PhrasingContent } from 'mdast';
import { element } from '../../nodes.js';
import { at, type Dialect, eachParent, isMarker, replaceNodes } from '../dialect.js';
import { isSign, splitTexts } from '../text/split.js';
import { propertiesIn } from './attributes.js';

const TAGS: Record<string, string> = { underline: 'u', ul: 'u', mark: 'mark' };

const isAttributes = (node: Nodes | undefined): node is Extract<Nodes, { type: 'marker' }> =>
  (isMarker(node, 'attributes') && !node.value.startsWith('{:')) || isMarker(node, 'pandocAttributes');

/** pandoc's `[words]{.underline}`, and `[]{#name}` for a bookmark. */
export const spans: Dialect = {
  cue: /\]\{/,
  apply: (tree, { lines }) =>
    eachParent(tree, (parent: Parent) => {
      if (!parent.children.some(isAttributes)) return;
      const kept: PhrasingContent[] = [];
      const open: number[] = [];
      let closed: number | undefined;
      let isChanged = false;
      for (const node of splitTexts(parent.children as PhrasingContent[], /[[\]]/g, lines)) {
        if (closed !== undefined && isAttributes(node)) {
          const [opener, ...words] = kept.splice(closed).slice(0, -1);
          const properties = propertiesIn(node.value);
          const tag = properties.className?.find((name) => Object.hasOwn(TAGS, name));
          const className = properties.className?.filter((name) => name !== tag);
          const own = { ...properties, className: className?.length ? className : undefined };
          kept.push(at(opener ?? node, element(TAGS[tag ?? ''] ?? 'span', own, words)));
          isChanged = true;
        } else kept.push(node);
        if (isSign(node, '[', lines)) open.push(kept.length - 1);
        closed = isSign(node, ']', lines) ? open.pop() : undefined;
      }
      if (isChanged) parent.children = kept;
    }),
};

const ORDINAL = /^\^(st|nd|rd|th|er?|re|[oa])\^$/;
const FROM_PANDOC = /\]\{\.|\{#|\{width=|\\['"]/;

/** pandoc's `1^st^` and `H~2~O`. Elsewhere, a caret may be the author's own sign. */
export const scripts: Dialect = {
  cue: /[\^~]/,
  apply(tree, { lines }) {
    const isExport = FROM_PANDOC.test(lines.text);
    replaceNodes(tree, (node) =>
      isMarker(node, 'script') && (isExport || node.value[0] === '~' || ORDINAL.test(node.value))
        ? at(
            node,
            element(node.value[0] === '^' ? 'sup' : 'sub', {}, [
              { type: 'text', value: node.value.slice(1, -1) },
            ]),
          )
        : undefined,
    );
  },
};
