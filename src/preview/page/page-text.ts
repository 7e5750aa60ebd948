// Where each letter of a page stands. Lengths are shares of the page's width and height.

import { essence } from '../../pdf/read/trace-text.js';
import { Letters, offsetOfLetter } from '../letters.js';
import type { PDFPageProxy } from './pdfjs.js';

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A line of text, or a piece of one. */
type Piece = Box & { text: string };

export class PageText {
  readonly letters: Letters;

  private constructor(readonly pieces: Piece[]) {
    this.letters = new Letters(pieces.map(({ text }) => text));
  }

  /** Running heads and page numbers are left out. */
  static async of(page: PDFPageProxy): Promise<PageText> {
    const viewport = page.getViewport({ scale: 1 });
    const { items } = await page.getTextContent({ includeMarkedContent: true });
    const marks: unknown[] = [];
    const pieces = items.flatMap((item) => {
      if ('type' in item) {
        if (item.type === 'endMarkedContent') marks.pop();
        else marks.push('tag' in item && item.tag);
        return [];
      }
      if (marks.includes('Artifact') || essence(item.str) === '') return [];
      const [x, baseline] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
      return {
        text: item.str,
        left: x / viewport.width,
        top: (baseline - 0.85 * item.height) / viewport.height,
        width: item.width / viewport.width,
        height: (1.1 * item.height) / viewport.height,
      };
    });
    return new PageText(pieces);
  }

  /** The number of the letter nearest to a point, if the page has any. */
  letterNear(x: number, y: number): number | undefined {
    const outside = (at: number, start: number, length: number): number =>
      Math.max(start - at, 0, at - start - length);
    // The end of the same line is nearer than the line below.
    const distances = this.pieces.map(
      ({ left, top, width, height }) => outside(x, left, width) + 4 * outside(y, top, height),
    );
    const index = distances.indexOf(Math.min(...distances));
    const piece = this.pieces[index];
    if (!piece) return undefined;
    const share = Math.min(Math.max((x - piece.left) / (piece.width || 1), 0), 0.999);
    // Letters differ in width, so only the word is sure.
    const before = piece.text.slice(0, Math.floor(share * piece.text.length)).replace(/\S+$/, '');
    return (
      (this.letters.starts[index] as number) +
      Math.min(essence(before).length, essence(piece.text).length - 1)
    );
  }

  /** The word that holds a letter. */
  wordAt(at: number): Box | undefined {
    const { index, within } = this.letters.textAt(at);
    const piece = this.pieces[index];
    if (!piece) return undefined;
    const { text, left, width } = piece;
    const offset = offsetOfLetter(text, within);
    const [start, end] = [
      text.slice(0, offset).replace(/\S+$/, '').length,
      offset + text.slice(offset).search(/\s|$/),
    ];
    return {
      ...piece,
      left: left + (width * start) / text.length,
      width: (width * (end - start)) / text.length,
    };
  }
}
