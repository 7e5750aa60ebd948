import type { Nodes, Parent, PhrasingContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { type Dialect, eachParent, isMarker, trimEnd } from '../dialect.js';
import { isBlank, replaceAndPrune } from '../text/remove.js';
import { joinLines, linesOf } from '../text/split.js';
import { NOTE } from './note-lines.js';

const COLOUR = /^#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i;
const LABEL = /^\s*tags?\s*:{0,2}\s*$/i;
/** A sentence does not end with a word such as "in" or "the", so the tag after one is part of it. */
const LEADS_ON =
  /(?:[:,&]|(?<!\S)(?:\p{Ll}{1,3}|[Ss]ee|[Uu]se|with|from|into|under|tag|tagged|channel))\s*$/u;

const isTag = (node: Nodes | undefined): boolean => isMarker(node, 'tag') && !COLOUR.test(node.value);
export const isTagOrGap = (node: Nodes): boolean =>
  isTag(node) || (node.type === 'text' && /^[\s,]*$/.test(node.value));

/** A line without the tags that end it, unless they are words of its sentence. */
function withoutTags(line: PhrasingContent[], isNote: boolean, isCell: boolean): PhrasingContent[] {
  const id = isMarker(line.at(-1), 'blockId') ? line.slice(-1) : [];
  const nodes = line.slice(0, line.length - id.length);
  const start = nodes.findLastIndex((node) => !isTagOrGap(node)) + 1;
  const [kept, tags] = [nodes.slice(0, start), nodes.slice(start).filter(isTag)];
  const words = textOf(kept).slice(-200);
  if (tags.length === 0) return /^tags?::\s*$/i.test(words) && words === textOf(line) ? [] : line;
  if (words === '' || LABEL.test(words)) return isCell ? line : id;
  const isNested = tags.every((tag) => textOf(tag).includes('/'));
  const isAfterSentence =
    /[.!?。]["”’)]?\s*$/.test(words) ||
    isMarker(
      kept.findLast((node) => !isBlank(node)),
      'callout',
    );
  // Such as the number of a room.
  const isName = tags.length === 1 && !isNested && /[\d\p{Lu}]/u.test(textOf(tags));
  if (!isAfterSentence && (LEADS_ON.test(words) || isName || !(isNote || isNested || tags.length > 1)))
    return line;
  trimEnd(kept.at(-1));
  return [...kept, ...id];
}

/** Obsidian's `#tags` are for finding notes. Those at the end of a line are hidden, with a "Tags:" before them. */
export const tags: Dialect = {
  cue: /(?<![^\s>])#[^\s#]|tags?\W{0,2}::/i,
  apply(tree, { lines }) {
    const isNote = NOTE.test(lines.text) || lines.text.includes('[[');
    const emptied = new Set<Nodes | undefined>();
    eachParent(tree, (parent: Parent & Nodes) => {
      if (parent.type !== 'paragraph' && parent.type !== 'heading' && parent.type !== 'tableCell') return;
      if (!parent.children.some((node) => isTag(node) || (node.type === 'text' && node.value.includes('::'))))
        return;
      const all = linesOf(parent.children, lines);
      // In wrapped text, a line may end anywhere in a sentence.
      const goesOn = (index: number): boolean => /^\p{Ll}[^:]*$/u.test(textOf(all[index + 1]?.nodes ?? []));
      const kept = all.map((line, index) => ({
        ...line,
        nodes: goesOn(index) ? line.nodes : withoutTags(line.nodes, isNote, parent.type !== 'paragraph'),
      }));
      if (kept.every(({ nodes }, index) => nodes === all[index]?.nodes)) return;
      parent.children = joinLines(kept.filter(({ nodes }) => nodes.length > 0));
      if (parent.children.every((node) => isMarker(node, 'callout'))) emptied.add(parent);
    });
    const below = new Map<Nodes, Nodes | undefined>();
    replaceAndPrune(tree, (node, { children }, index) => {
      if (/^(heading|paragraph)$/.test(node.type) && LABEL.test(textOf(node)))
        below.set(node, children[index + 1]);
      // A callout's first line stays if the callout holds more.
      return emptied.has(node) && (textOf(node) === '' || children.length === 1) ? [] : undefined;
    });
    // A "Tags" heading goes if what stood below it has gone.
    replaceAndPrune(tree, (node, { children }, index) =>
      below.has(node) && below.get(node) !== children[index + 1] ? [] : undefined,
    );
  },
};
