import type { Element, ElementContent, Properties } from 'hast';
import { s } from 'hastscript';
import { eachElement } from '../../html/elements.js';
import { meaningOf } from '../../markdown/meaning.js';

/** Stores each icon and die of one page once: the first holds the shape, and the rest refer to it. It changes `nodes`. */
export function shareSymbols(nodes: ElementContent[], referTo: (address: string) => Properties): void {
  const ids = new Map<string, string>();
  eachElement({ type: 'root', children: nodes }, (node) => {
    const meaning = meaningOf(node);
    if (meaning?.kind !== 'symbol') return;
    const { symbol } = meaning;
    const key = symbol.kind === 'icon' ? symbol.name : `${symbol.face}/${symbol.sides}`;
    const known = ids.get(key);
    const id = known ?? `rp-symbol-${ids.size + 1}`;
    const use: Element = { ...s('use'), properties: referTo(`#${id}`) };
    node.children = [known ? use : s('g', { id }, node.children)];
    ids.set(key, id);
  });
}
