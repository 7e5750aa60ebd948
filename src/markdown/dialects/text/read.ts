import type { Root, RootContent } from 'mdast';
import { type ExcerptReader, excerptReader } from '../../parse/excerpt.js';
import { captions } from '../captions.js';
import type { DialectContext } from '../dialect.js';
import { inlineNotes } from '../footnotes.js';
import { markdownInHtml } from '../markdown-in-html.js';
import { comments } from '../obsidian/comments.js';
import { spacedLinks } from '../spaced-links.js';
import { type Excerpt, placeIn } from './offsets.js';

/** The dialects that the rest of the file has been through by then. */
const EARLIER = [markdownInHtml, spacedLinks, captions, inlineNotes, comments];

const ONLY_WORDS = /^[\p{L}\p{N} ,.;+()/'’–—-]*$/u;

export type Read = (excerpt: Excerpt, form?: 'blocks' | 'phrases') => RootContent[];

/** Reads Markdown that the parser took for code or data. It is for dialects that run once comments are gone. */
export function readerFor(tree: Root, context: DialectContext): Read {
  const { lines } = context;
  let parse: ExcerptReader | undefined;
  return (excerpt, form = 'blocks') => {
    const { text, offsetAt } = excerpt;
    if (form === 'phrases' && ONLY_WORDS.test(text) && !text.includes('www.')) {
      const place = placeIn(excerpt, lines);
      return [{ type: 'paragraph', children: [{ type: 'text', value: text, ...place }], ...place }];
    }
    parse ??= excerptReader(tree);
    const root: Root = {
      type: 'root',
      children: parse(text, (index) => lines.pointAt(offsetAt(index)), form),
    };
    for (const { cue, apply } of EARLIER) if (cue.test(text)) apply(root, context);
    return root.children;
  };
}
