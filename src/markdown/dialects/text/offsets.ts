// Text that was read from a file differs from what was typed: it has lost its indents, quote marks and escapes.
import type { Code } from 'mdast';
import { type Lines, offsetOf } from '../../../diagnostics/lines.js';

const DROPPED = /[\s>\\'"]/;
const ENTITY = /&#?\w{1,31};/y;

/** Text, and the offset in the file of each place in it. */
export interface Excerpt {
  text: string;
  offsetAt(index: number): number;
}

/** Finds `text` in the file, where it was typed between the offsets `from` and `to`. */
export function excerptAt(text: string, { text: file }: Lines, from: number, to: number): Excerpt {
  if (file.startsWith(text, from)) return { text, offsetAt: (index) => from + index };
  const [starts, ends]: [number[], number[]] = [[], []];
  let at = from;
  for (let index = 0; index < text.length; index++) {
    while (at < to && file[at] !== text[index] && DROPPED.test(file[at] as string)) at++;
    starts.push(at);
    ENTITY.lastIndex = at;
    const entity = ENTITY.exec(file)?.[0];
    if (entity && !text.startsWith(entity, index)) at += entity.length;
    else if (file[at] === text[index] || file[at - 1] === '\\') at++;
    at = Math.min(at, to);
    ends.push(at);
  }
  // What was dropped after a word belongs to what follows it.
  const offsetAt = (index: number): number =>
    (/\S/.test(text.charAt(index - 1)) ? ends[index - 1] : starts[index]) ?? at;
  return { text, offsetAt };
}

/** What a block of code holds. */
export function contentOf(code: Code, lines: Lines): Excerpt {
  const [start, end = start] = [offsetOf(code), code.position?.end.offset];
  const from = code.lang ? lines.endOf(code.position?.start.line ?? 1) + 1 : start;
  return excerptAt(code.value, lines, Math.min(from, end), end);
}

export const excerptFrom = ({ text, offsetAt }: Excerpt, start: number, end?: number): Excerpt => ({
  text: text.slice(start, end),
  offsetAt: (index) => offsetAt(start + index),
});

export const placeIn = ({ text, offsetAt }: Excerpt, lines: Lines): Pick<Code, 'position'> => ({
  position: { start: lines.pointAt(offsetAt(0)), end: lines.pointAt(offsetAt(text.length)) },
});
