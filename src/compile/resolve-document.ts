import GithubSlugger from 'github-slugger';
import type { Element } from 'hast';
import { addClass, classesOf, eachElement, headingDepth, wordsOf } from '../html/elements.js';
import { PastLimit, tooDeep } from '../html/limits.js';
import { tidyTable } from '../html/tidy-table.js';
import { openDetails } from '../markdown/details.js';
import { applyDialects } from '../markdown/dialects/apply.js';
import { runDirectives } from '../markdown/directives/run.js';
import { type BookContext, type Document, placeOf, type Source } from '../markdown/document.js';
import { lint } from '../markdown/lint/lint.js';
import { parseWithSilences } from '../markdown/parse/ignore-comments.js';
import { embedPicture } from '../markdown/pictures.js';
import { findRollTables } from '../markdown/roll-tables/find.js';
import { markRollTables } from '../markdown/roll-tables/mark.js';
import { smartenPunctuation } from '../markdown/smart-punctuation.js';
import { ensureTitle } from '../markdown/title.js';
import { toHtmlTree } from '../markdown/to-html.js';

/** Parses one Markdown file and resolves it against the rules. Links between files come later. */
export function resolveDocument(source: Source, context: BookContext): Document {
  try {
    return read(source, context);
  } catch (thrown) {
    // Nesting that the checks before parsing did not foresee.
    const error =
      thrown instanceof RangeError && /call stack/.test(thrown.message) ? tooDeep('blocks') : thrown;
    if (!(error instanceof PastLimit)) throw error;
    const place = placeOf(source, { position: error.point && { start: error.point } });
    context.report.error(place, error.code, error.message, error.details);
    return read({ ...source, text: '' }, context);
  }
}

function read(typed: Source, context: BookContext): Document {
  const { report, words } = context;
  const { lines, markdown, silences } = parseWithSilences(typed, report);
  const source = { ...typed, text: lines.text };
  applyDialects(markdown, { lines, warn: (node, ...what) => report.warn(placeOf(source, node), ...what) });
  ensureTitle(markdown, source);
  const { mentions, claims, finish } = runDirectives(markdown, source, context);
  if (context.smartPunctuation) smartenPunctuation(markdown, words.quotes);
  const tree = toHtmlTree(markdown, words.notes);
  openDetails(tree);
  const rollTables = findRollTables(tree);
  markRollTables(rollTables);
  finish(tree, rollTables);
  const document: Document = {
    ...source,
    tree,
    mentions,
    claims,
    silences,
    headings: [],
    anchors: new Map(),
    links: [],
    index: [],
  };
  const slugger = new GithubSlugger();
  eachElement(tree, (node) => {
    if (node.tagName === 'table') tidyTable(node);
    // A short box reads better whole; a long one must be free to break.
    if (classesOf(node).includes('box') && wordsOf(node).length < 700) addClass(node, 'short');
    if (node.tagName === 'img' || node.tagName === 'image')
      embedPicture(node, source.path, placeOf(source, node), context);
    collect(node, document, slugger);
  });
  lint(document, rollTables, report);
  return document;
}

/** A name that is taken already gets a number, as on GitHub. */
function addAnchor(name: string, node: Element, { anchors }: Document, slugger: GithubSlugger): void {
  let free = name;
  while (anchors.has(free) && anchors.get(free) !== node) free = slugger.slug(name);
  anchors.set(free, node);
}

function collect(node: Element, document: Document, slugger: GithubSlugger): void {
  const { id, name, href, dataTo, dataTerm, dataSub, dataSee } = node.properties;
  const own = id ?? (node.tagName === 'a' ? name : undefined);
  // Ids inside a drawing belong to its own references, such as fill="url(#sky)".
  if (own !== undefined && !DRAWING_PARTS.test(node.tagName)) {
    // A name that the author chose wins over one made from a heading's words.
    const holder = document.anchors.get(String(own));
    const yields = holder && headingDepth(holder) > 0 && holder.properties.id === undefined;
    if (yields) document.anchors.set(String(own), node);
    addAnchor(String(own), yields ? holder : node, document, slugger);
  }
  const depth = headingDepth(node);
  if (depth > 0) {
    const text = wordsOf(node);
    document.headings.push({ node, depth, text });
    addAnchor(slugger.slug(text) || slugger.slug('section'), node, document, slugger);
  }
  if (node.tagName !== 'a' && dataTerm === undefined) return;
  const place = placeOf(document, node);
  if (dataTerm !== undefined) {
    addAnchor(`index-${document.index.length + 1}`, node, document, slugger);
    document.index.push({
      node,
      place,
      term: String(dataTerm),
      sub: dataSub?.toString(),
      see: dataSee?.toString(),
    });
  }
  if (node.tagName !== 'a') return;
  if (dataTo !== undefined) document.links.push({ node, place, target: String(dataTo), by: 'name' });
  else if (typeof href === 'string' && !/^([a-z][\w+.-]*:|\/\/)/i.test(href)) {
    document.links.push({ node, place, target: href, by: 'path' });
  }
}

const DRAWING_PARTS =
  /^(\w+Gradient|clipPath|mask|pattern|filter|marker|symbol|g|path|rect|circle|ellipse|line|poly\w+)$/;
