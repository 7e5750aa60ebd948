import type { ListItem } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { type Dialect, eachParent } from '../dialect.js';
import { withoutLead } from '../text/split.js';
import { NOTE } from './note-lines.js';

const BOX = /^\[[ xX/<>!?*"~-]\](?:\s+|$)/;

const markOf = ({ children: [first] }: ListItem): string | undefined =>
  first?.type === 'paragraph' ? BOX.exec(textOf(first.children[0]))?.[0][1] : undefined;

/** A box with no words after it, and Obsidian's `- [/]` and the like, which it shows as ticked. */
export const tasks: Dialect = {
  cue: /[-+*.)] +\[.\]/,
  apply(tree, { lines }) {
    const isNote = NOTE.test(lines.text);
    eachParent(tree, (list) => {
      if (list.type !== 'list') return;
      // Elsewhere, "[-]" or "[!]" may be a sign of the game's own.
      const isTasks = list.children.some(
        (item: ListItem) => item.checked != null || /[ xX/]/.test(markOf(item) ?? ''),
      );
      for (const item of isNote || isTasks ? list.children : []) {
        const [[first], mark] = [item.children, markOf(item)];
        if (item.checked != null || first?.type !== 'paragraph') continue;
        const words = withoutLead(first.children, BOX, lines);
        if (words) [first.children, item.checked] = [words, mark !== ' '];
      }
    });
  },
};
