import GithubSlugger from 'github-slugger';
import type { Element } from 'hast';
import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import { parse as parseYaml } from 'yaml';
import { humanize } from '../rules/data.js';
import { runDirectives } from './directives/run.js';
import { type Document, placeOf, type Source, type Surroundings } from './document.js';
import { addClass, classesOf, eachElement, headingDepth, wordsOf } from './elements.js';
import { parseMarkdown } from './parse.js';
import { embedPicture } from './pictures.js';
import { tidyTable } from './tidy-table.js';
import { toHtmlTree } from './to-html.js';

/** Parses one Markdown file and resolves it against the rules. Links between files come later. */
export function readDocument(source: Source, surroundings: Surroundings): Document {
  const markdown = parseMarkdown(source.text);
  ensureTitle(markdown, source);
  const mentions = runDirectives(markdown, source, surroundings);
  const tree = toHtmlTree(markdown, surroundings.words.notes);
  const document: Document = {
    ...source,
    tree,
    mentions,
    headings: [],
    anchors: new Map(),
    links: [],
    index: [],
  };
  const slugger = new GithubSlugger();
  eachElement(tree, (node) => {
    const place = placeOf(source, node);
    if (node.tagName === 'table') tidyTable(node);
    // A short box reads better whole; a long one must be free to break.
    if (classesOf(node).includes('box') && wordsOf(node).length < 700) addClass(node, 'short');
    if (node.tagName === 'img' || node.tagName === 'image')
      embedPicture(node, source.path, place, surroundings);
    collect(node, document, slugger);
  });
  return document;
}

function collect(node: Element, document: Document, slugger: GithubSlugger): void {
  const { id, name, href, dataTo, dataTerm, dataSub, dataSee } = node.properties;
  const place = placeOf(document, node);
  const depth = headingDepth(node);
  if (depth > 0) {
    const text = wordsOf(node);
    document.headings.push({ node, depth, text });
    document.anchors.set(slugger.slug(text) || slugger.slug('section'), node);
  }
  const own = id ?? (node.tagName === 'a' ? name : undefined);
  // Ids inside a drawing belong to its own references, such as fill="url(#sky)".
  if (own !== undefined && !DRAWING_PARTS.test(node.tagName)) document.anchors.set(String(own), node);
  if (dataTerm !== undefined) {
    document.anchors.set(`index-${document.index.length + 1}`, node);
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

/** A file with no top heading takes one from its front matter, or else its name. */
function ensureTitle(tree: Root, source: Source): void {
  let titled = /<h1[\s>]/i.test(source.text);
  visit(tree, 'heading', ({ depth }) => {
    titled ||= depth === 1;
  });
  if (titled) return;
  const [first] = tree.children;
  const stem = source.path.replace(/^.*\/|\.\w+$/g, '');
  const title =
    (first?.type === 'yaml' && titleIn(first.value)) || humanize(stem.replace(/^\d+[-_. ]+(?=\D)/, ''));
  tree.children.unshift({ type: 'heading', depth: 1, children: [{ type: 'text', value: title }] });
}

function titleIn(frontMatter: string): string | undefined {
  try {
    return parseYaml(frontMatter, { logLevel: 'error' })?.title?.toString();
  } catch {
    // Front matter is for other tools, and theirs to check.
    return undefined;
  }
}
