import GithubSlugger, { slug } from 'github-slugger';
import type { Element, Properties } from 'hast';
import { h } from 'hastscript';
import type { Report } from '../../diagnostics/report.js';
import { childElements, headingDepth, headingText, wordsOf } from '../../html/elements.js';
import { humanize } from '../../locale/casing.js';
import type { Words } from '../../locale/languages.js';
import type { Document, Link } from '../document.js';
import { isKind, titleOf, withMeaning } from '../meaning.js';
import { Targets } from './targets.js';

/**
 * Gives every anchor an id that is unique in the book, and points every link at one. Safe to run again.
 * Given `book`, the documents are a handout's, and may cite the book's pages.
 */
export function linkDocuments(
  documents: readonly Document[],
  words: Words,
  report: Report,
  book?: Targets,
): void {
  const ids = new GithubSlugger();
  for (const document of documents) {
    const named = new Set<Element>();
    for (const [name, node] of document.anchors) {
      // Ids that start with rp- are the templates' own.
      if (!named.has(node))
        node.properties.id = ids.slug(
          slug(name)
            .replace(/^(rp-|$)/, 'x-$1')
            .slice(0, 60),
        );
      named.add(node);
    }
  }
  const targets = new Targets(documents);
  for (const document of documents) {
    for (const link of document.links) {
      const target = targets.find(link, document);
      link.node.properties.href = target && `#${target.properties.id}`;
      if (target && link.withPage) addPageNumber(link, target, words);
      if (target) continue;
      if (book && link.withPage) citeBook(link, document.path, { targets: book, words, report }, targets);
      else if (book?.find(link, { ...document, anchors: new Map(), headings: [] })) {
        const hint = `cite its page instead: :page[words]{to="${link.target}"}`;
        report.warn(link.place, 'dead-link', `a handout cannot link to "${link.target}" in the book`, hint);
      } else reportDead(link, book ? 'handout' : 'book', targets.hintFor(link), report);
    }
  }
}

function reportDead(
  { place, withPage, item, target }: Link,
  whole: string,
  hint: string,
  report: Report,
): void {
  if (withPage !== 'alone')
    report.warn(place, 'dead-link', `nothing in the ${whole} is at "${target}"`, hint);
  else {
    const remedy = 'print it with ::each, or leave it out of this table with where';
    report.warn(place, 'dead-link', `${item} has no entry, and so no page`, remedy);
  }
}

/**
 * Points a page reference in a handout or a template at the book, and says whether it could.
 * Its link and its number get `data-in-book`. `own` is what else it might have meant.
 */
export function citeBook(
  link: Link,
  path: string,
  { targets, words, report }: { targets: Targets; words: Words; report: Report },
  own?: Targets,
): boolean {
  const target = targets.find(link, { path, anchors: new Map(), headings: [] });
  if (!target) {
    const hint = targets.suggestionFor(link) ?? own?.suggestionFor(link);
    reportDead(
      link,
      own ? 'handout or the book' : 'book',
      hint ?? 'name a file or heading of the book',
      report,
    );
    return false;
  }
  Object.assign(link.node.properties, { href: `#${target.properties.id}`, dataInBook: 'true' });
  addPageNumber(link, target, words, { dataInBook: 'true' });
  return true;
}

/** What to call a target that the author gave no words for: its heading or title, or else its id. */
const nameOf = (target: Element, typed: string): string =>
  (headingDepth(target) > 0 ? headingText(target) : titleOf(target)) || humanize(typed.replace(/.*[#^]/, ''));

function addPageNumber(
  { node: link, target: typed, withPage }: Link,
  target: Element,
  words: Words,
  marks: Properties = {},
): void {
  const label = link.children.filter((child) => !isKind(child, 'link-title', 'page-note'));
  const number = h('span', { dataPageOf: target.properties.id, ...marks });
  if (withPage === 'alone') {
    // Where there are no pages, only the arrow shows.
    link.properties.ariaLabel = wordsOf(childElements(target)[0] ?? target);
    link.children = [
      withMeaning(h('span', '→'), { kind: 'page-stand-in' }),
      withMeaning(h('span.page-note', number), { kind: 'page-note' }),
    ];
    return;
  }
  link.children = [
    ...(label.length > 0 ? label : [withMeaning(h('span', nameOf(target, typed)), { kind: 'link-title' })]),
    withMeaning(h('span.page-note', ` (${words.page}\u00a0`, number, ')'), { kind: 'page-note' }),
  ];
}
