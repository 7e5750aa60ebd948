// Checking a long book takes longer than printing one chapter. So an edited chapter is first printed by itself,
// among the others as they last were. Unless a heading has changed page, that gives the very pages that the whole book then finds in the cache.
import type { Element } from 'hast';
import { h } from 'hastscript';
import { Assets } from '../book/assets/assets.js';
import type { Book } from '../book/load.js';
import { isFile, type Note, withDescendants } from '../book/outline/note.js';
import { hasErrors } from '../diagnostics/diagnostic.js';
import { compilingWith } from '../formats/compile-cache.js';
import { prepare } from '../formats/prepare.js';
import { BOOK } from '../formats/print/page-map.js';
import { htmlOfParts } from '../formats/print/part-html.js';
import { pagesOfBook } from '../formats/print/print-book.js';
import { printParts } from '../formats/print/print-parts.js';
import { type PrintJob, startJob } from '../formats/print-job.js';
import { isElement } from '../html/elements.js';
import type { Document } from '../markdown/document.js';
import { isKind } from '../markdown/meaning.js';
import type { Printed } from './print-views.js';
import { type ShownPart, writtenIn } from './source-map.js';

/** A chapter with only its title, and the places that links may lead to. */
function outlineOf(document: Document): Document {
  const titles = document.tree.children.filter((node) => isElement(node, 'h1') || isKind(node, 'part'));
  const targets = [...new Set<Element>(document.anchors.values())].map(({ properties }) =>
    h('i', { id: properties.id }),
  );
  return {
    ...document,
    tree: { type: 'root', children: [...titles, ...targets] },
    headings: document.headings.filter(({ depth }, index) => depth === 1 || index === 0),
    links: [],
    index: [],
    mentions: [],
  };
}

const filesIn = (chapters: readonly Note[]): Note[] => withDescendants(chapters).filter(isFile);

/** The parts that hold edited text, with the files of their chapters, unless they are most of the book. */
function editedIn(
  book: Book,
  { prepared, parts }: Printed,
): { parts: ShownPart[]; files: Set<string> } | undefined {
  const texts = new Map(filesIn(book.chapters).map(({ path, text }) => [path, text]));
  const edited = prepared.book.chapters
    .filter((chapter) => filesIn([chapter]).some(({ path, text }) => text !== '' && texts.get(path) !== text))
    .map(({ file }) => file);
  const own = parts.filter(({ runs }) => runs.some(({ place }) => place && edited.includes(place.file)));
  const pagesIn = (some: readonly ShownPart[]): number =>
    some.reduce((sum, { pages }) => sum + pages.length, 0);
  if (own.length === 0 || pagesIn(own) > pagesIn(parts) / 2) return undefined;
  return {
    parts: own,
    files: new Set(own.flatMap(({ runs }) => runs.flatMap(({ place }) => place?.file ?? []))),
  };
}

/** Gives nothing if that would be no quicker, or if only the whole book can tell what is wrong. */
export async function printEditedFirst(
  book: Book,
  earlier: Printed,
  { printer, cache, signal }: Pick<PrintJob, 'printer' | 'cache' | 'signal'>,
): Promise<ShownPart[]> {
  const edited = editedIn(book, earlier);
  if (!edited || hasErrors(book.diagnostics)) return [];
  const { documents, manuscript, context } = earlier.prepared;
  const assets = new Assets(book.folder);
  for (const [address, asset] of context.assets.files) assets.files.set(address, asset);
  const prepared = prepare(
    { ...book, assets },
    {
      cache,
      resolve(note, within) {
        const known = edited.files.has(note.file)
          ? undefined
          : documents.find(({ file }) => file === note.file);
        return known ? outlineOf(known) : compilingWith(cache).resolve(note, within);
      },
    },
  );
  if (hasErrors(prepared.diagnostics)) return [];
  // Which chapters share a page depends on their lengths, which their outlines no longer have.
  for (const chapter of prepared.manuscript.chapters) {
    const { runsOn, isLabel } = manuscript.chapters.find(({ id }) => id === chapter.id) ?? chapter;
    Object.assign(chapter, { runsOn, isLabel });
  }

  const pages = pagesOfBook(prepared);
  const cited = [...(pages.cited ?? []), ...earlier.html.parts.flatMap(({ cites }) => cites)];
  const fresh = htmlOfParts({ ...pages, cited }).parts.filter(({ name }) =>
    edited.parts.some((part) => part.name === name),
  );
  const parts = earlier.html.parts.map((part) => fresh.find(({ name }) => name === part.name) ?? part);
  const job = { ...startJob(prepared, printer, cache), signal };
  const printed = await printParts(job, pages, BOOK, {
    html: { ...earlier.html, parts },
    only: edited.parts,
  });
  return printed.parts.map((part) => ({ ...part, written: writtenIn(prepared) }));
}
