import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { childElements, eachElement, isElement } from '../../html/elements.js';
import type { Chapter } from '../../render/manuscript/chapters.js';

const isNotes = (node: ElementContent): node is Element =>
  isElement(node, 'section') && node.properties.dataFootnotes !== undefined;

function pageNote(item: Element, number: number): Element {
  const mark = h('span.page-note-number', `${number}`);
  const [first, ...rest] = item.children.filter((node) => node.type !== 'text' || node.value.trim() !== '');
  const children = isElement(first, 'p')
    ? [{ ...first, children: [mark, ...first.children] }, ...rest]
    : [mark, ...item.children];
  const note = h('div.page-note', { id: item.properties.id, dataPlace: 'note', role: 'note' });
  return { ...note, children, position: item.position };
}

/** Moves each note from the end of its file to just after the block that first calls for it, to go to that page's foot. */
export function withPageNotes(chapters: readonly Chapter[]): Chapter[] {
  const notes = new Map(
    chapters
      .flatMap(({ nodes }) => nodes.filter(isNotes))
      .flatMap((section) => childElements(section, 'ol'))
      .flatMap((list) => childElements(list, 'li').map((item, index) => pageNote(item, index + 1)))
      .map((note) => [`#${note.properties.id}`, note]),
  );
  const withNotes = (node: ElementContent): ElementContent[] => {
    const called: Element[] = [];
    eachElement(node, ({ properties: { dataFootnoteRef, href } }) => {
      const note = dataFootnoteRef === undefined ? undefined : notes.get(String(href));
      if (note) called.push(note);
      notes.delete(note ? String(href) : '');
    });
    return [node, ...called.flatMap(withNotes)];
  };
  if (notes.size === 0) return [...chapters];
  return chapters.map((chapter) => ({
    ...chapter,
    nodes: chapter.nodes.filter((node) => !isNotes(node)).flatMap(withNotes),
  }));
}
