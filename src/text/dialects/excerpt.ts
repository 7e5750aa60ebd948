import type { Root, RootContent } from 'mdast';
import type { Point } from 'unist';
import { parseExcerpt } from '../parse.js';
import { eachParent } from './dialect.js';

/** No block starts with this, and emphasis takes it for a space. */
const NO_BLOCK = '\u00a0';

export type ExcerptReader = (
  text: string,
  pointFor: (offset: number) => Point,
  form: 'blocks' | 'phrases',
) => RootContent[];

const keyOf = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();

/** Reads pieces of a file apart from the rest, but knowing its notes and link definitions. */
export function excerptReader(tree: Root): ExcerptReader {
  const defined = new Set<string>();
  eachParent(tree, ({ children }) => {
    for (const node of children) {
      if (node.type === 'definition') defined.add(keyOf(node.identifier));
      if (node.type === 'footnoteDefinition') defined.add(keyOf(`^${node.identifier}`));
    }
  });
  return (text, pointFor, form) => {
    const labels = new Set(text.match(/(?<=\[)[^[\]]+(?=\])/g)?.map(keyOf));
    const borrowed = [...labels].filter((label) => defined.has(label)).map((label) => `[${label}]: x\n\n`);
    // The rule keeps indented text out of the last borrowed note.
    const lead =
      (borrowed.length > 0 ? `${borrowed.join('')}***\n` : '') + (form === 'phrases' ? NO_BLOCK : '');
    const { children } = parseExcerpt(lead + text, (offset) => pointFor(Math.max(0, offset - lead.length)));
    const nodes = children.slice(borrowed.length > 0 ? borrowed.length + 1 : 0);
    eachParent(
      { type: 'root', children: nodes.slice(0, form === 'phrases' ? 1 : 0) },
      ({ children: [first] }) => {
        if (first?.type === 'text' && first.value.startsWith(NO_BLOCK)) first.value = first.value.slice(1);
      },
    );
    return nodes;
  };
}
