import type { Element, Parent, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { element } from '../../nodes.js';
import { at, type Dialect, eachParent } from '../dialect.js';
import { contentOf } from '../text/offsets.js';
import { readerFor } from '../text/read.js';
import { joinLines, type Line, linesOf, withoutLead } from '../text/split.js';

const MEANING = /^:[ \t]+/;

/** pandoc's and kramdown's term, with each of its meanings after a colon on a line below. */
export const definitionLists: Dialect = {
  cue: /^[> ]*:[ \t]+\S/m,
  apply(tree, context) {
    const { lines } = context;
    const read = readerFor(tree, context);
    const meaningsIn = (all: Line[]): Element[] => {
      const meanings: Line[][] = [];
      for (const line of all) {
        const nodes = withoutLead(line.nodes, MEANING, lines);
        if (nodes) meanings.push([{ nodes }]);
        else meanings.at(-1)?.push(line);
      }
      return meanings.map((one) => element('dd', {}, [{ type: 'paragraph', children: joinLines(one) }]));
    };
    const opensMeaning = (line?: Line): boolean =>
      withoutLead(line?.nodes ?? [], MEANING, lines) !== undefined;
    eachParent(tree, (parent: Parent) => {
      const kept: RootContent[] = [];
      let list: Element | undefined;
      const add = (node: RootContent, parts: Element[]): void => {
        if (!list || kept.at(-1) !== list) {
          list = at(node, element('dl', {}));
          kept.push(list);
        }
        for (const part of parts) list.children.push(part);
      };
      for (const node of parent.children) {
        const above = kept.at(-1);
        const all = node.type === 'paragraph' ? linesOf(node.children, lines) : [];
        const isTerm = above?.type === 'paragraph' && above.position?.start.line === above.position?.end.line;
        if (opensMeaning(all[0]) && (isTerm || (list && above === list))) {
          if (isTerm) kept.pop();
          add(above, [...(isTerm ? [element('dt', {}, above.children)] : []), ...meaningsIn(all)]);
        } else if (opensMeaning(all[1]) && !opensMeaning(all[0])) {
          add(node, [element('dt', {}, all[0]?.nodes), ...meaningsIn(all)]);
        } else if (
          list &&
          above === list &&
          node.type === 'code' &&
          /^\s/.test(lines.text.charAt(node.position?.start.offset ?? 0))
        ) {
          // The later paragraphs of a meaning are indented, which Markdown takes for code.
          (list.children.at(-1) as Element).children.push(...read(contentOf(node, lines)));
        } else kept.push(node);
      }
      parent.children = kept;
    });
  },
};

const LETTER = /^(?:\(?(?:[a-z]|[ivx]{1,5})\) |(?:[a-z]|[ivx]{1,5})\. {2})/i;

/** Markdown has no lists by letter or Roman numeral, so each item at least keeps its line. */
export const letteredLists: Dialect = {
  cue: /^[> ]*(?:\(?(?:b|ii)\)|(?:b|ii)\. ) /im,
  apply: (tree, { lines }) =>
    eachParent(tree, (parent) => {
      if (parent.type !== 'paragraph' || !LETTER.test(textOf(parent.children[0]))) return;
      parent.children = joinLines(linesOf(parent.children, lines), ({ nodes }) =>
        LETTER.test(textOf(nodes[0])),
      );
    }),
};
