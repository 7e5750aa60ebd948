import type * as hast from 'hast';
import type * as mdast from 'mdast';
import rehypeRaw from 'rehype-raw';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import { EXIT, visit } from 'unist-util-visit';
import { sanitize } from './sanitize.js';

function hasRawHtml(tree: mdast.Root): boolean {
  let found = false;
  visit(tree, 'html', () => {
    found = true;
    return EXIT;
  });
  return found;
}

/** Markdown's tree as HTML's, with raw HTML parsed and made harmless. Positions survive. */
export function toHtmlTree(tree: mdast.Root, notesTitle = ''): hast.Root {
  const converter = unified().use(remarkRehype, {
    allowDangerousHtml: true,
    clobberPrefix: '',
    footnoteLabel: notesTitle,
    footnoteLabelTagName: 'p',
    footnoteLabelProperties: { className: ['notes-title'] },
  });
  // Parsing the whole tree again as HTML is slow, and most files have none.
  if (hasRawHtml(tree)) converter.use(rehypeRaw);
  return sanitize(converter.runSync(tree));
}
