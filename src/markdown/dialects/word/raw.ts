import type { RootContent } from 'mdast';
import { at, type Dialect, isMarker, replaceNodes } from '../dialect.js';

/** pandoc's code that is marked `{=html}`, which is HTML. That for other formats is left out. */
export const rawCode: Dialect = {
  cue: /\{=\w+\}/,
  apply: (tree, { notUnderstood }) =>
    replaceNodes(tree, (node, { children }, index): RootContent | [] | undefined => {
      if (isMarker(node, 'rawFormat') && children[index - 1]?.type === 'inlineCode') return [];
      if (node.type !== 'code' && node.type !== 'inlineCode') return undefined;
      const next = children[index + 1];
      const mark = node.type === 'code' ? node.lang : isMarker(next, 'rawFormat') && next.value;
      const format = /^\{=(\w+)\}$/.exec(mark || '')?.[1];
      if (!format) return undefined;
      if (format.startsWith('html')) return at(node, { type: 'html', value: node.value });
      const hint = 'write it in Markdown; for a page break, write ::pagebreak';
      notUnderstood(node, `raw-${format}`, `this raw ${format} is left out`, hint);
      return [];
    }),
};
