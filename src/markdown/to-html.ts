import type * as hast from 'hast';
import type * as mdast from 'mdast';
import remarkRehype, { type Options } from 'remark-rehype';
import { unified } from 'unified';
import { eachElement } from '../html/elements.js';
import { parseRawHtml } from '../html/raw-html.js';
import { sanitize } from '../html/sanitize.js';
import { type Meaning, withMeaning } from './meaning.js';

/** Converts mdast to hast, with raw HTML parsed and sanitized. Positions and meanings are kept. */
export function toHtmlTree(tree: mdast.Root, notesTitle = ''): hast.Root {
  // Parsing raw HTML makes the elements around it anew, and keeps only their attributes.
  const meanings: Meaning[] = [];
  const handlers: Options['handlers'] = {
    element(state, node: mdast.Element) {
      const parts = state.all(node);
      const children = node.meaning?.kind === 'deferred' ? state.wrap(parts) : parts;
      const made: hast.Element = state.applyData(node, {
        type: 'element',
        tagName: 'div',
        properties: {},
        children,
      });
      state.patch(node, made);
      if (node.meaning) made.properties.dataRpMeaning = meanings.push(node.meaning) - 1;
      return made;
    },
    // Loose parts would each be put on a line of their own.
    mixedHtml: (state, node) => ({ type: 'root', children: state.all(node) }) as unknown as hast.Element,
  };
  const converter = unified().use(remarkRehype, {
    allowDangerousHtml: true,
    clobberPrefix: '',
    footnoteLabel: notesTitle,
    footnoteLabelTagName: 'p',
    footnoteLabelProperties: { className: ['notes-title'] },
    handlers,
  });
  const html = sanitize(parseRawHtml(converter.runSync(tree)));
  eachElement(html, (node) => {
    const meaning = meanings[Number(node.properties.dataRpMeaning)];
    if (!meaning) return;
    delete node.properties.dataRpMeaning;
    withMeaning(node, meaning);
  });
  return html;
}
