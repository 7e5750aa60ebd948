import type { Parent, Root, RootContent } from 'mdast';
import { MAX_DEPTH, tooDeep } from '../../../html/limits.js';
import type { Marker } from '../../parse/markers.js';
import { eachParent } from '../dialect.js';

export interface Pairing {
  /** The name of the pair that a marker opens or closes, if it does. */
  opens(marker: Marker): string | undefined;
  closes(marker: Marker): string | undefined;
  make(opener: Marker, inside: RootContent[]): RootContent[];
}

/** Replaces each pair of markers, and what stands between them. A marker with no partner stays. */
export function replacePairs(tree: Root, { opens, closes, make }: Pairing): void {
  eachParent(tree, (parent: Parent) => {
    if (!parent.children.some(({ type }) => type === 'marker')) return;
    const kept: RootContent[] = [];
    const open: { name: string; index: number }[] = [];
    for (const node of parent.children) {
      const last = open.at(-1);
      if (node.type === 'marker' && last && closes(node) === last.name) {
        const [opener, ...inside] = kept.splice(last.index) as [Marker, ...RootContent[]];
        const position = opener.position && node.position && { ...opener.position, end: node.position.end };
        for (const made of make({ ...opener, position }, inside)) kept.push(made);
        open.pop();
        continue;
      }
      const name = node.type === 'marker' ? opens(node) : undefined;
      if (name !== undefined && open.push({ name, index: kept.length }) > MAX_DEPTH)
        throw tooDeep('blocks', node.position?.start);
      kept.push(node);
    }
    parent.children = kept;
  });
}
