import type * as hast from 'hast';
import type { Nodes, Parent, Parents, Root, RootContent, Text } from 'mdast';
import type { Source } from '../../book/files.js';
import type { Lines } from '../../diagnostics/lines.js';
import type { Report } from '../../diagnostics/report.js';
import { placeOf } from '../document.js';
import type { Marker, MarkerKind } from '../parse/markers.js';

/** The file that a dialect works on. */
export interface DialectContext {
  path: string;
  lines: Lines;
  warn(node: Pick<Nodes, 'position'>, code: string, message: string, hint: string): void;
  /** Warns of another tool's syntax that is not understood, once for each `kind` in a file. */
  notUnderstood(node: Pick<Nodes, 'position'>, kind: string, message: string, hint: string): void;
}

export function dialectContext(source: Source, lines: Lines, report: Report): DialectContext {
  const kinds = new Set<string>();
  const warn: DialectContext['warn'] = (node, ...what) => report.warn(placeOf(source, node), ...what);
  return {
    path: source.path,
    lines,
    warn,
    notUnderstood(node, kind, ...what) {
      if (!kinds.has(kind)) warn(node, 'other-dialect', ...what);
      kinds.add(kind);
    },
  };
}

/** One piece of non-standard Markdown, such as Obsidian's, and its conversion to standard nodes. */
export interface Dialect {
  /** A file whose text does not match this pattern is skipped. */
  cue: RegExp;
  apply(tree: Root, context: DialectContext): void;
}

export const isMarker = <Kind extends MarkerKind>(
  node: Nodes | undefined,
  kind: Kind,
): node is Marker & { kind: Kind } => node?.type === 'marker' && node.kind === kind;

/** Every node with children, innermost first. */
export function eachParent(node: Nodes, visit: (parent: Parent & Parents) => void): void {
  if (!('children' in node)) return;
  for (const child of node.children) eachParent(child, visit);
  visit(node);
}

/** Replaces each node for which `change` gives something, innermost first. */
export function replaceNodes(
  tree: Nodes,
  change: (node: RootContent, parent: Parents, index: number) => RootContent | RootContent[] | undefined,
): void {
  eachParent(tree, (parent) => {
    let changed: RootContent[] | undefined;
    for (const [index, node] of parent.children.entries()) {
      const made = change(node, parent, index);
      if (made) changed ??= parent.children.slice(0, index);
      if (Array.isArray(made)) for (const part of made) changed?.push(part);
      else changed?.push(made ?? node);
    }
    if (changed) (parent as Parent).children = changed;
  });
}

export const at = <Made extends RootContent>({ position }: Pick<Nodes, 'position'>, made: Made): Made => ({
  ...made,
  position,
});

export function addProperties(node: Nodes, properties: hast.Properties): void {
  node.data = { ...node.data, hProperties: { ...node.data?.hProperties, ...properties } };
}

export function trimEnd(node: Nodes | undefined): void {
  if (node?.type === 'text') node.value = node.value.trimEnd();
}

/** A text before and after its first line end, each with its own place in the source. */
export function splitAtLineEnd({ value, position }: Text, lines: Lines): [Text, Text] {
  const cut = value.indexOf('\n');
  const lineEnd = lines.endOf(position?.start.line ?? 1);
  return [
    {
      type: 'text',
      value: value.slice(0, cut),
      position: position && { ...position, end: lines.pointAt(lineEnd) },
    },
    {
      type: 'text',
      value: value.slice(cut + 1),
      position: position && { ...position, start: lines.pointAt(lineEnd + 1) },
    },
  ];
}
