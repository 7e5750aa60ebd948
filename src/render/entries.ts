// Sets each entry of `::each` that has a template.
import type { Element, ElementContent } from 'hast';
import { childElements, eachElement, headingDepth } from '../html/elements.js';
import type { Document } from '../markdown/document.js';
import { PART } from '../markdown/entries/entry.js';
import { meaningOf } from '../markdown/meaning.js';
import { type Data, isList } from '../schema/data.js';
import type { Templates } from './templates/templates.js';

export function fillEntries({ tree }: Document, templates: Templates): void {
  const entries: Element[] = [];
  eachElement(tree, (node) => meaningOf(node)?.kind === 'entry' && entries.push(node));
  for (const entry of entries) {
    const meaning = meaningOf(entry);
    const [heading, ...parts] = childElements(entry) as [Element, ...Element[]];
    if (meaning?.kind !== 'entry') continue;
    const withParts = (data: Data): unknown => {
      if (typeof data === 'string' && data.startsWith(PART))
        return templates.slot(parts[Number(data.slice(1))]?.children ?? []);
      if (typeof data !== 'object') return data;
      return isList(data)
        ? data.map(withParts)
        : Object.fromEntries(Object.entries(data).map(([key, part]) => [key, withParts(part)]));
    };
    entry.children = templates.fill(meaning.template, withParts(meaning.data) as object);
    if (!takePlaceOfFirstHeading(entry, heading)) entry.children.unshift(heading);
  }
}

/** The entry's own heading is the one that links and the contents know, so it stands in for the template's. */
function takePlaceOfFirstHeading(parent: Element, heading: Element): boolean {
  return parent.children.some((node: ElementContent, index) => {
    if (node.type !== 'element') return false;
    if (headingDepth(node) === 0) return takePlaceOfFirstHeading(node, heading);
    const marks = childElements(heading).filter((child) => meaningOf(child)?.kind === 'index-entry');
    heading.children = [...marks, ...node.children];
    heading.properties = { ...node.properties, id: heading.properties.id };
    parent.children[index] = heading;
    return true;
  });
}
