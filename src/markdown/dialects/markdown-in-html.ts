import type { Html, Parent, RootContent } from 'mdast';
import { Lines, offsetOf } from '../../diagnostics/lines.js';
import { BLOCK_TAG, TAG, VERBATIM_TAG } from '../../html/tags.js';
import { type ExcerptReader, excerptReader } from '../parse/excerpt.js';
import { tagTest } from './angle-brackets.js';
import { type Dialect, replaceNodes } from './dialect.js';

/** Pieces of raw HTML with the Markdown between them. */
interface MixedHtml extends Parent {
  type: 'mixedHtml';
}

declare module 'mdast' {
  interface RootContentMap {
    mixedHtml: MixedHtml;
  }
}

const MARKUP = /[*_`[\\]|~~|==|%%|\{[:#.]|:\w+\{|^[ \t]*(#{1,6} |[-+>] |\d+[.)] |::|\|)/m;
const HOLDS_PHRASES = /^(p|h[1-6]|summary|caption|figcaption|dt|legend)$/;
const ENDS_BLOCK = /^(\/(summary|table|h[1-6]|p|ul|ol|div|details)|hr)$/;
const HOLDS_BLOCKS = /^(root|blockquote|listItem|footnoteDefinition|containerDirective)$/;

/** Text between two tags that are blocks. */
interface Run {
  start: number;
  end: number;
  /** The tag before it, with its slash. */
  after: string;
  /** Has angle brackets that are not HTML tags. */
  hasWords: boolean;
}

function runsIn(html: string, isTag: ReturnType<typeof tagTest>): Run[] {
  const runs: Run[] = [];
  const tags = new RegExp(TAG);
  let [start, after, hasWords] = [0, '', false];
  const close = (end: number): void => {
    const text = html.slice(start, end);
    if (
      hasWords ||
      (MARKUP.test(text) && MARKUP.test(text.replace(/<code\b[^<]*<\/code>/gi, 'x').replace(TAG, 'x')))
    )
      runs.push({ start, end, after, hasWords });
  };
  for (let tag = tags.exec(html); tag; tag = tags.exec(html)) {
    const { 0: typed, 1: slash, 3: attributes = '' } = tag;
    const name = tag[2]?.toLowerCase() ?? '';
    if (name === '' ? !typed.endsWith('-->') : !slash && !isTag(name, attributes)) {
      hasWords = true;
      tags.lastIndex = tag.index + 1;
      continue;
    }
    const verbatim = !slash && VERBATIM_TAG.test(name);
    if (name !== '' && !verbatim && !BLOCK_TAG.test(name)) continue;
    close(tag.index);
    if (verbatim) {
      const ending = new RegExp(`</${name}\\s*>`, 'gi');
      ending.lastIndex = tags.lastIndex;
      tags.lastIndex = ending.test(html) ? ending.lastIndex : html.length;
    }
    [start, after, hasWords] = [tags.lastIndex, name ? slash + name : after, false];
  }
  close(html.length);
  return runs;
}

function split(node: Html, runs: Run[], file: Lines, read: ExcerptReader): RootContent[] {
  const own = new Lines(node.value);
  // Inside a quote or a list, each line's prefix has been stripped, so lines are matched by their ends.
  const pointFor = (offset: number) => {
    const { line } = own.pointAt(offset);
    const end = file.endOf((node.position?.start.line ?? 1) + line - 1);
    return file.pointAt(Math.max(offsetOf(node), end - (own.endOf(line) - offset)));
  };
  const raw = (start: number, end: number): Html => ({
    type: 'html',
    value: node.value.slice(start, end),
    position: { start: pointFor(start), end: pointFor(end) },
  });
  let done = 0;
  const parts = runs.flatMap(({ start, end, after, hasWords }) => {
    const typed = node.value.slice(start, end);
    const text = typed.trim();
    const from = start + typed.length - typed.trimStart().length;
    const ownLine = start === 0 || /^[ \t]*\n/.test(typed);
    // In a cell, "- 2" and "1. First" are not lists.
    const mayHoldBlocks =
      !HOLDS_PHRASES.test(after) && (text.includes('\n') || !/^(t[dh]|li|dd)$/.test(after));
    const nodes = read(
      text,
      (offset) => pointFor(from + offset),
      ownLine && mayHoldBlocks ? 'blocks' : 'phrases',
    );
    const [only] = nodes;
    const standsAlone = ENDS_BLOCK.test(after) || (after === '' && hasWords);
    const before = raw(done, from);
    done = from + text.length;
    return [
      before,
      ...(nodes.length === 1 && only?.type === 'paragraph' && !standsAlone ? only.children : nodes),
    ];
  });
  return [...parts, raw(done, node.value.length)].filter((part) => part.type !== 'html' || part.value !== '');
}

/** CommonMark leaves a block of HTML alone, but authors write Markdown in cells, `<div>`s and `<details>`. */
export const markdownInHtml: Dialect = {
  cue: /</,
  apply(tree, { lines }) {
    const isTag = tagTest(lines.text);
    let read: ExcerptReader | undefined;
    let verbatim: string | undefined;
    replaceNodes(tree, (node, parent) => {
      if (node.type !== 'html' || !HOLDS_BLOCKS.test(parent.type)) return undefined;
      // A blank line splits a drawing or a listing into several blocks.
      const continues = verbatim;
      verbatim ??= /<(svg|pre)\b/i.exec(node.value)?.[1];
      if (verbatim && (node.value.includes(`</${verbatim}`) || !isTag(verbatim.toLowerCase(), '')))
        verbatim = undefined;
      const runs = continues ? [] : runsIn(node.value, isTag);
      if (runs.length === 0) return undefined;
      read ??= excerptReader(tree);
      const children = split(node, runs, lines, read);
      const hasHtml = children.some(({ type }) => type === 'html') || runs[0]?.hasWords === false;
      return hasHtml ? { type: 'mixedHtml', children, position: node.position } : children;
    });
  },
};
