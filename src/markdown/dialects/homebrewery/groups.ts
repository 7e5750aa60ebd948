// Turns the markers in a parsed brew into nodes, and gathers what stands between each opening and its close.
import type { Node, Nodes, Parent, RootContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import { MAX_DEPTH, tooDeep } from '../../../html/limits.js';
import { at, type DialectContext, eachParent } from '../dialect.js';
import { has, type Tags } from './text/tags.js';
import { MARKER, type Opener, type Token, type Tokens } from './text/tokens.js';

/** A block or span, or anything else that has been given tags. */
export interface Group extends Parent {
  type: 'brewGroup';
  by?: Opener;
  tags: Tags;
  isBlock: boolean;
  isUnclosed?: boolean;
}

export interface Mark extends Node {
  type: 'brewMark';
  token: Token;
}

// Neither is left in the tree that a brew finally gives.
declare module 'mdast' {
  interface RootContentMap {
    brewGroup: Group;
    brewMark: Mark;
  }
  interface PhrasingContentMap {
    brewGroup: Group;
    brewMark: Mark;
  }
}

export const isMark = (node: Nodes | undefined, ...kinds: Token['kind'][]): node is Mark =>
  node?.type === 'brewMark' && kinds.includes(node.token.kind);

export const isGroup = (node: Nodes | undefined, classes: RegExp): node is Group =>
  node?.type === 'brewGroup' && has(node.tags, classes);

export const wordsIn = (nodes: Nodes | Nodes[]): string =>
  textOf(nodes, { includeImageAlt: false }).replace(/\s+/g, ' ').trim();

export const childrenOf = (node: Nodes | undefined): RootContent[] =>
  node && 'children' in node ? node.children : [];

/** Some nodes and all that is in them. */
export const everyNode = (nodes: readonly RootContent[]): RootContent[] =>
  nodes.flatMap((node) => [node, ...everyNode(childrenOf(node))]);

function unmarked(node: RootContent, { all }: Tokens): RootContent {
  const [typed, number] = ('value' in node && new RegExp(MARKER).exec(node.value)) || [];
  const token = /^(text|marker)$/.test(node.type) && typed === textOf(node) && all[Number(number)]?.token;
  if (token && token.kind === 'line-end') return at(node, { type: 'break' });
  if (token && token.kind === 'picture') {
    const { src: url = '', alt, title } = token.tags.attributes;
    const children = [at(node, { type: 'image', url: url.trim().replaceAll('&amp;', '&'), alt, title })];
    return at(node, { type: 'brewGroup', tags: token.tags, isBlock: false, children });
  }
  if (token) return at(node, { type: 'brewMark', token });
  // Where Markdown reads no markers, as in indented code, the author's own characters come back.
  for (const [key, text] of Object.entries(node))
    if (typeof text === 'string' && text.includes('\ufdd4'))
      Object.assign(node, { [key]: text.replace(MARKER, (_, one) => all[Number(one)]?.typed ?? '') });
  const [only, other] = childrenOf(node);
  const isAlone = /^(paragraph|mixedHtml)$/.test(node.type) && !other && only?.type === 'brewMark';
  return isAlone && 'isBlock' in only.token && only.token.isBlock ? only : node;
}

function inject(mark: Mark, tags: Tags, nodes: RootContent[], parent: Parent): void {
  const last = nodes.at(-1);
  const isBlock = 'isBlock' in mark.token && mark.token.isBlock;
  if (last?.type === 'brewGroup') {
    const { classes, styles, attributes } = last.tags;
    last.tags = {
      classes: [...classes, ...tags.classes],
      styles: { ...styles, ...tags.styles },
      attributes: { ...attributes, ...tags.attributes },
    };
  } else if (last && last.type !== 'brewMark')
    nodes[nodes.length - 1] = at(last, { type: 'brewGroup', tags, isBlock, children: [last] });
  else if (tags.styles['text-align'] && parent.type === 'paragraph')
    parent.data = { hProperties: { style: `text-align:${tags.styles['text-align']}` } };
}

const tokenOf = (node: RootContent): Token | undefined => (node.type === 'brewMark' ? node.token : undefined);

/** The openings and closes that have each other. The other tools read each page by itself. */
function pairedIn(nodes: readonly RootContent[]): Set<RootContent> {
  const paired = new Set<RootContent>();
  let open: Partial<Record<Opener, RootContent[]>> = {};
  for (const node of nodes) {
    const token = tokenOf(node);
    if (token?.kind === 'page') open = {};
    if (token?.kind !== 'open' && token?.kind !== 'close') continue;
    const waiting = open[token.by] ?? [];
    open[token.by] = waiting;
    if (token.kind === 'open') waiting.push(node);
    else if (waiting.length > 0) paired.add(node).add(waiting.pop() as RootContent);
  }
  return paired;
}

/** A `{{` that nothing closes must not take in the rest of a long page. */
const endsBefore = (group: Group, node: RootContent): boolean =>
  group.by === '{{' &&
  group.isBlock &&
  group.isUnclosed === true &&
  (isMark(node, 'open') ||
    (node.type === 'heading' &&
      node.depth <= (has(group.tags, /^monster$/) ? 2 : 4) &&
      group.children.length > 0));

function gather(parent: Parent, { notUnderstood }: DialectContext): void {
  if (!parent.children.some(tokenOf)) return;
  const [top, open, paired]: [RootContent[], Group[], Set<RootContent>] = [[], [], pairedIn(parent.children)];
  for (const node of parent.children) {
    const [token, last] = [tokenOf(node), open.at(-1)];
    if (token?.kind === 'page') open.length = 0;
    else if (last && endsBefore(last, node)) open.pop();
    const nodes = open.at(-1)?.children ?? top;
    if (token?.kind === 'open') {
      const [{ by, tags, isBlock }, isUnclosed] = [token, !paired.has(node)];
      const group: Group = at(node, { type: 'brewGroup', by, tags, isBlock, isUnclosed, children: [] });
      nodes.push(group);
      if (isUnclosed && by === '{{')
        notUnderstood(node, 'unclosed', 'this {{ is never closed', 'end it with }} before the next \\page');
      if (open.push(group) > MAX_DEPTH) throw tooDeep('{{ blocks and HTML tags', node.position?.start);
    } else if (token?.kind === 'close') {
      const depth = open.findLastIndex(({ by }) => by === token.by);
      const [group] = depth < 0 ? [] : open.splice(depth);
      if (group?.position && node.position) group.position = { ...group.position, end: node.position.end };
      if (!paired.has(node) && token.by === '{{')
        notUnderstood(node, 'stray', 'this }} closes nothing, and is left out', 'remove it, or add its {{');
    } else if (token?.kind === 'inject') inject(node as Mark, token.tags, nodes, parent);
    else nodes.push(node);
  }
  parent.children = top;
}

export function findGroups(tree: Nodes, tokens: Tokens, context: DialectContext): void {
  eachParent(tree, (parent: Parent) => {
    parent.children = parent.children.map((node) => unmarked(node, tokens));
  });
  eachParent(tree, (parent) => gather(parent, context));
}
