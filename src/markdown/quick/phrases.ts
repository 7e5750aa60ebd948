import type { Emphasis, PhrasingContent, Strong } from 'mdast';
import type { Lines } from '../../diagnostics/lines.js';

/** Anything that might be more than words, emphasis and `<br>`. */
const NOT_PLAIN = /[\\`[\]{|~^@\t\0\ud800-\udfff]|&[#\w]|==|%%|<(?!br>)|:\/\/|www\.| \n| $|\n /i;
const TOKEN = /\*+|_+|<br>/gi;

const isSpace = (char = ' '): boolean => /\s/.test(char);
const isPunctuation = (char = ' '): boolean => /[\p{P}\p{S}]/u.test(char);
const flanks = (inner?: string, outer?: string): boolean =>
  !isSpace(inner) && (!isPunctuation(inner) || isSpace(outer) || isPunctuation(outer));

interface Open {
  run: string;
  start: number;
  children: PhrasingContent[];
}

/** Parses text whose emphasis pairs up in the obvious way, and gives nothing for any other. */
export function plainPhrases(text: string, base: number, lines: Lines): PhrasingContent[] | undefined {
  if (NOT_PLAIN.test(text)) return undefined;
  const span = (from: number, to: number) => ({
    start: lines.pointAt(base + from),
    end: lines.pointAt(base + to),
  });
  const outer: Open[] = [];
  let open: Open = { run: '', start: 0, children: [] };
  let done = 0;
  const takeWords = (to: number): void => {
    if (to > done)
      open.children.push({ type: 'text', value: text.slice(done, to), position: span(done, to) });
  };
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const { 0: run, index } = token;
    takeWords(index);
    done = index + run.length;
    if (run[0] === '<') {
      open.children.push({ type: 'html', value: run, position: span(index, done) });
      continue;
    }
    const [before, after] = [text[index - 1], text[done]];
    const [left, right] = [flanks(after, before), flanks(before, after)];
    const opens = left && (run[0] === '*' || !right || isPunctuation(before));
    const closes = right && (run[0] === '*' || !left || isPunctuation(after));
    if (closes && open.run === run) {
      const type = run.length === 1 ? 'emphasis' : 'strong';
      const node: Emphasis | Strong = { type, children: open.children, position: span(open.start, done) };
      open = outer.pop() as Open;
      open.children.push(node);
    } else if (opens && run.length <= 2 && [open, ...outer].every((other) => other.run[0] !== run[0])) {
      outer.push(open);
      open = { run, start: index, children: [] };
    } else return undefined;
  }
  takeWords(text.length);
  return outer.length === 0 ? open.children : undefined;
}
