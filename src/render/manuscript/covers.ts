// The covers and part pages that a book's text brings with it, as a brew's does.
import type { Element, ElementContent } from 'hast';
import { childElements, wordsOf } from '../../html/elements.js';
import type { Document } from '../../markdown/document.js';
import { isKind, meaningOf } from '../../markdown/meaning.js';

/** The first such cover in a book. Any other stays in the text. */
export function typedCover(
  documents: readonly Document[],
  side: 'front' | 'back',
): { node: Element; document: Document } | undefined {
  for (const document of documents)
    for (const node of childElements(document.tree)) {
      const meaning = meaningOf(node);
      if (meaning?.kind === 'cover' && meaning.side === side) return { node, document };
    }
  return undefined;
}

/** The address of a cover's or a part's picture, or else nothing. */
export function artOf(node: Element | undefined): string {
  const art = node && childElements(node).find((child) => isKind(child, 'art'));
  return String((art && childElements(art, 'img')[0]?.properties.src) ?? '');
}

/** The lines of a cover, or those under a part's title. */
export const linesOf = (node: Element | undefined): Element[] =>
  node ? childElements(node, 'p').filter((line) => !isKind(line, 'art') && wordsOf(line) !== '') : [];

/** The text without the covers that the book prints as its own. */
export function withoutCovers(documents: readonly Document[], sides: ('front' | 'back')[]): Document[] {
  const taken: (ElementContent | undefined)[] = sides.map((side) => typedCover(documents, side)?.node);
  return documents.map((document) => {
    const children = document.tree.children.filter((node) => !taken.includes(node as ElementContent));
    return { ...document, tree: { ...document.tree, children } };
  });
}
