import type { ElementContent } from 'hast';
import type { Book } from '../../book/load.js';
import type { Document } from '../../markdown/document.js';
import type { RenderContext } from '../context.js';
import type { Templates } from '../templates/templates.js';
import { type Group, groupsOf, outlineOfGroups, typedPartPage } from './book-parts.js';
import { type Chapter, chaptersOf, type OutlineEntry } from './chapters.js';
import { contentsOf, sizeOf } from './contents.js';
import { typedCover, withoutCovers } from './covers.js';
import { type Furniture, furnitureOf } from './furniture.js';
import { indexOf } from './index-entries.js';
import type { Metadata } from './metadata.js';
import { metadataOf } from './metadata.js';
import { runShortOnesOn } from './short-chapters.js';

export const INDEX_ID = 'rp-index';
const BOOKMARK_DEPTH = 4;
/** So many entries fit one column of one page. */
const BRIEF_CONTENTS = 24;

/** How many letters a line of the cover must hold, to keep each word whole and a long title to a few lines. */
const widthOf = (title: string): number =>
  title
    .split(/[\s-]/)
    .reduce((most, word) => Math.max(most, word.length), Math.ceil(2 * Math.sqrt(title.length)));

/** A book's parts, ready to be set for any medium. */
export interface Manuscript {
  metadata: Metadata;
  furniture: Furniture;
  cover?: ElementContent[];
  /** The cover's words alone, on bare paper. */
  titlePage: ElementContent[];
  contents?: ElementContent[];
  chapters: Chapter[];
  /** The edition and licence, with which the last chapter ends. */
  colophon: ElementContent[];
  index?: ElementContent[];
  outline: OutlineEntry[];
}

export const metadataFor = (book: Book, documents: readonly Document[], context: RenderContext): Metadata =>
  metadataOf(
    book,
    documents.filter(({ path }) => !book.front.includes(path)),
    furnitureOf(book, documents, context).front,
    typedCover(documents, 'front'),
  );

export function manuscriptOf(
  book: Book,
  whole: readonly Document[],
  templates: Templates,
  context: RenderContext,
): Manuscript {
  const [settings, furniture] = [book.settings.data, furnitureOf(book, whole, context)];
  const titled = typeof settings.cover !== 'object' || settings.cover.title;
  const documents = withoutCovers(whole, titled && settings.cover ? ['front', 'back'] : ['back']);
  const isFront = ({ path }: Document): boolean => book.front.includes(path);
  const body = documents.filter((document) => !isFront(document));
  const metadata = metadataFor(book, whole, context);
  const { words } = context;
  const groups = indexOf(
    documents.flatMap((document) => document.index),
    metadata.language,
    context.report,
  );
  const indexEntry = groups.length > 0 ? [{ id: INDEX_ID, title: words.index, children: [] }] : [];
  const part = (name: string, data: object): ElementContent[] =>
    templates.fill(context.template(`${name}.hbs`), { book: metadata, words, ...data });
  const [front, rest] = [[{ documents: documents.filter(isFront) }], groupsOf(book, body, part, context)];
  const entries = [
    ...contentsOf(rest, settings.contents ?? (book.importedFrom ? undefined : 2)),
    ...indexEntry,
  ];
  const all: Group[] = [...front, ...rest];
  const chapters = all.flatMap(({ page, documents: files }) => [
    ...(page ? [page] : []),
    ...files.flatMap((document) =>
      chaptersOf(document, isFront(document) ? 'front' : 'chapter', (node) =>
        typedPartPage(node, document.file, part),
      ),
    ),
  ]);
  if (settings['chapter-start'] !== undefined) for (const chapter of chapters) chapter.runsOn = false;
  else if (book.importedFrom === 'notes') runShortOnesOn(chapters);
  const colophon = metadata.edition || metadata.licence ? part('colophon', {}) : [];
  chapters.at(-1)?.nodes.push(...colophon);
  const worthListing = entries.length > 1 || sizeOf(entries) > 2;
  return {
    metadata,
    furniture,
    cover:
      settings.cover !== false
        ? part('cover', {
            titled,
            titleWidth: widthOf(metadata.title),
            longTitle: metadata.title.length > 28,
          })
        : undefined,
    titlePage: part('title-page', {}),
    contents:
      settings.contents !== 0 && worthListing
        ? part('contents', { entries, brief: sizeOf(entries) <= BRIEF_CONTENTS })
        : undefined,
    chapters,
    colophon,
    index: groups.length > 0 ? part('index', { groups }) : undefined,
    outline: [...outlineOfGroups(all, BOOKMARK_DEPTH, true), ...indexEntry],
  };
}
