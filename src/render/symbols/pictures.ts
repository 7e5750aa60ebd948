import type { Element, ElementContent } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { addClass, classesOf, eachElement } from '../../html/elements.js';
import type { Styles } from '../styles/styles.js';

export const ICON_PICTURE = 'rp-symbol-picture';

const SELECTS_ICON = /\.icon(?![\w-])[^{};]*\{/;
const SIZED = /(^|;)\s*(width|height)\s*:/;

/** Sets each picture of the class `icon` in the line, unless the book's own CSS already styles that class. */
export function sizeIconPictures(nodes: ElementContent[], styles: Styles): void {
  const [pictures, sheets] = [new Set<Element>(), new Set<string>()];
  eachElement({ type: 'root', children: nodes }, (node) => {
    if (node.tagName === 'img' && classesOf(node).includes('icon')) pictures.add(node);
    if (node.tagName === 'style') sheets.add(textOf(node));
  });
  if (pictures.size === 0) return;
  for (const medium of ['book', 'web', 'handout'] as const) sheets.add(styles.css(medium));
  if ([...sheets].some((css) => SELECTS_ICON.test(css))) return;
  for (const picture of pictures) {
    const { width, style = '' } = picture.properties;
    addClass(picture, ICON_PICTURE);
    // The EPUB keeps a height only when it is on the picture itself.
    if (!width && !SIZED.test(String(style))) picture.properties.style = `height:1em;${style}`;
  }
}
