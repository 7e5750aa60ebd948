// Brackets are a link or note only if their label is defined, perhaps outside the piece being parsed.
import type { Nodes } from 'mdast';
import type { Construct } from 'micromark-util-types';
import type { Processor } from 'unified';

export interface Labels {
  links: string[];
  notes: string[];
}

export function labelsIn(node: Nodes, found: Labels = { links: [], notes: [] }): Labels {
  if (node.type === 'definition') found.links.push(node.identifier.toUpperCase());
  if (node.type === 'footnoteDefinition') found.notes.push(node.identifier.toUpperCase());
  if ('children' in node && node.type !== 'paragraph')
    for (const child of node.children) labelsIn(child, found);
  return found;
}

/** The plugin that tells the parser a whole file's labels, when it meets a bracket. */
export function remarkLabels(this: Processor, { labels }: { labels?: Labels }): void {
  if (!labels) return;
  const tell: Construct = {
    tokenize(_effects, _ok, nok) {
      Object.assign(this.parser, { defined: labels.links, gfmFootnotes: labels.notes });
      return nok;
    },
  };
  this.data().micromarkExtensions?.push({ text: { ['['.charCodeAt(0)]: tell, [']'.charCodeAt(0)]: tell } });
}
