import type { Nodes, Parents, RootContent } from 'mdast';
import { offsetOf } from '../../../diagnostics/lines.js';
import { type Dialect, isMarker, replaceNodes } from '../dialect.js';

interface Mark {
  node: RootContent;
  parent: Parents;
}

function marksIn(parent: Nodes, found: Mark[] = []): Mark[] {
  if (!('children' in parent)) return found;
  for (const node of parent.children) {
    if (isMarker(node, 'comment')) found.push({ node, parent });
    marksIn(node, found);
  }
  return found;
}

/** Obsidian's `%%comments%%`. One that runs past its paragraph must start a line. */
export const comments: Dialect = {
  cue: /%%/,
  apply(tree, { lines, warn }) {
    const hidden: [number, number][] = [];
    const marks = marksIn(tree);
    for (let index = 0; index < marks.length; index++) {
      const [{ node, parent }, next] = [marks[index] as Mark, marks[index + 1]];
      const start = offsetOf(node);
      const before = lines.text.slice(Math.max(0, start - 20), start);
      // d%% is a die.
      if (/(\bd|\d)$/i.test(before)) continue;
      const startsLine = parent.type === 'paragraph' && /(^|\n)[\s>]*$/.test(before);
      if (next && (next.parent === parent || startsLine)) {
        hidden.push([start, offsetOf(next.node) + 2]);
        index++;
      } else if (startsLine) {
        warn(node, 'unclosed-comment', 'this %% comment is never closed, so it is printed', 'end it with %%');
      }
    }
    const emptied = new Set<Nodes>();
    let current = 0;
    replaceNodes(tree, (node, parent) => {
      const [start, end] = [offsetOf(node), node.position?.end.offset];
      while (current > 0 && (hidden[current]?.[0] ?? Infinity) > start) current--;
      while ((hidden[current + 1]?.[0] ?? Infinity) <= start) current++;
      const [from = 0, to = 0] = hidden[current] ?? [];
      const isHidden = end !== undefined && start >= from && end <= to;
      const isEmpty =
        emptied.has(node) &&
        node.type !== 'tableCell' &&
        (node as Parents).children.every((child) => child.type === 'text' && child.value.trim() === '');
      if (!isEmpty && (!isHidden || node.type === 'tableCell')) return undefined;
      emptied.add(parent);
      return [];
    });
  },
};
