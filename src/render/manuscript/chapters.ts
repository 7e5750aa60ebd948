import type { ElementContent } from 'hast';
import { headingDepth, headingText } from '../../html/elements.js';
import type { Document, Heading } from '../../markdown/document.js';

export interface Chapter {
  /** The id of its heading. */
  id: string;
  title: string;
  file: string;
  nodes: ElementContent[];
  /** Front matter comes before the contents. A `part` is the page that opens a group of chapters. */
  kind: 'front' | 'part' | 'chapter';
  /** It starts on the page where the last one ends. */
  runsOn?: boolean;
}

/** Each top-level heading starts a chapter. What stands above a file's first belongs to that one. */
export function chaptersOf({ tree, file, headings }: Document, kind: Chapter['kind']): Chapter[] {
  const [first] = headings;
  const chapters: Chapter[] = [
    { id: String(first?.node.properties.id), title: first?.text ?? '', file, nodes: [], kind },
  ];
  let titled = false;
  for (const node of tree.children as ElementContent[]) {
    if (node.type === 'element' && headingDepth(node) === 1) {
      const chapter = { id: String(node.properties.id), title: headingText(node), file, nodes: [], kind };
      if (titled) chapters.push(chapter);
      else Object.assign(chapters[0] as Chapter, { id: chapter.id, title: chapter.title });
      titled = true;
    }
    chapters.at(-1)?.nodes.push(node);
  }
  return chapters;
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
