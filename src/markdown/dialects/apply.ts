import type { Root } from 'mdast';
import { activeHtml } from './active-html.js';
import { angleBrackets } from './angle-brackets.js';
import { attributeLists } from './attribute-lists.js';
import { breakLines } from './break-lines.js';
import { captions } from './captions.js';
import { at, type Dialect, type DialectContext, replaceNodes } from './dialect.js';
import { inlineNotes, strayNotes } from './footnotes.js';
import { longRows } from './long-rows.js';
import { markdownInHtml } from './markdown-in-html.js';
import { blockIds } from './obsidian/block-ids.js';
import { callouts } from './obsidian/callouts.js';
import { comments } from './obsidian/comments.js';
import { highlights } from './obsidian/highlights.js';
import { pictureSizes } from './obsidian/picture-sizes.js';
import { wikiLinks } from './obsidian/wiki-links.js';
import { spacedLinks } from './spaced-links.js';
import { statLines } from './stat-lines.js';
import { strayDefinitions } from './stray-definitions.js';
import { toc } from './toc.js';

const unclaimedMarkers: Dialect = {
  cue: /[[{^]|==|%%/,
  apply: (tree) =>
    replaceNodes(tree, (node) =>
      node.type === 'marker' ? at(node, { type: 'text', value: node.value }) : undefined,
    ),
};

/** Order matters: dialects that parse more Markdown come first, then the one that removes comments. */
const DIALECTS = [
  markdownInHtml,
  spacedLinks,
  captions,
  inlineNotes,
  comments,
  angleBrackets,
  activeHtml,
  wikiLinks,
  pictureSizes,
  highlights,
  blockIds,
  callouts,
  breakLines,
  toc,
  attributeLists,
  strayNotes,
  strayDefinitions,
  longRows,
  statLines,
  unclaimedMarkers,
];

export function applyDialects(tree: Root, context: DialectContext): void {
  for (const { cue, apply } of DIALECTS) if (cue.test(context.lines.text)) apply(tree, context);
}
