import type { Root } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import type { Source } from '../../book/files.js';
import { eachElement } from '../../html/elements.js';
import { type BookContext, placeOf } from '../../markdown/document.js';
import { embedUrls } from './embed-urls.js';

/** Takes in the files that `<style>` elements and `style` attributes name. */
export function embedStyles(tree: Root, source: Source, context: BookContext): void {
  eachElement(tree, (node) => {
    const embedded = (css: string): string => embedUrls(css, source.path, placeOf(source, node), context);
    const { style } = node.properties;
    if (typeof style === 'string') node.properties.style = embedded(style);
    // Inside <svg>, a browser would read a < in a style sheet as the start of a tag.
    if (node.tagName === 'style')
      node.children = [{ type: 'text', value: embedded(textOf(node)).replaceAll('<', '\\3c ') }];
  });
}
