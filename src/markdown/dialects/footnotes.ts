import type { FootnoteDefinition, Nodes, RootContent } from 'mdast';
import { offsetOf } from '../../diagnostics/lines.js';
import { element, plain } from '../nodes.js';
import { excerptReader } from '../parse/excerpt.js';
import { at, type Dialect, type DialectContext, isMarker, replaceNodes } from './dialect.js';

/** Obsidian's and Pandoc's `^[a note in place]`. */
export const inlineNotes: Dialect = {
  cue: /\^\[/,
  apply(tree, { lines }) {
    const read = excerptReader(tree);
    const notes: RootContent[] = [];
    replaceNodes(tree, (node) => {
      if (!isMarker(node, 'inlineNote')) return undefined;
      const identifier = `inline-${offsetOf(node)}`;
      const children = read(
        node.value.slice(2, -1),
        (offset) => lines.pointAt(offsetOf(node) + 2 + offset),
        'phrases',
      );
      notes.push(at(node, { type: 'footnoteDefinition', identifier, children } as FootnoteDefinition));
      return at(node, { type: 'footnoteReference', identifier });
    });
    tree.children = [...tree.children, ...notes];
  },
};

function walk(node: Nodes, visit: (node: Nodes) => boolean): void {
  if (visit(node) && 'children' in node) for (const child of node.children) walk(child, visit);
}

/** The notes that the text refers to, directly or through other notes. */
function notesInUse(tree: Nodes): Set<Nodes> {
  const notes = new Map<string, Nodes>();
  walk(tree, (node) => {
    if (node.type === 'footnoteDefinition' && !notes.has(node.identifier)) notes.set(node.identifier, node);
    return true;
  });
  const used = new Set([tree]);
  for (const part of used) {
    walk(part, (node) => {
      if (node.type === 'footnoteReference') used.add(notes.get(node.identifier) ?? tree);
      return node === part || node.type !== 'footnoteDefinition';
    });
  }
  return used;
}

function warnOfMissingNotes({ position }: Nodes, { lines, warn }: DialectContext): void {
  const typed = position ? lines.text.slice(position.start.offset, position.end.offset) : '';
  for (const { 0: mark, index } of typed.matchAll(/(?<!\\)\[\^[^\s[\]]+\]/g)) {
    const start = lines.pointAt(offsetOf({ position }) + index);
    const hint = `add a line "${mark}: …" to this file`;
    warn(
      { position: { start, end: { ...start, column: start.column + mark.length } } },
      'missing-note',
      `there is no note ${mark}`,
      hint,
    );
  }
}

/** Markdown drops a note that nothing refers to. It is printed where it stands instead. */
export const strayNotes: Dialect = {
  cue: /\[\^/,
  apply(tree, context) {
    const used = notesInUse(tree);
    replaceNodes(tree, (node) => {
      if (node.type === 'text' && node.value.includes('[^')) warnOfMissingNotes(node, context);
      if (node.type !== 'footnoteDefinition' || used.has(node)) return undefined;
      const label = node.label ?? node.identifier;
      const hint = `put [^${label}] in the text of this file, and give each note a name of its own`;
      context.warn(node, 'unused-note', `nothing refers to this note [^${label}]`, hint);
      const [first] = node.children;
      if (first?.type === 'paragraph') first.children.unshift(element('sup', {}, [plain(label)]), plain(' '));
      return at(node, element('div', { className: ['stray-note'] }, node.children));
    });
  },
};
