import type { PhrasingContent } from 'mdast';
import { at, type Dialect, eachParent } from './dialect.js';

const isTypedBreak = (node: PhrasingContent | undefined): boolean =>
  node?.type === 'html' && /^<br\b/i.test(node.value);

/** The nodes with their line ends kept, or nothing if they read as wrapped prose. */
function keepLines(nodes: PhrasingContent[]): PhrasingContent[] | undefined {
  const kept: PhrasingContent[] = [];
  let boldLines = 1;
  for (const [index, node] of nodes.entries()) {
    if (node.type !== 'text' || !node.value.includes('\n')) {
      kept.push(node);
      continue;
    }
    const lineEnd = node.value.indexOf('\n');
    const [line, rest] = [node.value.slice(0, lineEnd).trimEnd(), node.value.slice(lineEnd + 1)];
    if (line) kept.push({ ...node, value: line });
    if (!isTypedBreak(kept.at(-1))) kept.push(at(node, { type: 'break' }));
    if (rest || nodes[index + 1]?.type !== 'strong') {
      const descriptionFollows = boldLines > 1 && /^\p{Lu}/u.test(rest);
      return descriptionFollows ? [...kept, { ...node, value: rest }, ...nodes.slice(index + 1)] : undefined;
    }
    boldLines++;
  }
  return kept;
}

/** A paragraph that starts with several lines that open in bold is a stat block, and keeps those lines. */
export const statLines: Dialect = {
  cue: /^[> ]*(\*\*|__).*\n[> ]*\1/m,
  apply: (tree) =>
    eachParent(tree, (parent) => {
      if (parent.type === 'paragraph' && parent.children[0]?.type === 'strong')
        parent.children = keepLines(parent.children) ?? parent.children;
    }),
};
