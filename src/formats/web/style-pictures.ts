import type { Element } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import type { Declaration } from 'postcss';
import valueParser from 'postcss-value-parser';
import type { Assets } from '../../book/assets/assets.js';
import { parseCss } from '../../render/styles/css.js';

/** A web page while its pictures are put in place. */
export interface WebPage {
  /** All those of its body. */
  elements: readonly Element[];
  sheet: string;
  assets: Assets;
}

/** One `url()` that names a picture. */
export interface CssPicture {
  address: string;
  declaration: Declaration;
  /** Whether it is inside another function, such as `image-set()`. */
  nested: boolean;
}

type Replace = (picture: CssPicture) => string | undefined;

function replaceIn(css: string, assets: Assets, replace: Replace): string {
  const isPicture = (address: string): boolean => /^image/.test(assets.files.get(address)?.type ?? '');
  if (!assets.usedIn(css).some(isPicture)) return css;
  const sheet = parseCss(css);
  sheet.walkDecls((declaration) => {
    if (!declaration.value.includes('url(')) return;
    const { nodes } = valueParser(declaration.value);
    declaration.value = valueParser.stringify(nodes, (node) => {
      const address = node.type === 'function' && node.value === 'url' && node.nodes[0]?.value;
      if (!address || !isPicture(address)) return undefined;
      return replace({ address, declaration, nested: !nodes.includes(node) });
    });
  });
  return sheet.toString();
}

/** In all of a page's CSS, replaces each picture for which `replace` gives a text. */
export function replaceCssPictures(page: WebPage, replace: Replace): void {
  const change = (css: string): string => replaceIn(css, page.assets, replace);
  page.sheet = change(page.sheet);
  for (const node of page.elements) {
    if (typeof node.properties.style === 'string') node.properties.style = change(node.properties.style);
    if (node.tagName === 'style') node.children = [{ type: 'text', value: change(textOf(node)) }];
  }
}

export function cssPicturesOf(page: WebPage): CssPicture[] {
  const found: CssPicture[] = [];
  replaceCssPictures(page, (picture) => void found.push(picture));
  return found;
}
