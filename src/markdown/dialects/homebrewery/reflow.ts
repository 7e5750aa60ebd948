// Takes out the breaks of a brew's pages and columns, and joins what they cut.
import type { Nodes, Paragraph, RootContent } from 'mdast';
import { plain } from '../../nodes.js';
import { childrenOf, isMark, wordsIn } from './groups.js';
import { isTag, partOf } from './tables.js';

const ENDS_SENTENCE = /[.!?:…。][\s"'”’)\]]*$/;
/** A shorter line with no full stop may be a label, unless it breaks off after a word in lower case. */
const LONG_LINE = 80;

const classesOf = (node: Nodes): unknown[] => [node.data?.hProperties?.className ?? []].flat();

/** What authors put at the foot or head of a page, in the middle of a sentence. */
const standsAside = (node: RootContent): boolean =>
  node.type === 'element' &&
  (node.meaning?.kind === 'art' ||
    isTag(node, 'table') ||
    classesOf(node).some((name) => /^(box|wide|brew-credit)$/.test(String(name))));

function lastParagraph(node: RootContent | undefined): Paragraph | undefined {
  if (node?.type === 'paragraph') return node;
  return node?.type === 'list' || node?.type === 'listItem' ? lastParagraph(node.children.at(-1)) : undefined;
}

function joinSentence(before: Paragraph, after: Paragraph): boolean {
  const [end, start] = [wordsIn(before), wordsIn(after)];
  const breaksOff = end.length > LONG_LINE || / \p{Ll}+$|,$|^[^:]* \p{Ll}+ \p{Ll}+ \p{Lu}\p{Ll}+$/u.test(end);
  const isOpen = !ENDS_SENTENCE.test(end);
  const opensBold =
    /^(strong|emphasis)$/.test(after.children[0]?.type ?? '') && /^[^.]{0,50}\.\s/.test(start);
  // A sentence may start with a die, as in "d6 goblins". A line such as "Treasure: 20 gp" needs no full stop.
  const isLabelled = /^[^.:]{1,30}: .{0,30}$/.test(end);
  const goesOn = /^(?!d\d)\p{Ll}/u.test(start)
    ? isOpen || / \p{Ll}{1,3}\.$/u.test(end)
    : isOpen && breaksOff && !opensBold && !isLabelled;
  if (!goesOn || end === '' || start === '') return false;
  before.children.push(...(/\p{L}-$/u.test(end) ? [] : [plain(' ')]), ...after.children);
  if (before.position && after.position) before.position = { ...before.position, end: after.position.end };
  return true;
}

/** Adds the rest of a list, table or stat block to its start. */
function joinBlock(before: RootContent, after: RootContent): boolean {
  if (before.type === 'list' && after.type === 'list') {
    const goesOn = before.ordered
      ? after.start === (before.start ?? 1) + before.children.length
      : !after.ordered;
    if (goesOn) before.children.push(...after.children);
    return goesOn;
  }
  if (before.type !== 'element' || after.type !== 'element') return false;
  if (classesOf(before).includes('brew-monster') && classesOf(after).includes('brew-monster')) {
    const hasName = isTag(after.children[0], 'h6');
    if (!hasName) before.children.push(...after.children);
    return !hasName;
  }
  const [head, body] = [(table: Nodes) => wordsIn(partOf(table, 'thead') ?? []), partOf(before, 'tbody')];
  const firstCell = (table: Nodes): string =>
    wordsIn(childrenOf(partOf(table, 'tbody')?.children[0])[0] ?? []);
  if (!body || !isTag(after, 'table') || partOf(after, 'caption')) return false;
  if (head(before) === '' || head(before) !== head(after) || firstCell(before) === firstCell(after))
    return false;
  body.children.push(...childrenOf(partOf(after, 'tbody')));
  return true;
}

export function reflow(nodes: RootContent[]): RootContent[] {
  const made: RootContent[] = [];
  /** The last block of running text and the last of any kind, and whether a break has come since each. */
  let [text, block]: (RootContent | undefined)[] = [];
  let [textIsCut, blockIsCut] = [false, false];
  for (const node of nodes) {
    if (isMark(node, 'page', 'column')) {
      [textIsCut, blockIsCut] = [true, true];
      continue;
    }
    const before: Paragraph | undefined = textIsCut ? lastParagraph(text) : undefined;
    const isJoined: boolean | undefined =
      node.type === 'paragraph'
        ? before && joinSentence(before, node)
        : blockIsCut && block && joinBlock(block, node);
    if (!isJoined) made.push(node);
    if (node.type === 'element' && node.meaning?.kind === 'art') continue;
    [block, blockIsCut] = [isJoined && node.type !== 'paragraph' ? block : node, false];
    if (!standsAside(node)) [text, textIsCut] = [isJoined ? text : node, false];
  }
  return made;
}
