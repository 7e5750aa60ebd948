// The parts that book.yaml groups chapters into. Each opens with a page of its own.
import type { ElementContent } from 'hast';
import type { Book } from '../../book/load.js';
import type { Document } from '../../markdown/document.js';
import type { RenderContext } from '../context.js';
import { type Chapter, type OutlineEntry, outlineOf } from './chapters.js';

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
      nodes: fill('part', { id, title, art: address ?? '' }),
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

/** A part's chapters are its children if `nested`, and else follow it. */
export function outlineOfGroups(groups: readonly Group[], depth: number, nested: boolean): OutlineEntry[] {
  return groups.flatMap(({ page, documents }) => {
    const entries = outlineOf(
      documents.flatMap(({ headings }) => headings),
      depth,
    );
    if (!page) return entries;
    const { id, title } = page;
    return nested ? [{ id, title, children: entries }] : [{ id, title, children: [] }, ...entries];
  });
}
