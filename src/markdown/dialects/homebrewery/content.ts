// Turns a brew's groups, quotes and rules into the theme's own boxes, stat blocks and tables.
import type { BlockContent, Element, Parent, Parents, PhrasingContent, RootContent } from 'mdast';
import { boxOf } from '../../directives/sidebar.js';
import { placeOf } from '../../document.js';
import { element, plain } from '../../nodes.js';
import { addProperties, at, type DialectContext, eachParent, trimEnd } from '../dialect.js';
import { withDefinitions } from './definitions.js';
import { childrenOf, everyNode, type Group, isGroup, isMark, wordsIn } from './groups.js';
import { iconFor } from './icons.js';
import { reflow } from './reflow.js';
import { statBlockFor } from './stat-block.js';
import { isTag, partOf, tableFor, withCaptions } from './tables.js';
import { has, hasOwnLook, OWN_LOOK, propertiesFor, tagsWith } from './text/tags.js';

export interface Brew extends DialectContext {
  file: string;
  renderer?: 'v3' | 'legacy';
}

const FURNITURE = /^(pageNumber|footnote|watermark|pageLetter)$/;
/** A running foot that was left open may have taken in the rest of its page. */
const LONGEST_FOOT = 120;
const CONTENTS = /^(table of )?contents$/i;

const asLine = (node: RootContent): RootContent =>
  node.type === 'heading'
    ? at(node, { type: 'paragraph', children: [{ type: 'strong', children: node.children }] })
    : node;

export function boxFor(kind: string, nodes: RootContent[], classes = ''): Element {
  const [first, ...rest] = nodes;
  const [title, body] = first?.type === 'heading' ? [first.children, rest] : [[], nodes];
  // A heading in a box opens no section of the book.
  const lines = body.map((node) =>
    node.type === 'heading' ? at(node, element('p', { className: ['box-title'] }, node.children)) : node,
  );
  return boxOf(kind, title, lines, { class: classes }) as Element;
}

function spanFor(group: Group, brew: Brew): RootContent[] {
  const { tags, by, children } = group;
  const icon = tags.classes.findLast((name) => /^fa-(?!\d|lg$|fw$|spin$|solid$|regular$|brands$)/.test(name));
  if (icon) return [at(group, iconFor(icon, placeOf(brew, group))), ...children];
  if (by === 'sup' || by === 'sub') return [element(by, {}, children)];
  const properties = propertiesFor(tags);
  if (Object.keys(properties).length === 0 || (wordsIn(group) === '' && !properties.id)) return children;
  return [element('span', properties, children)];
}

function blockFor(group: Group, { notUnderstood }: Brew): RootContent[] {
  const { tags } = group;
  const isWide = has(tags, /^wide$/) || tags.styles['column-span'] === 'all';
  const nodes = reflow(group.children);
  const properties = propertiesFor(tags);
  const named = (made: Element): Element[] => {
    if (properties.id) addProperties(made, { id: properties.id });
    return [made];
  };
  if (nodes.length === 0) return properties.id ? [element('div', { id: properties.id })] : group.children;
  if (has(tags, /^monster$/)) return named(statBlockFor(nodes, isWide));
  if (has(tags, /^note$/)) return named(boxFor('sidebar', nodes, isWide ? 'wide' : ''));
  if (has(tags, /^descriptive$/)) return named(boxFor('read-aloud', nodes, isWide ? 'wide' : ''));
  if (has(tags, /^quote$/)) return named(element('blockquote', {}, nodes));
  if (has(tags, /^artist$/)) return named(element('div', { className: ['brew-credit'] }, nodes.map(asLine)));
  if (has(tags, /^index$/)) {
    const hint = 'mark each term with :index[term] and remove this, and the book makes its own';
    notUnderstood(group, 'index', "this typed index gives the brew's page numbers, and not the book's", hint);
  }
  const [only, other] = nodes;
  if (!other && isTag(only, 'table')) {
    // As a float, a class table leaves no hole where it does not fit. One with no caption must stay by its heading.
    const place = !isWide ? [] : has(tags, /^classTable$/) && partOf(only, 'caption') ? ['top'] : ['wide'];
    const own = [only.data?.hProperties?.className, properties.className].flatMap((names) => names ?? []);
    addProperties(only, { className: [...own.map(String), ...place] });
    return named(only);
  }
  // A chapter's title must stand at the top level, and a lone heading needs nothing round it.
  if (nodes.some((node) => node.type === 'heading' && (node.depth === 1 || !other))) {
    if (only?.type === 'heading') addProperties(only, other ? { id: properties.id } : properties);
    return group.children;
  }
  const isList = has(tags, /^(spellList|index)$/);
  const className = [properties.className ?? [], isWide ? 'wide' : [], isList ? 'brew-list' : []].flat();
  if (className.length === 0 && Object.keys(properties).length === 0) return group.children;
  return [element('div', { ...properties, className: className.map(String) }, nodes)];
}

