// Finds code before the text is parsed, since a brew's own syntax means nothing there.

/** Stands for each character of code. */
const CODE = '\0';

export interface Fence {
  start: number;
  end: number;
  info: string;
  isEmpty: boolean;
  isClosed: boolean;
}

const FENCE_LINE = /^([ \t>]*)(`{3,}(?=[^`\n]*$)|~{3,})(.*)$/gm;
const CODE_SPAN = /(?<![\\`])(`{1,9})(?!`)[^\n]{1,1000}?(?<!`)\1(?!`)/g;

export function fencesIn(text: string): Fence[] {
  const fences: Fence[] = [];
  let open: { fence: Fence; marks: string; body: number } | undefined;
  for (const { 0: line, 1: lead = '', 2: marks = '', 3: info = '', index } of text.matchAll(FENCE_LINE)) {
    if (!open) {
      const start = index + lead.length;
      const fence = { start, end: text.length, info: info.trim(), isEmpty: false, isClosed: false };
      fences.push(fence);
      open = { fence, marks, body: index + line.length };
    } else if (marks.startsWith(open.marks) && info.trim() === '') {
      const isEmpty = /^[\s>]*$/.test(text.slice(open.body, index));
      Object.assign(open.fence, { end: index + line.length, isEmpty, isClosed: true });
      open = undefined;
    }
  }
  return fences;
}

/** The text with its code blotted out, line ends and all, so that every offset still holds. */
export function withoutCode(text: string): string {
  let [result, done] = ['', 0];
  for (const { start, end } of fencesIn(text)) {
    result += text.slice(done, start) + CODE.repeat(end - start);
    done = end;
  }
  return (result + text.slice(done)).replace(CODE_SPAN, (code) => CODE.repeat(code.length));
}
