import type { Nodes } from 'mdast';
import { toString as toText } from 'mdast-util-to-string';
import type { Note } from '../../book/outline/note.js';
import type { BookContext } from '../../markdown/document.js';
import { embedTarget } from '../../markdown/embeds/embed.js';
import { prints, titleOfNote } from '../../markdown/title.js';

const leadsIntoBook = (node: Nodes): boolean =>
  node.type === 'link'
    ? !/^([a-z][\w+.-]*:|\/\/)/i.test(node.url)
    : node.type === 'element' && node.meaning?.kind === 'link' && !node.meaning.isEmbed;

function isNavigation(node: Nodes): boolean {
  if (leadsIntoBook(node) || node.type === 'thematicBreak' || node.type === 'break') return true;
  if (node.type === 'html') return /^<!--[^>]*-->$/.test(node.value.trim());
  if (node.type === 'text') return !/[\p{L}\p{N}]/u.test(node.value);
  if (node.type === 'element') return node.data?.hProperties?.dataToc !== undefined;
  return (
    /^(paragraph|list|listItem|strong|emphasis)$/.test(node.type) &&
    'children' in node &&
    node.children.every(isNavigation)
  );
}

/** The title of a page that has nothing else but links into the book, with headings over them. */
export function titleOfMereList(note: Note, { parse }: BookContext): string | undefined {
  const { tree, diagnostics } = parse(note);
  const blocks = tree.children.filter(prints);
  const [first] = blocks;
  const isList = blocks.every((node) =>
    node.type === 'heading'
      ? !node.children.some((child) => embedTarget(child) !== undefined)
      : isNavigation(node),
  );
  if (!isList || diagnostics.some(({ severity }) => severity === 'error')) return undefined;
  return first?.type === 'heading' && first.depth === 1 ? toText(first) : titleOfNote(note);
}
