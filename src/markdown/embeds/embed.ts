// Prints Obsidian's `![[Note]]` in place, and the notes that are sections of a chapter.
import type { Element, Heading, Nodes, Paragraph, PhrasingContent, Root, RootContent } from 'mdast';
import { toString as toText } from 'mdast-util-to-string';
import type { Note } from '../../book/outline/note.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import { capitalize } from '../../locale/casing.js';
import type { Words } from '../../locale/languages.js';
import { isBlank } from '../dialects/text/remove.js';
import type { Context } from '../directives/directive.js';
import { placeOf } from '../document.js';
import { element, plain } from '../nodes.js';
import { asSection, atLevel, prints, titleOfNote } from '../title.js';
import { passageIn, replaced, splitTarget } from './passage.js';

export const embedTarget = (node: Nodes): string | undefined =>
  node.type === 'element' && node.meaning?.kind === 'link' && node.meaning.isEmbed
    ? node.meaning.to
    : undefined;

/** A note in which each passage that is printed elsewhere has given way to its page. */
export function withoutMoved(tree: Root, { path, moved = [] }: Note, words: Words): Root {
  const changes = new Map<Nodes, RootContent[]>();
  for (const { anchor, label } of moved) {
    const [first, ...rest] = passageIn(tree, anchor)?.nodes ?? [];
    // A list would not read right with an item gone.
    if (!first || first.type === 'listItem' || changes.has(first)) continue;
    const link = element('a', {}, [plain(label)], {
      kind: 'link',
      to: `/${path}#${anchor}`,
      withPage: true,
      isMoved: true,
    });
    const see = capitalize(words.see);
    const pointer: Paragraph = {
      type: 'paragraph',
      children: [plain(`${see} `), { ...link, position: first.position }, plain('.')],
      position: first.position,
    };
    changes.set(first, [pointer]);
    for (const node of rest) changes.set(node, []);
  }
  return changes.size > 0 ? replaced(tree, changes) : tree;
}

const inserted = (
  context: Context,
  name: string,
  note: Note,
  pick: (tree: Root) => RootContent[],
  isPassage = false,
): RootContent[] =>
  context.insert(
    name,
    { path: note.path, text: note.text, place: startOf(note.file), isFile: true, isPassage },
    pick,
  );

export function sectionsOf({ children = [] }: Note, level: number, context: Context): RootContent[] {
  return children.flatMap((note) => {
    const section = (tree: Root): RootContent[] =>
      asSection(withoutMoved(tree, note, context.words), note, level);
    context.noteHeading(level - 1);
    const own = context.report.attempt(startOf(note.file), () => inserted(context, note.path, note, section));
    return [...(own ?? []), ...sectionsOf(note, level + 1, context)];
  });
}

interface Setting {
  /** The heading that stands just above it. */
  above?: string;
  /** It has words beside it. */
  inLine?: boolean;
}

/** Gives nothing for what stays a link: a note that is missing, or that is a chapter or section already. */
function blocksFor(node: Element, context: Context, { above, inLine }: Setting): RootContent[] | undefined {
  const [file, anchor] = splitTarget(embedTarget(node) as string);
  const { notes } = context.book;
  const place = placeOf(context.source, node);
  return context.report.attempt(place, () => {
    const note = notes.find(file, context.source.path);
    if (!note || (anchor === '' && notes.isPrinted(note.path))) return undefined;
    const level = context.depth() + 1;
    let isFound = true;
    const pick = (tree: Root): RootContent[] => {
      const { blocks } = passageIn(tree, anchor) ?? {};
      isFound = blocks !== undefined;
      if (!blocks) return [];
      if (anchor === '' && !(inLine && blocks.length === 1)) return asSection(tree, note, level, above);
      const repeats = blocks[0]?.type === 'heading' && toText(blocks[0]) === above;
      return [
        ...atLevel(blocks.slice(Number(repeats)), level),
        ...tree.children.filter((one) => !prints(one)),
      ];
    };
    const blocks = inserted(context, `${note.path}#${anchor}`, note, pick, anchor !== '');
    if (isFound) return blocks;
    const hint = anchor.includes('^')
      ? 'end a paragraph of that note with this name'
      : 'name one of its headings';
    context.report.warn(
      place,
      'dead-link',
      `${note.path} has nothing called "${anchor}" to print here`,
      hint,
    );
    return [element('span', {}, node.children)];
  });
}

const wordsOf = (blocks: readonly RootContent[]): PhrasingContent[] | undefined => {
  const [first, ...rest] = blocks.filter(prints);
  if (rest.length > 0) return undefined;
  return first?.type === 'paragraph'
    ? first.children
    : first?.data?.hName === 'span'
      ? [first as Element]
      : undefined;
};

function inHeading(heading: Heading, embed: Element, context: Context): RootContent[] {
  const [file, anchor] = splitTarget(embedTarget(embed) as string);
  const note = context.report.attempt(placeOf(context.source, embed), () =>
    context.book.notes.find(file, context.source.path),
  );
  const label = toText(embed);
  const name =
    !note || anchor.includes('^')
      ? label
      : anchor.split('#').at(-1) || (file.endsWith(label) ? titleOfNote(note) : label);
  const blocks = blocksFor(embed, context, { above: name });
  return blocks
    ? [{ ...heading, children: [{ ...plain(name), position: embed.position }] }, ...blocks]
    : [{ ...heading, children: [{ ...embed }] }];
}

const opensWithEmbed = (node: RootContent): boolean =>
  node.type === 'paragraph' && node.children[0] !== undefined && embedTarget(node.children[0]) !== undefined;

/** What a paragraph, heading or cell becomes if it holds embeds. A paragraph ends where their blocks begin. */
export function withEmbeds(
  node: RootContent,
  [before, after]: (RootContent | undefined)[],
  context: Context,
): RootContent[] | undefined {
  if (node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'tableCell') return undefined;
  if (!node.children.some((child) => embedTarget(child) !== undefined)) return undefined;
  const parts = node.children.filter((child) => !isBlank(child));
  if (node.type === 'heading')
    return parts.length === 1 ? inHeading(node, parts[0] as Element, context) : undefined;
  const hasWords = node.type === 'tableCell' || parts.some((part) => embedTarget(part) === undefined);
  const made: RootContent[] = [];
  let line: PhrasingContent[] = [];
  const endLine = (): void => {
    if (!line.every(isBlank)) made.push({ type: 'paragraph', children: line, position: node.position });
    line = [];
  };
  for (const child of node.children) {
    const above = child === parts[0] && before?.type === 'heading' ? toText(before) : undefined;
    const blocks =
      embedTarget(child) !== undefined && blocksFor(child as Element, context, { above, inLine: hasWords });
    const words = blocks ? hasWords && wordsOf(blocks) : context.within([child]);
    if (words) line.push(...words);
    else endLine();
    if (blocks) made.push(...blocks.filter((block) => !words || !prints(block)));
  }
  if (node.type === 'tableCell' && !made.some(prints))
    return [{ ...node, children: [...line, ...made] as PhrasingContent[] }];
  // The note's heading would otherwise seem to stand over the text that goes on below it.
  const goesOn =
    !line.every(isBlank) ||
    (after && prints(after) && !/^(heading|thematicBreak)$/.test(after.type) && !opensWithEmbed(after));
  if (goesOn && made.some(({ type }) => type === 'heading')) made.push({ type: 'thematicBreak' });
  endLine();
  return node.type === 'tableCell' ? [{ ...node, children: made as PhrasingContent[] }] : made;
}
