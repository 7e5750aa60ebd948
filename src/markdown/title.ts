// Gives a file its title, and sets its headings at the level where it stands.

import type { Heading, Nodes, Root, RootContent } from 'mdast';
import { toString as toText } from 'mdast-util-to-string';
import { propertiesOf, textIn } from '../book/front-matter.js';
import type { Note } from '../book/outline/note.js';
import { nameFrom } from '../book/paths.js';
import { lettersOf } from '../schema/data.js';
import { eachParent } from './dialects/dialect.js';
import { plain } from './nodes.js';

const START = { line: 1, column: 1, offset: 0 };

export const prints = ({ type }: RootContent): boolean =>
  !/^(yaml|toml|definition|footnoteDefinition)$/.test(type);

const givenTitle = ({ text, title }: Note): string | undefined =>
  textIn(propertiesOf(text), 'title') ?? title;

export const titleOfNote = (note: Note): string => givenTitle(note) ?? nameFrom(note.path);

const headingFor = (title: string): Heading => ({
  type: 'heading',
  depth: 1,
  children: [plain(title)],
  position: { start: START, end: START },
});

function headingsIn(children: RootContent[]): Heading[] {
  const headings: Heading[] = [];
  eachParent({ type: 'root', children }, (parent) => parent.type === 'heading' && headings.push(parent));
  return headings;
}

const leads = (first: RootContent | undefined, headings: readonly Heading[]): first is Heading =>
  first?.type === 'heading' && headings.every((other) => other === first || other.depth > first.depth);

/** A chapter with no top heading takes the title that it is given, or the heading that it opens with, or its name. */
export function asChapter(tree: Root, note: Note): Root {
  // SUMMARY.md makes one chapter of a file, from its first line.
  if (
    note.title &&
    tree.children.find(prints)?.type === 'paragraph' &&
    toText(tree.children.find(prints), { includeImageAlt: false }).trim()
  )
    return { ...tree, children: asSection(tree, note, 1) };
  if (tree.children.some((node) => node.type === 'heading' && node.depth === 1)) return tree;
  let titled = false;
  eachParent(tree, ({ children }) => {
    titled ||= children.some((node) => node.type === 'html' && /<h1[\s>]/i.test(node.value));
  });
  const headings = headingsIn(tree.children);
  if (titled || headings.some(({ depth }) => depth === 1)) return tree;
  const [first, title] = [tree.children.find(prints), givenTitle(note)];
  const isTitle =
    first?.type === 'heading' &&
    (title ? lettersOf(title) === lettersOf(toText(first)) : !note.children && leads(first, headings));
  const children = tree.children.map(
    (node): RootContent => (isTitle && node === first ? { ...first, depth: 1 } : node),
  );
  return { ...tree, children: isTitle ? children : [headingFor(titleOfNote(note)), ...children] };
}

/** The highest of the headings gets `level`, and the others follow with no level skipped. */
export function atLevel(blocks: RootContent[], level: number, title?: RootContent): RootContent[] {
  const depths = [...new Set(headingsIn(blocks).flatMap((one) => (one === title ? [] : one.depth)))].sort();
  const set = <Node extends Nodes>(node: Node): Node => {
    if (node.type === 'heading') {
      const below = node === title ? 0 : depths.indexOf(node.depth) + (title ? 1 : 0);
      return { ...node, depth: Math.min(6, level + below) };
    }
    return 'children' in node && node.type !== 'paragraph' && node.type !== 'table'
      ? { ...node, children: node.children.map(set) }
      : node;
  };
  return blocks.map(set);
}

/** A note under a heading of this level. `above` is a heading that already stands over it. */
export function asSection({ children }: Root, note: Note, level: number, above?: string): RootContent[] {
  const [first, name] = [children.find(prints), titleOfNote(note)];
  const isLike = (node: Nodes): boolean => {
    const [one, other] = [lettersOf(toText(node)), lettersOf(name)];
    return one !== '' && (one.includes(other) || other.includes(one));
  };
  const own = first?.type === 'heading' && (first.depth === 1 || isLike(first)) ? first : undefined;
  if (above !== undefined && lettersOf(above) === lettersOf(own ? toText(own) : name))
    return atLevel(
      children.filter((node) => node !== own),
      level,
    );
  const statBlock = first?.type === 'element' ? first.children[0] : undefined;
  if (
    statBlock?.type === 'element' &&
    statBlock.meaning?.kind === 'entry-name' &&
    isLike(statBlock) &&
    !note.children?.length
  )
    return atLevel(children, level + 1);
  const title = own ?? headingFor(name);
  return atLevel(own ? children : [title, ...children], level, title);
}
