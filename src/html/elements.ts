import type { Element, Nodes } from 'hast';

declare module 'hast' {
  interface ElementData {
    /** The words that a drawing stands for in its sentence. */
    words?: string;
  }
}

export const isElement = (node: Nodes | undefined, ...tags: string[]): node is Element =>
  node?.type === 'element' && (tags.length === 0 || tags.includes(node.tagName));

export const childElements = (parent: Nodes, ...tags: string[]): Element[] =>
  'children' in parent ? (parent.children as Nodes[]).filter((child) => isElement(child, ...tags)) : [];

export const headingDepth = (node: Nodes): number =>
  isElement(node) && /^h[1-6]$/.test(node.tagName) ? Number(node.tagName[1]) : 0;

export const classesOf = (node: Element): string[] =>
  node.properties.className ? [node.properties.className].flat().map(String) : [];

export const hasClass = (node: Nodes, name: string): boolean =>
  isElement(node) && classesOf(node).includes(name);

export function addClass(node: Element, name: string): void {
  node.properties.className = [...classesOf(node), name];
}

function textOf(node: Nodes): string {
  if (!('children' in node)) return node.type === 'text' ? node.value : '';
  if (node.type === 'element' && node.tagName === 'br') return ' ';
  if (node.type === 'element' && node.data?.words !== undefined) return node.data.words;
  let text = '';
  for (const child of node.children) text += textOf(child);
  return text;
}

/** An element's words on one line. */
export const wordsOf = (node: Nodes): string =>
  textOf(node)
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();

const withoutNoteMarks = (node: Element): Element => ({
  ...node,
  children: node.children.flatMap((child): Element['children'] => {
    if (child.type !== 'element') return [child];
    return child.properties.dataFootnoteRef === undefined ? [withoutNoteMarks(child)] : [];
  }),
});

/** A heading's words for use elsewhere, where the number of a note would read as part of them. */
export const headingText = (heading: Element): string => wordsOf(withoutNoteMarks(heading));

/** Visits every element below `root`, parents first. Faster than a general visitor, which matters in a long book. */
export function eachElement(root: Nodes, visit: (node: Element, parent: Element | Nodes) => void): void {
  if (!('children' in root)) return;
  for (const child of root.children) {
    if (child.type !== 'element') continue;
    visit(child, root);
    eachElement(child, visit);
  }
}
