// The order and nesting that `nav_order` and `parent` give to the pages of a documentation site.
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import type { Source } from '../files.js';
import { propertiesOf, textIn } from '../front-matter.js';
import { nameFrom } from '../paths.js';
import { leavesOut, type Note, withDescendants } from './note.js';

interface Page {
  note: Note & { children: Note[] };
  title: string;
  order?: string;
  parent?: string;
  grandParent?: string;
  isHidden: boolean;
}

const ORDER = ['nav_order', 'sidebar_position'];
const MAX_DEPTH = 20;

const keyOf = (title = ''): string => title.replace(/^\[\[|\]\]$/g, '').toLowerCase();

function pageOf(source: Source): Page {
  const properties = propertiesOf(source.text);
  return {
    note: { ...source, nesting: 'parent', children: [] },
    title: textIn(properties, 'title') ?? /^# +(.*\S)/m.exec(source.text)?.[1] ?? nameFrom(source.path),
    order: textIn(properties, ...ORDER),
    parent: textIn(properties, 'parent'),
    grandParent: textIn(properties, 'grand_parent'),
    isHidden: /^true$/i.test(textIn(properties, 'nav_exclude') ?? ''),
  };
}

const collator = new Intl.Collator('en', { numeric: true });

/** Numbers come before text, and both before what has no order. */
function compareOrders(a: string | undefined, b: string | undefined): number {
  const [first, second] = [a, b].map((order) => (order === undefined ? 2 : Number(Number.isNaN(+order))));
  if (first !== second || first === 2) return Number(first) - Number(second);
  return first === 0 ? Number(a) - Number(b) : collator.compare(`${a}`, `${b}`);
}

/** Notes that give their place come first among their neighbours. The others keep their order. */
export const inGivenOrder = (notes: readonly Note[]): Note[] =>
  notes
    .map((note) => ({ note, order: textIn(propertiesOf(note.text), ...ORDER) }))
    .sort((a, b) => compareOrders(a.order, b.order))
    .map(({ note }) => (note.children ? { ...note, children: inGivenOrder(note.children) } : note));

/** Gives nothing for files that are no site, as when a few notes have a `parent` that means something else. */
export function byNavigation(sources: readonly Source[], report: Report): Note[] | undefined {
  const pages = sources.map(pageOf);
  const byTitle = new Map<string, Page[]>();
  for (const page of pages)
    if (!byTitle.get(keyOf(page.title))?.push(page)) byTitle.set(keyOf(page.title), [page]);
  const parentOf = (page: Page): Page | undefined => {
    const named = byTitle.get(keyOf(page.parent))?.filter((other) => other !== page) ?? [];
    const inFolder = ({ note }: Page): boolean =>
      page.note.path.startsWith(note.path.replace(/(\/index)?\.\w+$/, '/'));
    const likely = named.filter(({ parent }) => keyOf(parent) === keyOf(page.grandParent));
    return (likely.length > 0 ? likely : named).find(inFolder) ?? likely[0] ?? named[0];
  };
  const parents = new Map(pages.map((page) => [page, parentOf(page)]));
  const placed = pages.filter((page) => parents.get(page) || page.order !== undefined || page.isHidden);
  const usesParents = pages.some((page) => parents.get(page) || page.isHidden);
  if (!usesParents || 2 * placed.length < pages.length) return undefined;

  const isLooped = (page: Page | undefined, depth = 0): boolean =>
    page !== undefined && (depth > MAX_DEPTH || isLooped(parents.get(page), depth + 1));
  const top: Note[] = [];
  for (const page of pages.toSorted(
    (a, b) => compareOrders(a.order, b.order) || collator.compare(a.title, b.title),
  )) {
    const parent = isLooped(page) ? undefined : parents.get(page);
    if (!page.isHidden) (parent?.note.children ?? top).push(page.note);
    if (parent || page.parent === undefined || page.isHidden) continue;
    const fault = isLooped(page)
      ? 'its parents lead round in a circle'
      : `no page has the title "${page.parent}"`;
    const hint = suggest(page.parent, byTitle.keys(), 'give the title of another page as its parent');
    report.warn(
      placeOfKey(page.note, 'parent'),
      'other-dialect',
      `this page is a chapter, since ${fault}`,
      hint,
    );
  }
  const hidden = pages.filter(({ isHidden }) => isHidden);
  if (hidden[0]) {
    const count = new Set(
      withDescendants(hidden.map(({ note }) => note).filter((_, at) => !isLooped(hidden[at]))),
    ).size;
    report.warn(
      placeOfKey(hidden[0].note, 'nav_exclude'),
      'unlisted-file',
      leavesOut('nav_exclude', count),
      'remove that line from any file that should be printed',
    );
  }
  return top;
}

function placeOfKey({ file, text }: Source, key: string): ReturnType<typeof startOf> {
  return { ...startOf(file), line: text.split('\n').findIndex((line) => line.startsWith(key)) + 1 || 1 };
}
