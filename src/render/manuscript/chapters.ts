import type { Element, ElementContent } from 'hast';
import { headingDepth, headingText } from '../../html/elements.js';
import type { Document, Heading } from '../../markdown/document.js';
import { isKind } from '../../markdown/meaning.js';

export interface Chapter {
  /** The id of its heading. */
  id: string;
  title: string;
  file: string;
  nodes: ElementContent[];
  /** Front matter comes before the contents. A `part` is the page that opens a group of chapters. */
  kind: 'front' | 'part' | 'chapter';
  /** It starts wherever the text before it ends: a chapter on the same page, and a part on either side. */
  runsOn?: boolean;
  /** On paper, this part has only a line above its first chapter. */
  isLabel?: boolean;
}

/** Each top-level heading starts a chapter. What stands above a file's first belongs to that one. */
export function chaptersOf(
  { tree, file, headings }: Document,
  kind: Chapter['kind'],
  pageFor: (part: Element) => Chapter,
): Chapter[] {
  const [first] = headings;
  const chapters: Chapter[] = [];
  let above: ElementContent[] = [];
  for (const node of tree.children as ElementContent[]) {
    if (node.type === 'element' && isKind(node, 'part')) chapters.push(pageFor(node));
    else if (node.type === 'element' && headingDepth(node) === 1) {
      const [id, runsOn] = [String(node.properties.id), node.properties.dataRunsOn !== undefined];
      chapters.push({ id, title: headingText(node), file, nodes: [...above, node], kind, runsOn });
      above = [];
    } else (chapters.at(-1)?.kind === kind ? (chapters.at(-1) as Chapter).nodes : above).push(node);
  }
  if (chapters.length > 0) return chapters;
  return [{ id: String(first?.node.properties.id), title: first?.text ?? '', file, nodes: above, kind }];
}

export interface OutlineEntry {
  id: string;
  title: string;
  children: OutlineEntry[];
}

/** The headings as a tree, to `depth` levels. A skipped level counts as none. */
export function outlineOf(headings: readonly Heading[], depth: number): OutlineEntry[] {
  const top: OutlineEntry[] = [];
  const open: { depth: number; children: OutlineEntry[] }[] = [{ depth: 0, children: top }];
  for (const heading of headings.filter(({ text, depth: level }) => text !== '' && level <= depth)) {
    while ((open.at(-1)?.depth ?? 0) >= heading.depth) open.pop();
    const entry = { id: String(heading.node.properties.id), title: heading.text, children: [] };
    open.at(-1)?.children.push(entry);
    open.push({ depth: heading.depth, children: entry.children });
  }
  return top;
}
