// Markup of other tools that Markdown leaves in the text as it was typed.
import type { Nodes, PhrasingContent } from 'mdast';
import { plain } from '../nodes.js';
import { at, type Dialect, eachParent, replaceNodes } from './dialect.js';

const typedAs = ({ position }: Nodes, text: string): string =>
  text.slice(position?.start.offset, position?.end.offset);

const LOOSE_BOLD = /(?<![*\w])\*\*(\p{L}[^*\n]{0,200}?[\s\p{P}])\*\*(?!\*)/u;

/** Word processors put the space inside the stars, as in `**Note: **be quiet`. */
export const looseBold: Dialect = {
  cue: /[ :.]\*\*/,
  apply: (tree, { lines }) =>
    replaceNodes(tree, (node) => {
      if (node.type !== 'text' || !LOOSE_BOLD.test(node.value) || typedAs(node, lines.text).includes('\\*'))
        return undefined;
      return node.value
        .split(LOOSE_BOLD)
        .map(
          (words, index): PhrasingContent =>
            at(node, index % 2 ? { type: 'strong', children: [at(node, plain(words))] } : plain(words)),
        );
    }),
};

const LEFTOVERS: [pattern: RegExp, what: string, hint: string][] = [
  [
    /^\|.*\|.*\n[> ]*\|.*\|/,
    'a table with no header',
    'put a header over it, and under that a row such as |---|---|',
  ],
  [/^\*\[[^\]\n]+\]: /m, 'an abbreviation of kramdown', 'explain it in the text, and remove this line'],
  [/\{::comment\}/, 'a comment of kramdown', 'write <!-- and --> around it instead'],
  [
    /\S *(?<![\\`])\\(page|column)$/m,
    'a break at the end of a line',
    'give it a line of its own, or remove it',
  ],
  [/[.!?] %% \p{L}/u, 'a %% comment that is never closed', 'end it with %%'],
];

export const leftovers: Dialect = {
  cue: /\||\*\[|\{::|\\(page|column)|%%/,
  apply: (tree, { lines, notUnderstood }) =>
    eachParent(tree, (node) => {
      if (node.type !== 'paragraph') return;
      const words = node.children
        .map((child) => (child.type === 'text' ? typedAs(child, lines.text) : 'x'))
        .join('');
      for (const [pattern, what, hint] of LEFTOVERS)
        if (pattern.test(words)) notUnderstood(node, what, `${what} is printed as typed`, hint);
    }),
};
