// A brew chooses its headings for their size. This makes chapters of them that fill their pages.
import { slug } from 'github-slugger';
import type { Heading, RootContent } from 'mdast';
import { plain } from '../../nodes.js';
import { addProperties, at } from '../dialect.js';
import { childrenOf, everyNode, wordsIn } from './groups.js';

/** In letters. A page holds about 4,500. */
const [SECTION, LONG_CHAPTER, SCRAP] = [12_000, 18_000, 1_500];

const isTitle = (node: RootContent | undefined): node is Heading =>
  node?.type === 'heading' && node.depth === 1;
const isKind = (node: RootContent | undefined, ...kinds: string[]): boolean =>
  node?.type === 'element' && kinds.includes(node.meaning?.kind ?? '');
const isText = (node: RootContent): boolean => !isKind(node, 'cover', 'art', 'part') && wordsIn(node) !== '';

/** The nodes in runs, each but the first opening with a title or a part. */
function runsOf(nodes: RootContent[]): RootContent[][] {
  const runs: RootContent[][] = [[]];
  for (const node of nodes) {
    const run = runs.at(-1) as RootContent[];
    // "Chapter 1" above "The Fen" is one title.
    if (
      isTitle(node) &&
      run.length === 1 &&
      isTitle(run[0]) &&
      /\s(\d+|[IVX]+|one|two|three):?$/i.test(wordsIn(run))
    )
      run[0].children.push(plain(wordsIn(run).endsWith(':') ? ' ' : ': '), ...node.children);
    else if (isTitle(node) || isKind(node, 'part')) runs.push([node]);
    else run.push(node);
  }
  return runs;
}

/**
 * Gives a run that has no title one. Its highest headings become chapters if they head enough.
 * Otherwise the heading that it opens with does, if `mayLead`; or else it is called `name`, if that is given.
 */
function withTitles(run: RootContent[], mayLead: (words: string) => boolean, name?: string): RootContent[] {
  const first = run.find(isText);
  if (isTitle(run[0]) || !first) return run;
  const headings = everyNode(run).filter((node) => node.type === 'heading' && node.depth > 1) as Heading[];
  const top = headings.reduce((least, { depth }) => Math.min(least, depth), 6);
  const count = headings.filter(({ depth }) => depth === top).length;
  const leads = first.type === 'heading';
  if (leads && first.depth === top && (count === 1 || wordsIn(run).length >= SECTION * count)) {
    for (const heading of headings) if (heading.depth <= top + 2) heading.depth -= top - 1;
  } else if (leads && mayLead(wordsIn(first))) first.depth = 1;
  else if (name !== undefined) {
    const index = run.findIndex((node) => !isKind(node, 'part', 'cover'));
    run.splice(index, 0, at(first, { type: 'heading', depth: 1, children: [plain(name)] }));
  }
  return run;
}

/** `pageOpeners` are the blocks that stood at the top of a page in the brew. */
export function arrangeChapters(
  nodes: RootContent[],
  pageOpeners: ReadonlySet<RootContent>,
  file: string,
): RootContent[] {
  const runs = runsOf(nodes);
  const nameOf = (node: RootContent | undefined): string => wordsIn(childrenOf(node)[0] ?? []);
  const cover = nodes.find((node) => isKind(node, 'cover'));
  const titled = runs.flatMap((run, index) => {
    // Text beside a part's page must be in a chapter of its own.
    const part = [run[0], runs[index + 1]?.[0]].find((node) => isKind(node, 'part'));
    const name = part === run[0] ? nameOf(part).replace(/^.*?: /, '') : nameOf(cover) || nameOf(part);
    // In a file with no title, the first of several equal headings is its title only if the file is called so.
    const mayLead = (words: string): boolean =>
      runs.length > 1 ||
      cover !== undefined ||
      slug(file.replace(/.*[/\\]|\.\w+$/g, '')).includes(slug(words));
    return withTitles(run, mayLead, part && name);
  });
  const chapters = runsOf(titled);
  const sizes = chapters.map((run) => wordsIn(run).length);
  for (const [index, [title]] of chapters.entries()) {
    const [before = 0, own = 0] = [sizes[index - 1], sizes[index]];
    const startsPage = title && pageOpeners.has(title) && before >= LONG_CHAPTER && own >= SCRAP;
    if (isTitle(title) && isTitle(chapters[index - 1]?.[0]) && !startsPage)
      addProperties(title, { dataRunsOn: '' });
  }
  return chapters.flat();
}
