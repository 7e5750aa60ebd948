import path from 'node:path';
import GithubSlugger, { slug } from 'github-slugger';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Report } from '../diagnostics/report.js';
import { nearest } from '../diagnostics/suggest.js';
import type { Document, Link, Words } from './document.js';
import { classesOf, wordsOf } from './elements.js';

export function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A bare % is part of the name.
    return address;
  }
}

const stemOf = (file: string): string => file.replace(/\.(md|markdown|html?)$|\/$/i, '').toLowerCase();

/** Gives every anchor an id that is unique in the book, and points every link at one. Safe to run again. */
export function linkDocuments(documents: readonly Document[], words: Words, report: Report): void {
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
  for (const document of documents) {
    for (const link of document.links) {
      const target = findTarget(link, document, documents);
      link.node.properties.href = target && `#${target.properties.id}`;
      if (target && classesOf(link.node).includes('page-link')) addPageNumber(link.node, target, words);
      if (!target)
        report.warn(
          link.place,
          'dead-link',
          `nothing in the book is at "${link.target}"`,
          hintFor(link, documents),
        );
    }
  }
}

function findTarget(
  { target, by }: Link,
  from: Document,
  documents: readonly Document[],
): Element | undefined {
  const [file = '', ...fragments] = target.split('#').map(decodeAddress);
  const anchor = fragments.at(-1);
  const anywhere = (name: string): Element | undefined =>
    anchorIn(from, name) ??
    documents.reduce<Element | undefined>((found, document) => found ?? anchorIn(document, name), undefined);
  if (file === '') return anchor ? anywhere(anchor) : from.headings[0]?.node;

  const beside = stemOf(path.posix.join(file.startsWith('/') ? '.' : path.posix.dirname(from.path), file));
  const document =
    documents.find((candidate) => stemOf(candidate.path) === beside) ??
    documents.find((candidate) => `/${stemOf(candidate.path)}`.endsWith(`/${stemOf(file)}`));
  if (document) return anchor ? anchorIn(document, anchor) : document.headings[0]?.node;
  if (by !== 'name' || anchor !== undefined) return undefined;
  // A chapter of that name is a likelier target than a section of it elsewhere.
  const titled = documents
    .flatMap(({ headings }) => headings.slice(0, 1))
    .find(({ text }) => slug(text) === slug(file));
  return titled?.node ?? anywhere(file);
}

const anchorIn = ({ anchors }: Document, name: string): Element | undefined =>
  anchors.get(name) ?? anchors.get(slug(name));

function addPageNumber(link: Element, target: Element, words: Words): void {
  const label = link.children.filter(
    (child) => !(child.type === 'element' && child.properties.dataAdded !== undefined),
  );
  const number = h('span', { dataPageOf: target.properties.id });
  link.children = [
    ...(label.length > 0 ? label : [h('span', { dataAdded: '' }, wordsOf(target))]),
    h('span.page-note', { dataAdded: '' }, ` (${words.page}\u00a0`, number, ')'),
  ];
}

function hintFor({ target }: Link, documents: readonly Document[]): string {
  const [file = '', anchor] = target.split('#');
  const files = documents.map((document) => document.path);
  const anchors = documents.flatMap((document) => [...document.anchors.keys()]);
  const likely = nearest(anchor ?? file, anchor === undefined ? [...files, ...anchors] : anchors);
  return likely && likely !== anchor
    ? `did you mean "${likely}"?`
    : 'link to a file or heading of this book, or give a full https:// address';
}
