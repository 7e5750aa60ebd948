// Reads a brew page by page, since covers and pictures belong to a page, and then lets the pages run together.
import type { Root, RootContent } from 'mdast';
import { element } from '../../nodes.js';
import { arrangeChapters } from './chapters.js';
import { type Brew, convert } from './content.js';
import { coverFor, coverKindOf } from './covers.js';
import { everyNode, isMark, type Mark, wordsIn } from './groups.js';
import { type Art, floatFor, mainArt, takeArt } from './pictures.js';
import { reflow } from './reflow.js';

const PAGE_BREAK: Mark = { type: 'brewMark', token: { kind: 'page', isBlock: true } };

/** Puts each picture before the first block that was typed after it, but never above the page's title. */
function withArt(nodes: RootContent[], art: Art[]): RootContent[] {
  const alone = wordsIn(nodes) === '' ? mainArt(art) : undefined;
  const title = nodes[0]?.type === 'heading' ? nodes.slice(0, 1) : [];
  const lineOf = ({ position }: RootContent): number => position?.start.line ?? 0;
  const made = [...title];
  let next = 0;
  const addArt = (line: number): void => {
    for (let one = art[next]; one && lineOf(one.picture) < line; one = art[++next])
      made.push(floatFor(one, one === alone && /^(top|bottom)$/.test(one.place)));
  };
  for (const node of nodes.slice(title.length)) {
    addArt(lineOf(node));
    made.push(node);
  }
  addArt(Number.POSITIVE_INFINITY);
  return made;
}

/** A link such as `#p4` leads to the first words of what was that page. */
function anchorPages(pages: RootContent[][]): void {
  const all = pages.map(everyNode);
  const linked = new Set(all.flat().map((node) => node.type === 'link' && node.url));
  for (const [index, nodes] of all.entries()) {
    const id = `p${index + 1}`;
    const first = nodes.find((node) => node.type === 'heading' || node.type === 'paragraph');
    if (linked.has(`#${id}`)) first?.children.push(element('span', { id }));
  }
}

export function convertPages(tree: Root, brew: Brew): void {
  const settings = tree.children.filter(({ type }) => /^(yaml|toml)$/.test(type));
  const typed: Root[] = [{ type: 'root', children: [] }];
  for (const node of tree.children.slice(settings.length)) {
    if (isMark(node, 'page')) typed.push({ type: 'root', children: [] });
    else typed.at(-1)?.children.push(node);
  }
  const said = new Set<string>();
  const pages = typed.map((page, index) => {
    const [kind, art] = [coverKindOf(page.children), takeArt(page)];
    if (kind) return coverFor(kind, page.children, art, said, brew);
    const nodes = convert(page.children, brew);
    // A first page that is all picture is a cover too.
    const isCover = index === 0 && typed.length > 1 && art.length > 0 && wordsIn(nodes) === '';
    return isCover ? coverFor('front', nodes, art, said, brew) : withArt(nodes, art);
  });
  anchorPages(pages);
  const openers = new Set(pages.flatMap((nodes) => nodes.slice(0, 1)));
  const flowing = reflow(pages.flatMap((nodes) => [...nodes, PAGE_BREAK]));
  tree.children = [...settings, ...arrangeChapters(flowing, openers, brew.file)];
}
