import GithubSlugger, { slug } from 'github-slugger';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Report } from '../../diagnostics/report.js';
import { childElements, headingDepth, headingText, wordsOf } from '../../html/elements.js';
import { humanize } from '../../locale/casing.js';
import type { Words } from '../../locale/languages.js';
import type { Document, Link } from '../document.js';
import { isKind, titleOf, withMeaning } from '../meaning.js';
import { Targets } from './targets.js';

/** Gives every anchor an id that is unique in the book, and points every link at one. Safe to run again. */
export function linkDocuments(
  documents: readonly Document[],
  words: Words,
  report: Report,
  whole: 'book' | 'handout' = 'book',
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
      if (!target)
        report.warn(
          link.place,
          'dead-link',
          link.withPage === 'alone'
            ? `${link.item} has no entry, and so no page`
            : `nothing in the ${whole} is at "${link.target}"`,
          link.withPage === 'alone'
            ? 'print it with ::each, or leave it out of this table with where'
            : whole === 'book'
              ? targets.hintFor(link)
              : 'a handout links only within itself: name the section in words',
        );
    }
  }
}

/** What to call a target that the author gave no words for: its heading or title, or else its id. */
const nameOf = (target: Element, typed: string): string =>
  (headingDepth(target) > 0 ? headingText(target) : titleOf(target)) || humanize(typed.replace(/.*[#^]/, ''));

function addPageNumber({ node: link, target: typed, withPage }: Link, target: Element, words: Words): void {
  const label = link.children.filter((child) => !isKind(child, 'link-title', 'page-note'));
  const number = h('span', { dataPageOf: target.properties.id });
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
