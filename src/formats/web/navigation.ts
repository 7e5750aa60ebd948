import type { Element } from 'hast';
import type { OutlineEntry } from '../../render/manuscript/chapters.js';

// A long book has thousands of entries, too many for a template or hastscript to make at every check.
const element = (
  tagName: string,
  properties: Element['properties'],
  children: Element['children'],
): Element => ({
  type: 'element',
  tagName,
  properties,
  children,
});

/** The outline as lists that fold, with no need of a script. */
export function navigationOf(entries: readonly OutlineEntry[], open = entries.length <= 2): Element {
  const items = entries.map(({ id, title, children }) => {
    const link = element('a', { href: `#${id}` }, [{ type: 'text', value: title }]);
    if (children.length === 0) return element('li', {}, [link]);
    const fold = [element('summary', { ariaLabel: title }, []), navigationOf(children, false)];
    return element('li', {}, [link, element('details', { open }, fold)]);
  });
  return element('ol', {}, items);
}
