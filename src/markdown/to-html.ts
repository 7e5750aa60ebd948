import type * as hast from 'hast';
import type * as mdast from 'mdast';
import remarkRehype, { defaultHandlers, type Options } from 'remark-rehype';
import { unified } from 'unified';
import { parseRawHtml } from '../html/raw-html.js';
import { sanitize } from '../html/sanitize.js';
import { plainHtml } from './quick/html.js';

const handlers: Options['handlers'] = {
  html: (state, node: mdast.Html) =>
    (node.position && plainHtml(node.value, node.position.start)) ?? defaultHandlers.html(state, node),
  // Loose parts would each be put on a line of their own.
  mixedHtml: (state, node) => ({ type: 'root', children: state.all(node) }) as unknown as hast.Element,
};

/** Markdown's tree as HTML's, with raw HTML parsed and made harmless. Positions survive. */
export function toHtmlTree(tree: mdast.Root, notesTitle = ''): hast.Root {
  const converter = unified().use(remarkRehype, {
    allowDangerousHtml: true,
    clobberPrefix: '',
    footnoteLabel: notesTitle,
    footnoteLabelTagName: 'p',
    footnoteLabelProperties: { className: ['notes-title'] },
    handlers,
  });
  return sanitize(parseRawHtml(converter.runSync(tree)));
}
