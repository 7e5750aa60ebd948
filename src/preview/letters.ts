// Finds the same words in the source, in the PDF and in an earlier PDF. Only their letters are compared.
import { essence } from '../pdf/read/trace-text.js';

/** The letters on either side of a point. */
export interface Surrounding {
  before: string;
  after: string;
}

const REACH = 60;

export const surroundingOf = (letters: string, at: number): Surrounding => ({
  before: letters.slice(Math.max(0, at - REACH), at),
  after: letters.slice(at, at + REACH),
});

/** The point at which most of the letters on both sides agree, and how many do. Of equals, the nearest to `near`. */
export function bestMatch(
  letters: string,
  { before, after }: Surrounding,
  near: number,
): { at: number; agreed: number } {
  let best = { at: Math.min(near, letters.length), agreed: 0 };
  for (let at = 0; at <= letters.length; at++) {
    let [ahead, behind] = [0, 0];
    while (ahead < after.length && letters.charCodeAt(at + ahead) === after.charCodeAt(ahead)) ahead++;
    while (
      behind < before.length &&
      letters.charCodeAt(at - behind - 1) === before.charCodeAt(before.length - behind - 1)
    )
      behind++;
    const agreed = ahead + behind;
    if (agreed > best.agreed || (agreed === best.agreed && Math.abs(at - near) < Math.abs(best.at - near)))
      best = { at, agreed };
  }
  return best;
}

/** The letters of several texts, end to end. */
export class Letters {
  readonly all: string;
  /** Where each text starts. */
  readonly starts: number[] = [];

  constructor(texts: readonly string[]) {
    const each = texts.map(essence);
    let start = 0;
    for (const { length } of each) {
      this.starts.push(start);
      start += length;
    }
    this.all = each.join('');
  }

  /** The text that holds a letter, and how many of its own letters come first. */
  textAt(at: number): { index: number; within: number } {
    const last = Math.min(at, this.all.length - 1);
    const index = Math.max(
      0,
      this.starts.findLastIndex((start) => start <= last),
    );
    return { index, within: at - (this.starts[index] ?? 0) };
  }
}

/** Where in a text the letter stands that so many come before. */
export function offsetOfLetter(text: string, count: number): number {
  let [offset, seen] = [0, 0];
  for (const character of text) {
    seen += essence(character).length;
    if (seen > count) break;
    offset += character.length;
  }
  return offset;
}
