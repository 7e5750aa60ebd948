// Parses a long file in pieces, because the parser copies all its tokens after each list, quote and note.
import type { Root } from 'mdast';
import { frontMatterLength } from '../../book/front-matter.js';
import { Lines, offsetOf, relocate } from '../../diagnostics/lines.js';
import { type Labels, labelsIn } from './labels.js';

type Parse = (text: string, labels?: Labels) => Root;

/** Before a line that can continue neither a list nor anything indented. */
const CUT = /\n\n(?=[^\s\d*+-]|\*[^\s])/g;
/** Appended to a piece: it parses as a horizontal rule only if the piece leaves no block open. */
const PROBE = '***';

/** Gives the tree that `parse` would, from pieces of about `size` characters. */
export function parseInPieces(text: string, parse: Parse, size = 1_500): Root {
  const pieces: { start: number; text: string; tree: Root }[] = [];
  const cut = new RegExp(CUT);
  const frontMatter = frontMatterLength(text);
  for (let [start, length] = [0, size]; start < text.length || pieces.length === 0; ) {
    cut.lastIndex = Math.max(start + length, frontMatter);
    const end = cut.test(text) ? cut.lastIndex : text.length;
    const piece = text.slice(start, end) + (end < text.length ? PROBE : '');
    const tree = parse(piece);
    const last = tree.children.at(-1);
    if (end === text.length || (last?.type === 'thematicBreak' && offsetOf(last) === end - start)) {
      pieces.push({ start, text: piece, tree });
      [start, length] = [end, size];
    } else length = 2 * (end - start);
  }
  const labels: Labels = { links: [], notes: [] };
  for (const { tree } of pieces) labelsIn(tree, labels);
  const shares = pieces.length > 1 && labels.links.length + labels.notes.length > 0;
  const lines = new Lines(text);
  const children = pieces.flatMap((piece, index) => {
    const tree = shares && piece.text.includes(']') ? parse(piece.text, labels) : piece.tree;
    if (index < pieces.length - 1) tree.children.pop();
    if (index > 0) relocate(tree, (offset) => lines.pointAt(piece.start + offset));
    return tree.children;
  });
  return { type: 'root', children, position: { start: lines.pointAt(0), end: lines.pointAt(text.length) } };
}
