import type { Root } from 'mdast';
import { activeHtml } from './active-html.js';
import { angleBrackets } from './angle-brackets.js';
import { attributeLists } from './attribute-lists.js';
import { breakLines } from './break-lines.js';
import { captions } from './captions.js';
import { at, type Dialect, type DialectContext, replaceNodes } from './dialect.js';
import { inlineNotes, strayNotes } from './footnotes.js';
import { leftovers, looseBold } from './leftovers.js';
import { longRows } from './long-rows.js';
import { markdownInHtml } from './markdown-in-html.js';
import { maths } from './maths.js';
import { blockIds } from './obsidian/block-ids.js';
import { callouts } from './obsidian/callouts.js';
import { comments } from './obsidian/comments.js';
import { highlights } from './obsidian/highlights.js';
import { noteLines } from './obsidian/note-lines.js';
import { pictureSizes } from './obsidian/picture-sizes.js';
import { admonitions } from './obsidian/plugins/admonitions.js';
import { inlineQueries } from './obsidian/plugins/dataview.js';
import { diceRoller } from './obsidian/plugins/dice-roller.js';
import { inlineFields } from './obsidian/plugins/inline-fields.js';
import { statblocks } from './obsidian/plugins/statblocks.js';
import { pluginFences, templaterTags } from './obsidian/plugins/unread.js';
import { tags } from './obsidian/tags.js';
import { tasks } from './obsidian/tasks.js';
import { wikiLinks } from './obsidian/wiki-links.js';
import { siteAddresses } from './sites/addresses.js';
import { mkDocs } from './sites/mkdocs.js';
import { siteTags } from './sites/tags.js';
import { spacedLinks } from './spaced-links.js';
import { statLines } from './stat-lines.js';
import { strayDefinitions } from './stray-definitions.js';
import { toc } from './toc.js';
import { divs } from './word/divs.js';
import { headings } from './word/headings.js';
import { definitionLists, letteredLists } from './word/lists.js';
import { rawCode } from './word/raw.js';
import { scripts, spans } from './word/spans.js';
import { drawnTables, tableCaptions } from './word/tables.js';
import { typedContents } from './word/typed-contents.js';

const unclaimedMarkers: Dialect = {
  cue: /[[{^#$~]|==|%%|<%|:::/,
  apply: (tree) =>
    replaceNodes(tree, (node) =>
      node.type === 'marker' ? at(node, { type: 'text', value: node.value }) : undefined,
    ),
};

/** Order matters: dialects that parse more Markdown come first, then the one that removes comments. */
const DIALECTS = [
  rawCode,
  markdownInHtml,
  spacedLinks,
  captions,
  inlineNotes,
  comments,
  mkDocs,
  admonitions,
  statblocks,
  pluginFences,
  inlineQueries,
  siteAddresses,
  siteTags,
  templaterTags,
  diceRoller,
  maths,
  typedContents,
  drawnTables,
  divs,
  spans,
  scripts,
  tableCaptions,
  definitionLists,
  letteredLists,
  tasks,
  tags,
  angleBrackets,
  activeHtml,
  wikiLinks,
  pictureSizes,
  highlights,
  blockIds,
  callouts,
  inlineFields,
  noteLines,
  breakLines,
  toc,
  attributeLists,
  headings,
  strayNotes,
  strayDefinitions,
  longRows,
  looseBold,
  statLines,
  unclaimedMarkers,
  leftovers,
];

/** In a brew, braces and double colons have meanings of their own. */
const NOT_IN_BREWS = [siteTags, siteAddresses, inlineFields, definitionLists, noteLines];

export function applyDialects(tree: Root, context: DialectContext, isBrew = false): void {
  for (const dialect of DIALECTS)
    if (!(isBrew && NOT_IN_BREWS.includes(dialect)) && dialect.cue.test(context.lines.text))
      dialect.apply(tree, context);
}
