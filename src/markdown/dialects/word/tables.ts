import type { Nodes, Parent, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { offsetOf } from '../../../diagnostics/lines.js';
import { addProperties, type Dialect, eachParent } from '../dialect.js';
import { typedAs, withoutLead } from '../text/split.js';

/** pandoc's `: Caption` under a table. It becomes a bold line above it, which stays with the table. */
export const tableCaptions: Dialect = {
  cue: /^[> ]*: /m,
  apply: (tree, { lines }) =>
    eachParent(tree, (parent: Parent) => {
      const kept: RootContent[] = [];
      for (const node of parent.children) {
        const isUnderTable = node.type === 'paragraph' && kept.at(-1)?.type === 'table';
        const words = isUnderTable && withoutLead(node.children, /^: +/, lines);
        if (!words) {
          kept.push(node);
          continue;
        }
        const caption: RootContent = { ...node, children: [{ type: 'strong', children: words }] };
        addProperties(caption, { className: ['list-title'] });
        // From Word, pandoc may give the caption above the table as well.
        const isTwice = kept.at(-2)?.type === 'paragraph' && textOf(kept.at(-2)) === textOf(words);
        kept.splice(isTwice ? -2 : -1, Number(isTwice), caption);
      }
      parent.children = kept;
    }),
};

const RULE = /^[> ]*(?:-{2,}(?: +-{2,})+|\+(?:[-=:]{2,}\+)+) *$/m;

/** Tables that are drawn with spaces, or with a grid of + and -. */
export const drawnTables: Dialect = {
  cue: RULE,
  apply(tree, { lines, notUnderstood, path }) {
    const check = (node: Nodes): void => {
      if (!/^(paragraph|thematicBreak)$/.test(node.type) && (node.type !== 'heading' || node.depth !== 2))
        return;
      const found = RULE.exec(typedAs(node, lines));
      if (!found) return;
      const start = lines.pointAt(offsetOf(node) + found.index);
      // A rule with nothing in columns beside it is only a rule.
      const beside = lines.text.slice(
        start.line > 2 ? lines.endOf(start.line - 2) : 0,
        lines.endOf(start.line + 1),
      );
      if (!/[^\s-] {2,}\S|\|/.test(beside)) return;
      notUnderstood(
        { position: { start, end: start } },
        'drawn-table',
        'this table is drawn with spaces or a grid, so its cells are run together',
        `convert the file with: pandoc "${path}" -f markdown -t gfm -s --wrap=none -o mended.md`,
      );
    };
    eachParent(tree, ({ children }) => children.forEach(check));
  },
};
