// The first draft: without what is never printed, and with each HTML tag on one line.
import { fencesIn, withoutCode } from './code.js';
import { type Doubt, Draft } from './draft.js';

const CSS_MESSAGE = "this brew's CSS is left out, since it was written for another tool's pages";
const CSS_HINT = "choose a theme in book.yaml, and put any rules that you still want in the book's own CSS";
const OPENING = /<!--(?!\s*rulepress-ignore)|<style\b[^<>]*>|<svg\b|<[a-z]\w*\s[^<>]*>/gi;

/** Hides the fences at the head of a brew. An empty fence is the old way to end a column. */
function withoutFences(source: Draft, start: number, doubt: Doubt): Draft {
  const [draft, { text }] = [new Draft(source), source];
  let [done, headEnd] = [0, start];
  for (const { start: from, end, info, isEmpty, isClosed } of fencesIn(text)) {
    const isHead = headEnd >= 0 && text.slice(headEnd, from).trim() === '' && /^(metadata|css)$/.test(info);
    headEnd = isHead ? end : -1;
    if (!isClosed) {
      const hint = 'end it with a line of ```, or remove this line';
      doubt(from, from + 3, 'fence', 'this code is never closed, so the rest prints as typed', hint);
    }
    if (!isClosed || !(isHead || isEmpty || info === 'metadata')) continue;
    if (info === 'css' && !isEmpty) doubt(from, from + 6, 'css', CSS_MESSAGE, CSS_HINT);
    draft.copy(done, from);
    if (info === '') draft.put('\\column', from, end);
    done = end;
  }
  draft.copy(done, text.length);
  return draft;
}

function withoutAsides(source: Draft, doubt: Doubt): Draft {
  const [draft, text] = [new Draft(source), withoutCode(source.text)];
  const [opening, neverEnds] = [new RegExp(OPENING), new Set<string>()];
  let done = 0;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const { 0: typed, index } = found;
    const name = /^<(!--|style\b|svg\b)/i.exec(typed)?.[1]?.toLowerCase();
    if (!name) {
      if (!/=/.test(typed) || /\n\s*\n/.test(typed)) continue;
      for (const { index: at } of typed.matchAll(/\n/g)) {
        draft.copy(done, index + at);
        draft.put(' ', index + at);
        done = index + at + 1;
      }
      continue;
    }
    const ending = name === '!--' ? /-->/g : new RegExp(`</${name}\\s*>`, 'gi');
    ending.lastIndex = index;
    if (neverEnds.has(name) || !ending.test(text)) {
      neverEnds.add(name);
      continue;
    }
    opening.lastIndex = ending.lastIndex;
    if (name === 'svg') continue;
    if (name === 'style') doubt(index, index + typed.length, 'css', CSS_MESSAGE, CSS_HINT);
    draft.copy(done, index);
    done = ending.lastIndex;
  }
  draft.copy(done, text.length);
  return draft;
}

/** `start` is where any front matter ends. */
export function tidy(source: Draft, start: number, doubtIn: (draft: Draft) => Doubt): Draft {
  const bare = withoutFences(source, start, doubtIn(source));
  return withoutAsides(bare, doubtIn(bare));
}
