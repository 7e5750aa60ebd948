// A brew is rewritten as ordinary Markdown in several drafts. Each knows where its characters were typed.
import type { Nodes, Parent, RootContent } from 'mdast';
import type { Position } from 'unist';
import { type Lines, lastReached } from '../../../../diagnostics/lines.js';

/** Warns of syntax that is not understood, between two offsets of the draft that is being read. */
export type Doubt = (from: number, to: number, kind: string, message: string, hint: string) => void;

/** The characters from `at` onwards are a copy of the file's from `from` to `to`, or else stand for those. */
interface Piece {
  at: number;
  from: number;
  to: number;
  isCopy: boolean;
}

export class Draft {
  text = '';
  private readonly pieces: Piece[] = [];

  /** An empty draft, to be written from an earlier one. */
  constructor(private readonly earlier?: Draft) {}

  static of(text: string): Draft {
    const draft = new Draft();
    draft.add(text, 0, text.length, true);
    return draft;
  }

  private add(text: string, from: number, to: number, isCopy: boolean): void {
    const last = this.pieces.at(-1);
    if (text === '') return;
    if (isCopy && last?.isCopy && last.to === from) last.to = to;
    else this.pieces.push({ at: this.text.length, from, to, isCopy });
    this.text += text;
  }

  private indexAt(offset: number): number {
    return lastReached(this.pieces.length, (index) => (this.pieces[index] as Piece).at <= offset);
  }

  /** A stretch of this draft, cut wherever it leaves off following the file. */
  private cut(start: number, end: number): (Omit<Piece, 'at'> & { text: string })[] {
    const parts = [];
    for (let [index, at] = [this.indexAt(start), start]; at < end; index++) {
      const piece = this.pieces[index] as Piece;
      const stop = Math.min(end, this.pieces[index + 1]?.at ?? end);
      const copied = piece.isCopy && { from: piece.from + at - piece.at, to: piece.from + stop - piece.at };
      parts.push({ ...piece, ...copied, text: this.text.slice(at, stop) });
      at = stop;
    }
    return parts;
  }

  /** Adds a stretch of another draft, by default the earlier one. */
  copy(start: number, end: number, source = this.earlier): void {
    for (const { text, from, to, isCopy } of source?.cut(start, end) ?? []) this.add(text, from, to, isCopy);
  }

  /** Adds text that stands for a stretch of the earlier draft. */
  put(text: string, start: number, end = start): void {
    const [from, to] = this.earlier?.origin(start, end) ?? [0, 0];
    this.add(text, from, to, false);
  }

  /** The offsets in the file of a stretch of this draft. */
  origin(start: number, end: number): [from: number, to: number] {
    const [first, last] = [this.pieces[this.indexAt(start)], this.pieces[this.indexAt(end - 1)]];
    if (!first || !last) return [0, 0];
    const from = first.isCopy ? first.from + start - first.at : first.from;
    const to = last.isCopy ? last.from + end - last.at : last.to;
    // A variable's words may have been typed above the words that they follow.
    return [from, end <= start ? from : to < from ? first.to : to];
  }

  /** Gives the nodes that were parsed from this draft their places in the file. */
  moveBack(parent: Nodes, own: Lines, file: Lines): void {
    const between = (from: number, to: number): Position => ({
      start: file.pointAt(from),
      end: file.pointAt(to),
    });
    const move = (node: RootContent): RootContent | RootContent[] => {
      this.moveBack(node, own, file);
      if (!node.position) return node;
      const [start, end] = [own.offsetAt(node.position.start), own.offsetAt(node.position.end)];
      // Proofreading counts letters from the start of a text, so each piece must be a text of its own.
      if (node.type === 'text' && node.value !== '' && node.value === this.text.slice(start, end))
        return this.cut(start, end).map(({ text, from, to }) => ({
          type: 'text',
          value: text,
          position: between(from, to),
        }));
      return Object.assign(node, { position: between(...this.origin(start, end)) });
    };
    if ('children' in parent) (parent as Parent).children = (parent as Parent).children.flatMap(move);
  }
}
