// A page that a brew marks as a cover, or as the start of a part.
import type { Element, Heading, Image, PhrasingContent, RootContent } from 'mdast';
import { element, plain } from '../../nodes.js';
import { at } from '../dialect.js';
import { type Brew, boxFor, convert } from './content.js';
import { childrenOf, everyNode, isGroup, isMark, wordsIn } from './groups.js';
import { type Art, artBlock, floatFor, mainArt } from './pictures.js';
import { has } from './text/tags.js';

const KINDS = {
  front: /^(frontCover|cover-header(-title)?)$/,
  inside: /^insideCover$/,
  part: /^(partCover|partpage)$/,
  back: /^(backCover|back-cover-(header|text))$/,
};
export type CoverKind = keyof typeof KINDS;

/** More than this would crowd the title, and so follows the page as ordinary text. */
const MOST_LETTERS = 300;

export function coverKindOf(nodes: RootContent[]): CoverKind | undefined {
  const groups = everyNode(nodes).filter(({ type }) => type === 'brewGroup');
  return (Object.keys(KINDS) as CoverKind[]).find((kind) =>
    groups.some((node) => isGroup(node, KINDS[kind])),
  );
}

/** On a cover a group only places its words, and even a running foot is to be read. */
function ungrouped(node: RootContent): RootContent[] {
  if (
    node.type === 'paragraph' &&
    node.children.every((child) => child.type === 'brewGroup' || !wordsIn(child))
  )
    return node.children.flatMap((child) =>
      child.type === 'brewGroup'
        ? ungrouped({
            ...child,
            isBlock: true,
            children: [{ ...node, children: child.children as PhrasingContent[] }],
          })
        : { ...node, children: [child] },
    );
  if (node.type !== 'brewGroup' || has(node.tags, /^(note|descriptive|monster|toc|pageNumber)$/))
    return [node];
  const nodes = node.children.flatMap(ungrouped);
  const first = nodes.find((child) => wordsIn(child) !== '');
  if (!has(node.tags, /cover-header(-title)?$/) || first?.type !== 'paragraph') return nodes;
  return nodes.map((child) => (child === first ? { ...first, type: 'heading', depth: 1 } : child));
}

interface Cover {
  title?: Heading;
  subtitle?: Heading;
  picture?: Image;
  /** The short lines that go with the title, and all else. */
  lines: RootContent[];
  rest: RootContent[];
}

function read(page: RootContent[], art: Art[], brew: Brew): Cover {
  const nodes = convert(page.flatMap(ungrouped), brew).filter(
    (node) => node.type !== 'thematicBreak' && !isMark(node, 'column'),
  );
  const headings = nodes.filter((node) => node.type === 'heading');
  const title = headings.find(({ depth }) => depth === 1) ?? headings[0];
  const subtitle = title && headings[headings.indexOf(title) + 1];
  const pictureIn = (node: RootContent | undefined): Image | undefined =>
    node && wordsIn(node) === '' ? everyNode([node]).find((part) => part.type === 'image') : undefined;
  const main = mainArt(art);
  const inText = main ? undefined : nodes.find(pictureIn);
  const picture = main?.picture ?? pictureIn(inText);
  const cover: Cover = { title, subtitle, picture, lines: [], rest: [] };
  let letters = 0;
  for (const node of nodes.filter((one) => one !== title && one !== subtitle && one !== inText)) {
    letters += wordsIn(node).length;
    const isLine =
      /^(paragraph|heading)$/.test(node.type) || /brew-credit/.test(`${node.data?.hProperties?.className}`);
    const fits = isLine && letters <= MOST_LETTERS && !pictureIn(node);
    if (fits) cover.lines.push(...(node.type === 'element' ? node.children : [node]));
    else cover.rest.push(node);
  }
  if (art.length > 1) {
    const other = art.find((one) => one !== main) as Art;
    const message = 'a cover or a part has one picture, so this one is left out';
    brew.notUnderstood(
      other.picture,
      'cover-art',
      message,
      'join the pictures into one, or remove the others',
    );
  }
  return cover;
}

const lineFor = (node: RootContent, meaning?: Element['meaning']): Element =>
  at(node, element('p', {}, childrenOf(node), meaning));

/** What a cover becomes. `said` is the words of the front cover, which an inside cover need not repeat. */
export function coverFor(
  kind: CoverKind,
  page: RootContent[],
  art: Art[],
  said: Set<string>,
  brew: Brew,
): RootContent[] {
  const { title, subtitle, picture, lines, rest } = read(page, art, brew);
  const pictures = picture ? [artBlock(picture)] : [];
  const words = [title, subtitle, ...lines].filter((node) => node !== undefined);
  const place = words[0] ?? picture ?? {};
  if (kind === 'part' && title) {
    const joint = plain(/[:.–—-]$/.test(wordsIn(title)) ? ' ' : ': ');
    const children = [...title.children, ...(subtitle ? [joint, ...subtitle.children] : [])];
    const parts = [
      { ...title, depth: 1 as const, children },
      ...pictures,
      ...lines.map((line) => lineFor(line)),
    ];
    return [at(place, element('div', {}, parts, { kind: 'part' })), ...rest];
  }
  if (kind === 'back') {
    const box =
      words.length + rest.length > 0 ? [at(place, boxFor('sidebar', [...words, ...rest], 'wide'))] : [];
    return [...box, at(place, element('div', {}, pictures, { kind: 'cover', side: 'back' }))];
  }
  if (kind === 'part' || said.size > 0) {
    const fresh = words.filter((node) => !said.has(wordsIn(node).toLowerCase())).map((node) => lineFor(node));
    const float = picture ? [floatFor({ picture, place: 'bottom', width: 0 })] : [];
    return [...fresh, ...float, ...rest];
  }
  for (const node of words) said.add(wordsIn(node).toLowerCase());
  const roleOf = (node: RootContent): Element['meaning'] =>
    node === title ? { kind: 'title' } : node === subtitle ? { kind: 'subtitle' } : undefined;
  const parts = [...words.map((node) => lineFor(node, roleOf(node))), ...pictures];
  return [
    at(place, element('div', { className: ['brew-cover'] }, parts, { kind: 'cover', side: 'front' })),
    ...rest,
  ];
}
