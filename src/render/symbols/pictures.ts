import type { ElementContent } from 'hast';
import { addClass, classesOf, eachElement } from '../../html/elements.js';
import { ownStyles } from '../placement/own-classes.js';

export const ICON_PICTURE = 'rp-symbol-picture';

const SIZED = /(^|;)\s*(width|height)\s*:/;

/** Sets each picture of the class `icon` in the line, unless the book's own `sheets` already style that class. */
export function sizeIconPictures(nodes: ElementContent[], sheets: readonly string[]): void {
  const tree = { type: 'root' as const, children: nodes };
  const isStyled = ownStyles(sheets, [tree]);
  eachElement(tree, (node) => {
    const classes = node.tagName === 'img' ? classesOf(node) : [];
    if (!classes.includes('icon') || classes.includes(ICON_PICTURE) || isStyled(node, 'icon')) return;
    const { width, style = '' } = node.properties;
    addClass(node, ICON_PICTURE);
    // The EPUB keeps a height only when it is on the picture itself.
    if (!width && !SIZED.test(String(style))) node.properties.style = `height:1em;${style}`;
  });
}
