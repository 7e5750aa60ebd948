import type { PhrasingContent } from 'mdast';
import type { Lines } from '../../diagnostics/lines.js';
import { at, type Dialect, eachParent, splitAtLineEnd, trimEnd } from './dialect.js';
import { isTypedBreak } from './text/split.js';

/** The nodes with their line ends kept, or nothing if they read as wrapped prose. */
function keepLines(nodes: PhrasingContent[], lines: Lines): PhrasingContent[] | undefined {
  const kept: PhrasingContent[] = [];
  let boldLines = 1;
  for (const [index, node] of nodes.entries()) {
    if (node.type !== 'text' || !node.value.includes('\n')) {
      kept.push(node);
      continue;
    }
    const [line, rest] = splitAtLineEnd(node, lines);
    trimEnd(line);
    if (line.value) kept.push(line);
    if (!isTypedBreak(kept.at(-1))) kept.push(at(node, { type: 'break' }));
    if (rest.value || nodes[index + 1]?.type !== 'strong') {
      const descriptionFollows = boldLines > 1 && /^\p{Lu}/u.test(rest.value);
      return descriptionFollows ? [...kept, rest, ...nodes.slice(index + 1)] : undefined;
    }
    boldLines++;
  }
  return kept;
}

/** A paragraph that starts with several lines that open in bold is a stat block, and keeps those lines. */
export const statLines: Dialect = {
  cue: /^[> ]*(\*\*|__).*\n[> ]*\1/m,
  apply: (tree, { lines }) =>
    eachParent(tree, (parent) => {
      if (parent.type === 'paragraph' && parent.children[0]?.type === 'strong')
        parent.children = keepLines(parent.children, lines) ?? parent.children;
    }),
};
