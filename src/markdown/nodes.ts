// The nodes that dialects and directives put into Markdown's tree.
import type * as hast from 'hast';
import type * as mdast from 'mdast';
import type { Meaning } from './meaning.js';

declare module 'mdast' {
  /** A node that becomes the HTML element that its `data` gives. */
  interface Element extends mdast.Parent {
    type: 'element';
    meaning?: Meaning;
  }
  interface RootContentMap {
    element: Element;
  }
  interface PhrasingContentMap {
    element: Element;
  }
}

export const element = (
  tag: string,
  properties: hast.Properties,
  children: mdast.RootContent[] = [],
  meaning?: Meaning,
): mdast.Element => ({ type: 'element', data: { hName: tag, hProperties: properties }, children, meaning });

/** A node that becomes HTML made elsewhere. */
export const fromHtml = (
  { tagName, properties, children }: hast.Element,
  meaning?: Meaning,
): mdast.Element => ({
  type: 'element',
  data: { hName: tagName, hProperties: properties, hChildren: children },
  children: [],
  meaning,
});

export const plain = (value: string): mdast.Text => ({ type: 'text', value });
