import { slug } from 'github-slugger';
import type { Nodes, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import type { Lines } from '../../../diagnostics/lines.js';
import type { Dialect } from '../dialect.js';
import { typedAs } from '../text/split.js';

const TITLE =
  /^\s*(?:(?:table of )?contents|inhalt(?:sverzeichnis)?|(?:tabla de )?contenidos?|[íi]ndice|sommaire|table des matières|sommario|inhoud(?:sopgave)?|spis treści|sumário|содержание|оглавление):?\s*$/i;
const PAGE = String.raw`(?:\d{1,4}|[ivx]{1,5})`;
/** `[Boats 3](#boats)`, and pandoc's `[Boats [3](#boats)](#boats)`. */
const LINKED = new RegExp(
  String.raw`[\s>*-]*\[((?:[^\][\\]|\\.){1,300}?)(\s\[?)[*_]*${PAGE}[*_]*\]\((#[^\s\]]*)\)(?:\]\(#\S*\))?[*_]*`,
  'y',
);
const WITH_LEADER = new RegExp(String.raw`(?:\t|\. ?\. ?\.|…) *${PAGE}[*_\\\s]*$`);

const bare = (words: string): string => slug(words).replace(/[\d_-]/g, '');

/** How many entries a block holds, or 0 if it holds anything else. */
function entriesIn(node: Nodes, lines: Lines, isUnderTitle: boolean): number {
  if (!/^(paragraph|list|blockquote)$/.test(node.type)) return 0;
  const typed = typedAs(node, lines).trimEnd();
  const rows = typed.split('\n');
  if (isUnderTitle && rows.every((row) => WITH_LEADER.test(row))) return rows.length;
  let count = 0;
  for (LINKED.lastIndex = 0; LINKED.lastIndex < typed.length; count++) {
    const [, words = '', gap, target = ''] = LINKED.exec(typed) ?? [];
    // The number in [Level 2](#level-2) is no page.
    const isPage =
      gap !== ' ' || /^#_|^#heading=/.test(target) || (bare(words) === bare(target) && !/\d$/.test(target));
    if (gap === undefined || !isPage) return 0;
  }
  return count;
}

const isTitle = (node: Nodes | undefined): boolean =>
  (node?.type === 'heading' || node?.type === 'paragraph') && TITLE.test(textOf(node).replace(/\{.*\}$/, ''));

/** A word processor's table of contents, whose page numbers are not the book's. The book has its own. */
export const typedContents: Dialect = {
  cue: /\d[*_]*\]\(#|TOC-Heading|(?:\t|\.\.\.|\. \. \.|…) *\d|^# Table of Contents$/m,
  apply(tree, { lines }) {
    const kept: RootContent[] = [];
    const { children } = tree;
    for (let index = 0; index < children.length; ) {
      const title = isTitle(children[index]) ? children[index] : undefined;
      const start = index + Number(title !== undefined);
      let [end, entries] = [start, 0];
      for (let count = 1; count > 0 && end < children.length; end += Math.sign(count)) {
        count = entriesIn(children[end] as RootContent, lines, title !== undefined);
        entries += count;
      }
      const next = children[end];
      const isSectionOver =
        title?.type === 'heading' && (!next || (next.type === 'heading' && next.depth <= title.depth));
      if (entries >= 2 || (entries === 0 && isSectionOver && next)) {
        // Without its heading, the rest of a chapter would join the one before.
        if (
          title?.type === 'heading' &&
          title.depth === 1 &&
          !isSectionOver &&
          kept.some(({ type }) => type === 'heading')
        )
          kept.push(title);
        index = end;
      } else kept.push(children[index++] as RootContent);
    }
    tree.children = kept;
  },
};
