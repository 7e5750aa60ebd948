import type { Nodes, Root, RootContent } from 'hast';
import rehypeRaw from 'rehype-raw';
import { MAX_DEPTH, tooDeep } from './limits.js';
import { SELF_ENDING_TAG, TAG, VOID_TAG } from './tags.js';

const parseStretch = rehypeRaw() as (tree: Root, file?: object) => Root;

/** Follows which tags are open, closely enough to refuse deep nesting before the parser meets it. */
class OpenTags {
  private readonly names: string[] = [];
  sawHtml = false;

  get none(): boolean {
    return this.names.length === 0;
  }

  pass(node: Nodes): void {
    if (node.type === 'raw') this.read(node);
    if (node.type === 'root') this.sawHtml = true;
    if (!('children' in node)) return;
    const before = this.names.length;
    for (const child of node.children) this.pass(child);
    // The end of a paragraph ends the spans in it.
    if (this.names.length > before && this.names.slice(before).every((name) => name === 'span'))
      this.names.length = before;
  }

  private read({ value, position }: Extract<Nodes, { type: 'raw' }>): void {
    this.sawHtml = true;
    const { names } = this;
    for (const { 1: slash, 2: typed, 3: attributes, index } of value.matchAll(TAG)) {
      const name = typed?.toLowerCase();
      if (!name || VOID_TAG.test(name)) continue;
      const last = names.lastIndexOf(name);
      if (slash) names.length = last < 0 ? names.length : last;
      else if (attributes?.endsWith('/') && names.includes('svg')) continue;
      else if (last >= 0 && names.slice(last).every((open) => SELF_ENDING_TAG.test(open)))
        names.length = last + 1;
      else if (names.push(name) > MAX_DEPTH) {
        const line = (position?.start.line ?? 1) + value.slice(0, index).split('\n').length - 1;
        throw tooDeep('HTML tags', { line, column: 1 });
      }
    }
  }
}

/** Parses the raw HTML in a tree. That is slow, so only the stretches that have any are parsed. */
export function parseRawHtml(tree: Root): Root {
  const parts: RootContent[][] = [];
  const tags = new OpenTags();
  let stretch: RootContent[] = [];
  for (const [index, node] of tree.children.entries()) {
    stretch.push(node);
    tags.pass(node);
    if (!tags.none && index < tree.children.length - 1) continue;
    // The parser holds back loose text in a table until it meets something else.
    if (!tags.none) stretch.push({ type: 'raw', value: '<!---->' });
    // Positions are kept only if there is a file.
    parts.push(
      tags.sawHtml ? parseStretch({ type: 'root', children: stretch }, EMPTY_FILE).children : stretch,
    );
    [stretch, tags.sawHtml] = [[], false];
  }
  return { type: 'root', children: parts.flat() };
}

const EMPTY_FILE = { toString: () => '' };
