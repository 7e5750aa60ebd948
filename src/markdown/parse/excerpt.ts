import type { Root, RootContent } from 'mdast';
import type { Point } from 'unist';
import { labelsIn } from './labels.js';
import { parseExcerpt } from './parser.js';

/** A prefix that stops text from starting a block, and that counts as a space for emphasis. */
const NO_BLOCK = '\u00a0';

export type ExcerptReader = (
  text: string,
  pointFor: (offset: number) => Point,
  form: 'blocks' | 'phrases',
) => RootContent[];

/** Reads pieces of a file apart from the rest, but knowing its notes and link definitions. */
export function excerptReader(tree: Root): ExcerptReader {
  const labels = labelsIn(tree);
  return (text, pointFor, form) => {
    if (form === 'blocks') return parseExcerpt(text, pointFor, labels).children;
    const { children } = parseExcerpt(NO_BLOCK + text, (offset) => pointFor(Math.max(0, offset - 1)), labels);
    const first = children[0] && 'children' in children[0] ? children[0].children[0] : undefined;
    if (first?.type === 'text') first.value = first.value.slice(NO_BLOCK.length);
    return children;
  };
}
