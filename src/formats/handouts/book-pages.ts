// The book's page numbers, as a handout cites them.
import type { ElementContent } from 'hast';
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { eachElement } from '../../html/elements.js';
import { copyWith } from './copies.js';
import type { Handout } from './handout.js';

/** The ids in the book whose pages some handouts print. */
export function citedBy(handouts: readonly Handout[]): string[] {
  const ids = new Set<string>();
  eachElement({ type: 'root', children: handouts.flatMap(({ nodes }) => nodes) }, ({ properties }) => {
    if (properties.dataInBook && properties.dataPageOf) ids.add(String(properties.dataPageOf));
  });
  return [...ids];
}

/** The numbers become plain text before the handout is fitted, so they count towards both its room and its cache. */
export function withBookPages(handout: Handout, pages: ReadonlyMap<string, number>, report: Report): Handout {
  const numbered = (nodes: ElementContent[]): ElementContent[] =>
    copyWith(nodes, (node) => {
      const { dataInBook, dataPageOf, href, ...properties } = node.properties;
      if (!dataInBook) return node;
      if (dataPageOf === undefined) return { ...node, properties };
      const page = pages.get(String(dataPageOf));
      if (page === undefined) {
        const message = `"${dataPageOf}" is hidden in the book's PDF, so a reference to its page prints "?"`;
        report.warn(startOf(handout.file), 'dead-link', message, 'refer to something that is printed');
      }
      return { ...node, properties, children: [{ type: 'text', value: `${page ?? '?'}` }] };
    });
  const { nodes, oneSided } = handout;
  return { ...handout, nodes: numbered(nodes), oneSided: oneSided && numbered(oneSided) };
}
