import type { Element, Nodes, Text } from 'hast';
import type { Place } from '../../diagnostics/diagnostic.js';
import { placeBetween } from '../../diagnostics/diagnostic.js';
import { Lines, lastReached } from '../../diagnostics/lines.js';
import { type Document, placeOf } from '../document.js';
import { sourceOf } from '../inserts.js';

const VERBATIM = /^(code|pre|kbd|samp|style|svg|del|s)$/;
const INLINE = /^(a|abbr|b|cite|em|i|ins|mark|q|small|span|strong|u)$/;

/** Replaces code and separates blocks. It is not white space, so no pattern matches across it. */
export const BREAK = '\0';

/** A file's text without its markup, with a map back to positions in the source. */
export class Prose {
  readonly text: string;
  private readonly starts: number[] = [];
  private readonly nodes: (Text | Element)[] = [];
  private lines?: Lines;

  constructor(private readonly document: Document) {
    let text = '';
    const read = (parent: Nodes): void => {
      if (!('children' in parent)) return;
      for (const node of parent.children) {
        if (node.type === 'text') {
          if (node.value === '\n' && !node.position) continue;
          this.starts.push(text.length);
          this.nodes.push(node.position || parent.type !== 'element' ? node : parent);
          text += node.value;
        } else if (node.type === 'element') {
          const edge = INLINE.test(node.tagName) ? '' : BREAK;
          text += edge;
          if (!VERBATIM.test(node.tagName)) read(node);
          text += edge;
        }
      }
    };
    read(document.tree);
    this.text = text;
  }

  /** The source position of `length` characters of the text, from `index`. */
  placeAt(index: number, length: number): Place {
    const low = lastReached(this.starts.length, (at) => (this.starts[at] as number) <= index);
    const node = this.nodes[low] ?? {};
    const { start, end } = this.nodes[low]?.position ?? {};
    if (start?.offset === undefined) return placeOf(this.document, node);
    if (sourceOf(this.document, node) !== this.document) {
      const line = start.line + this.text.slice(this.starts[low], index).split('\n').length - 1;
      return { file: this.document.file, line, column: line > start.line ? 1 : start.column };
    }
    // Escapes and indents only ever make the source longer than what is read.
    const least = start.offset + index - (this.starts[low] as number);
    const word = /^\w*/.exec(this.text.slice(index, index + 20))?.[0] ?? '';
    const further = this.document.text.slice(least, end?.offset).indexOf(word);
    if (further < 0) return placeOf(this.document, node);
    this.lines ??= new Lines(this.document.text);
    const from = least + further;
    return placeBetween(
      this.document.file,
      this.lines.pointAt(from),
      this.lines.pointAt(Math.min(from + length, this.document.text.length)),
    );
  }
}