/** The book has its own contents. Any prose that was typed among the entries stays. */
const besideContents = ({ children }: Group): RootContent[] =>
  children.filter(
    (node) =>
      node.type === 'paragraph' &&
      !/\d$/.test(wordsIn(node)) &&
      !everyNode([node]).some((part) => part.type === 'link' && part.url.startsWith('#')),
  );

function groupFor(group: Group, brew: Brew): RootContent[] {
  const { tags, isUnclosed } = group;
  const isFoot = has(tags, FURNITURE) && !(isUnclosed && wordsIn(group).length > LONGEST_FOOT);
  if (isFoot || tags.styles.display === 'none') return [];
  if (has(tags, /^toc$/)) return besideContents(group);
  if (hasOwnLook(tags) && wordsIn(group) !== '') brew.notUnderstood(group, ...OWN_LOOK);
  const made = group.isBlock ? blockFor(group, brew) : spanFor(group, brew);
  for (const node of made) node.position ??= group.position;
  return made;
}

/** The legacy renderer gives a quote or a list its meaning by the rules above it. */
function withLegacyBlocks(nodes: RootContent[], { renderer }: Brew): RootContent[] {
  const made: RootContent[] = [];
  for (const node of nodes) {
    const rules = made.length - 1 - made.findLastIndex(({ type }) => type !== 'thematicBreak');
    const isTitled = childrenOf(node)[0]?.type === 'heading';
    if (node.type === 'blockquote' && (renderer !== 'v3' || (isTitled && rules > 0))) {
      made.length -= rules;
      const classes = [rules > 0 ? 'monster' : 'note', ...(rules > 1 ? ['wide'] : [])];
      made.push(
        at(node, { type: 'brewGroup', tags: tagsWith({ classes }), isBlock: true, children: node.children }),
      );
      continue;
    }
    if (node.type === 'list' && !node.ordered && rules > 0 && renderer !== 'v3') {
      made.pop();
      addProperties(node, { className: ['brew-lines'] });
    }
    made.push(node);
  }
  // There a rule is never drawn.
  return renderer === 'legacy' ? made.filter(({ type }) => type !== 'thematicBreak') : made;
}

const isSpace = (node: RootContent | undefined): boolean =>
  node?.type === 'break' || (node?.type === 'text' && node.value.trim() === '');

/** Line ends and fixed spaces at the edges of some words only made room on the brew's page. */
function trimmed(nodes: RootContent[]): RootContent[] {
  const words = nodes.slice(
    Math.max(
      0,
      nodes.findIndex((node) => !isSpace(node)),
    ),
    nodes.findLastIndex((node) => !isSpace(node)) + 1,
  );
  const [first] = words;
  if (first?.type === 'text') first.value = first.value.trimStart();
  trimEnd(words.at(-1));
  return words;
}

/** Legacy authors end lines by hand, in mid-sentence, to fit them round a picture. */
function unwrapped(nodes: RootContent[]): RootContent[] {
  const wordsNear = (from: number, to: number): string => wordsIn(nodes.slice(Math.max(0, from), to));
  const wraps = (index: number): boolean =>
    /\p{L}$/u.test(wordsNear(index - 3, index)) && /^\p{Ll}+\b(?!:)/u.test(wordsNear(index + 1, index + 4));
  return nodes.map((node, index) => (node.type === 'break' && wraps(index) ? plain(' ') : node));
}

const isEmpty = (node: RootContent): boolean =>
  /^(paragraph|heading|link|blockquote)$/.test(node.type) && childrenOf(node).length === 0;

function convertChildren(parent: Parent & Parents, brew: Brew): RootContent[] {
  const nodes = withLegacyBlocks(parent.children, brew)
    .filter((node) => !isEmpty(node))
    .flatMap((node): RootContent[] => {
      if (node.type === 'brewGroup') return groupFor(node, brew);
      if (node.type === 'blockquote') return [{ ...node, children: reflow(node.children) as BlockContent[] }];
      if (node.type === 'table') return [tableFor(node) ?? node];
      if (node.type !== 'brewMark') return [node];
      if (node.token.kind === 'icon') return [at(node, iconFor(node.token.name, placeOf(brew, node)))];
      return isMark(node, 'define') && parent.type !== 'paragraph' ? [plain(' ') as PhrasingContent] : [node];
    });
  if (parent.type === 'paragraph' && brew.renderer === 'legacy') return unwrapped(trimmed(nodes));
  return /^(paragraph|heading|tableCell)$/.test(parent.type)
    ? trimmed(nodes)
    : withCaptions(withDefinitions(nodes));
}

/** The finished blocks of one page. Only the breaks between its columns are left. */
export function convert(nodes: RootContent[], brew: Brew): RootContent[] {
  const hasContents = everyNode(nodes).some((node) => isGroup(node, /^toc$/));
  const page: Parent & Parents = { type: 'root', children: nodes };
  eachParent(page, (parent) => {
    const own: Parent = parent;
    own.children = convertChildren(parent, brew).filter(
      (node) => !(hasContents && node.type === 'heading' && CONTENTS.test(wordsIn(node))),
    );
    if (/^(containerDirective|listItem|footnoteDefinition|mixedHtml)$/.test(parent.type))
      own.children = reflow(own.children);
  });
  return page.children;
}
