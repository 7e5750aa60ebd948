import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { childElements, eachElement, hasClass, headingDepth, wordsOf } from '../../html/elements.js';
import type { Words } from '../../locale/languages.js';
import { isKind } from '../../markdown/meaning.js';
import type { Manuscript } from '../../render/manuscript/manuscript.js';

/** One file of the book, or several if it is long. */
export interface Part {
  /** The file's name, without its ending. */
  name: string;
  kind: 'cover' | 'titlepage' | 'frontmatter' | 'toc' | 'part' | 'chapter' | 'index';
  title: string;
  nodes: ElementContent[];
}

export const eachIn = (parts: readonly Part[], visit: (node: Element, part: Part) => void): void => {
  for (const part of parts) eachElement({ type: 'root', children: part.nodes }, (node) => visit(node, part));
};

const copyOf = (nodes: readonly ElementContent[]): ElementContent[] =>
  nodes.map((node) =>
    node.type === 'element'
      ? { ...node, properties: { ...node.properties }, children: copyOf(node.children) }
      : node,
  );

/** With no pages, a reference is its link alone, and the index names the section that each mark is in. */
function doWithoutPages(parts: readonly Part[]): void {
  const sections = new Map<unknown, string>();
  let section = '';
  eachIn(parts, (node, { kind }) => {
    if (headingDepth(node) > 0) section = wordsOf(node) || section;
    if (isKind(node, 'index-entry')) sections.set(node.properties.id, section);
    const named = kind === 'index' && sections.get(node.properties.dataPageOf);
    if (named) node.children = [{ type: 'text', value: named }];
    node.children = node.children.filter((child) => !isKind(child, 'page-note'));
  });
  eachIn(
    parts.filter(({ kind }) => kind === 'index'),
    (term) => {
      const seen = new Set<string>();
      term.children = term.children.filter((place) => {
        if (place.type !== 'element' || !hasClass(place, 'index-place')) return true;
        return !seen.has(wordsOf(place)) && seen.add(wordsOf(place));
      });
    },
  );
}

function markNotes(node: Element): void {
  if (node.properties.dataFootnotes === undefined) return;
  for (const list of childElements(node, 'ol'))
    for (const note of childElements(list)) note.properties.dataNote = '';
}

/** The book in reading order, as copies that are free to change. */
export function partsOf(manuscript: Manuscript, cover: string, words: Words): Part[] {
  const { metadata, titlePage, contents, chapters, index } = manuscript;
  const part = (kind: Part['kind'], title: string, nodes?: ElementContent[], name: string = kind): Part[] =>
    nodes ? [{ name, kind, title: title.trim() || metadata.title, nodes: copyOf(nodes) }] : [];
  const chapterParts = (front: boolean): Part[] =>
    chapters.flatMap(({ title, nodes, kind }, order) =>
      (kind === 'front') === front
        ? part(kind === 'front' ? 'frontmatter' : kind, title, nodes, `chapter-${order + 1}`)
        : [],
    );
  const alt = [metadata.title, metadata.subtitle, metadata.byline].filter(Boolean).join('. ');
  const parts = [
    ...part('cover', metadata.title, manuscript.cover && [h('img', { src: cover, alt, role: 'doc-cover' })]),
    ...part('titlepage', metadata.title, titlePage),
    ...chapterParts(true),
    ...part('toc', words.contents, contents, 'contents'),
    ...chapterParts(false),
    ...part('index', words.index, index),
  ];
  doWithoutPages(parts);
  eachIn(parts, markNotes);
  return parts;
}
