import type { Nodes, Parent, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import type { Lines } from '../../../diagnostics/lines.js';
import { at, type Dialect, eachParent, replaceNodes } from '../dialect.js';
import { joinLines, type Line, linesOf } from '../text/split.js';

/** What only Obsidian's notes have. A `[[link]]` or a callout alone is no sign, since any book may use those. */
export const NOTE =
  /^---\n(?:.+\n){0,200}?(?:alias(?:es)?|cssclass(?:es)?|obsidianUIMode|statblock):|`dice(?:-mod|[+-])?:|`= ?this\.|```(?:statblock|dataview|ad-)|[\p{L}*]:: |(?<!\S)#\p{L}[\p{L}\d_-]*\/\p{L}/u;

const hasLabel = ({ nodes: [first] }: Line): boolean =>
  first?.type === 'strong' || first?.type === 'emphasis';

/** Whether a line goes on with the sentence of the line above, as it does where an editor wraps text. */
function runsOn(above: Line, line: Line): boolean {
  if (line.before?.type !== 'text' || hasLabel(line)) return false;
  const [first, second] = [textOf(above.nodes), textOf(line.nodes)];
  if (/[.!?:]["”’)]?$/.test(first)) return false;
  return first.length >= (/^\p{Ll}/u.test(second) ? 30 : 60) && first.length <= 125;
}

/** Underlined text of several lines is no heading to Obsidian, and nor is a callout's first line. */
export function withoutUnderline(node: RootContent): RootContent[] | undefined {
  if (node.type !== 'heading' || !node.position) return undefined;
  const [first] = node.children;
  const least = first?.type === 'marker' && first.kind === 'callout' ? 1 : 2;
  if (node.position.end.line - node.position.start.line < least) return undefined;
  return [at(node, { type: 'paragraph', children: node.children }), { type: 'thematicBreak' }];
}

/** Obsidian shows each line as a line. A paragraph that was wrapped to a width keeps only those that open with a label. */
export function keepLines(tree: Nodes, lines: Lines): void {
  replaceNodes(tree, withoutUnderline);
  eachParent(tree, (parent: Parent & Nodes) => {
    if (parent.type !== 'paragraph') return;
    const all = linesOf(parent.children, lines);
    if (all.length === 1) return;
    const isWrapped = all.some((line, index) => index > 0 && runsOn(all[index - 1] as Line, line));
    const isLabelled = (line: Line): boolean => hasLabel(line) && /^[^.:]{1,40}:/.test(textOf(line.nodes));
    parent.children = joinLines(all, (line) => !isWrapped || isLabelled(line));
  });
}

export const noteLines: Dialect = { cue: NOTE, apply: (tree, { lines }) => keepLines(tree, lines) };
