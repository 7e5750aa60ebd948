// The parts that book.yaml groups chapters into, or that a file has. Each opens with a page of its own.

import type { Element, ElementContent } from 'hast';
import type { Book } from '../../book/load.js';
import { childElements, headingText, wordsOf } from '../../html/elements.js';
import type { Document } from '../../markdown/document.js';
import { isKind } from '../../markdown/meaning.js';
import type { RenderContext } from '../context.js';
import { type Chapter, type OutlineEntry, outlineOf } from './chapters.js';
import { artOf, linesOf } from './covers.js';

/** Files that follow one another in one part, or in none. */
export interface Group {
  page?: Chapter;
  documents: Document[];
}

type Fill = (template: string, data: object) => ElementContent[];

export function groupsOf(
  book: Book,
  documents: readonly Document[],
  fill: Fill,
  context: RenderContext,
): Group[] {
  const groups: Group[] = [];
  let current: Book['parts'][number] | undefined;
  const pageOf = ({ title, art, index, place: { file } }: Book['parts'][number]): Chapter => {
    const place = book.settings.placeOf(['chapters', index, 'art']);
    const address = art && context.report.attempt(place, () => context.embed(art, 'book.yaml'));
    const id = `rp-part-${index + 1}`;
    return {
      kind: 'part',
      id,
      title,
      file,
      runsOn: book.importedFrom === 'notes',
      nodes: fill('part', { id, title, art: address ?? '', lines: [] }),
    };
  };
  for (const document of documents) {
    const part = book.parts.find(({ paths }) => paths.includes(document.path));
    if (groups.length === 0 || part !== current) groups.push({ page: part && pageOf(part), documents: [] });
    current = part;
    groups.at(-1)?.documents.push(document);
  }
  return groups;
}

const titleOfPart = (part: Element): Element => childElements(part, 'h1')[0] ?? part;

/** The page for a part that is typed in a file. */
export function typedPartPage(part: Element, file: string, fill: Fill): Chapter {
  const [id, title] = [String(titleOfPart(part).properties.id), headingText(titleOfPart(part))];
  const nodes = fill('part', { id, title, art: artOf(part), lines: linesOf(part).map(wordsOf) });
  return { kind: 'part', id, title, file, nodes, runsOn: true };
}

function underTypedParts(entries: readonly OutlineEntry[], documents: readonly Document[]): OutlineEntry[] {
  const parts = documents.flatMap(({ tree }) => childElements(tree)).filter((node) => isKind(node, 'part'));
  const ids = new Set(parts.map((part) => titleOfPart(part).properties.id));
  const top: OutlineEntry[] = [];
  for (const entry of entries) {
    const last = top.at(-1);
    (last && ids.has(last.id) && !ids.has(entry.id) ? last.children : top).push(entry);
  }
  return top;
}

/** A part's chapters are its children if `nested`, and else follow it. */
export function outlineOfGroups(groups: readonly Group[], depth: number, nested: boolean): OutlineEntry[] {
  return groups.flatMap(({ page, documents }) => {
    const all = outlineOf(
      documents.flatMap(({ headings }) => headings),
      depth,
    );
    const entries = nested ? underTypedParts(all, documents) : all;
    if (!page) return entries;
    const { id, title } = page;
    return nested ? [{ id, title, children: entries }] : [{ id, title, children: [] }, ...entries];
  });
}
