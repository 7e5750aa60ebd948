// Decides which of a book's files are parts, chapters and sections.
import type { BookPart } from '../../book/chapters.js';
import { frontMatterLength } from '../../book/front-matter.js';
import type { Book } from '../../book/load.js';
import { isFile, type Note, withDescendants } from '../../book/outline/note.js';
import { nameFrom } from '../../book/paths.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import { isBrew } from '../../markdown/dialects/homebrewery/detect.js';
import type { BookContext } from '../../markdown/document.js';
import { textForEdition } from '../../markdown/parse/editions.js';
import { prints, titleOfNote } from '../../markdown/title.js';
import { withoutEmbedded } from './embedded.js';
import { titleOfMereList } from './only-lists.js';

/** In words: a note that would leave its page part empty, and a chapter that is too long. */
const [SHORT, TOO_LONG] = [500, 20_000];
const TEN_PAGES = 7_000;
const MANY = 10;

interface Placed {
  chapter: Note;
  part?: Note;
}

const sizes = new WeakMap<Note, number>();

function wordsIn(note: Note): number {
  const own = (): number =>
    note.text.slice(frontMatterLength(note.text)).match(/[\p{L}\p{N}]+/gu)?.length ?? 0;
  const size =
    sizes.get(note) ?? own() + (note.children ?? []).reduce((sum, child) => sum + wordsIn(child), 0);
  sizes.set(note, size);
  return size;
}

const leavesOf = (notes: readonly Note[]): Note[] =>
  withDescendants(notes).filter(({ children }) => !children?.length);
const shortOnes = (notes: readonly Note[]): number => notes.filter((note) => wordsIn(note) < SHORT).length;
const areShort = (notes: readonly Note[], least: number): boolean =>
  shortOnes(notes) >= Math.max(least, notes.length / 2);
const pageOf = (note: Note): Note[] => (isFile(note) ? [{ ...note, children: undefined }] : []);
const alone = (chapter: Note): Placed => ({ chapter });
const inPart = (part: Note, placed: readonly Placed[]): Placed[] => placed.map((one) => ({ part, ...one }));

class Shaper {
  /** The book is a heap of notes, as a vault is, and not a row of chapters. */
  private readonly isHeap: boolean;
  private readonly hasManyShort: boolean;

  constructor(
    private readonly notes: readonly Note[],
    private readonly context: BookContext,
  ) {
    this.isHeap = areShort(leavesOf(notes), MANY);
    this.hasManyShort = shortOnes(leavesOf(notes.filter(({ children }) => children))) >= MANY;
  }

  /** `whole` stands for the book, and takes the notes that are in no folder if they are many. */
  shape(whole: Note, notes = this.notes): Placed[] {
    const wrapper = notes.find((note) => this.wraps(note));
    if (wrapper)
      return this.shape(
        whole,
        notes.flatMap((note) => (note === wrapper ? [...pageOf(note), ...(note.children ?? [])] : note)),
      );
    const loose = notes.filter(
      ({ children, nesting }) => !children?.length && nesting !== 'list' && nesting !== 'part',
    );
    // Files with numbers are chapters that someone has put in order.
    const gathered =
      areShort(loose, 2 * MANY) && !loose.every(({ path }) => /(^|\/)\d[^/]*$/.test(path))
        ? new Set(loose)
        : undefined;
    return notes.flatMap((note) => {
      if (!gathered?.has(note)) return this.place(note);
      return note === loose[0] ? alone({ ...whole, children: loose }) : [];
    });
  }

  /** A folder that holds the other folders and nearly all the notes is the book itself. */
  private wraps(note: Note): boolean {
    const holdsFolders = note.nesting === 'folder' && note.children?.some(({ children }) => children?.length);
    return Boolean(holdsFolders) && leavesOf([note]).length >= 0.9 * leavesOf(this.notes).length;
  }

  private asPart(note: Note): Note | undefined {
    const title = titleOfMereList(note, this.context);
    return title === undefined ? undefined : { ...note, title };
  }

  private place(note: Note): Placed[] {
    const { children = [], nesting } = note;
    if (children.length === 0) return pageOf(note).map(alone);
    if (nesting === 'part') return inPart(note, [...pageOf(note), ...children].map(alone));
    const isFolder = nesting === 'folder';
    if (isFolder && !(this.hasManyShort && (this.isHeap || areShort(leavesOf(children), 2)))) {
      const placed = children.flatMap((child) => this.place(child));
      const part = isFile(note) && this.asPart(note);
      return part ? inPart(part, placed) : [...pageOf(note).map(alone), ...placed];
    }
    const part = this.asPart(note);
    if (nesting !== 'list' && wordsIn(note) > TOO_LONG && shortOnes(children) < MANY)
      return inPart(
        part ?? { ...note, title: titleOfNote(note) },
        [...(part ? [] : pageOf(note)), ...children].map(alone),
      );
    return part && !isFolder && !areShort(children, MANY) ? inPart(part, children.map(alone)) : [alone(note)];
  }
}

/** Without the folders and headings that have nothing under them, and the files that are all for other editions. */
function pruned(notes: readonly Note[], { edition, parse }: BookContext): Note[] {
  const prune = (note: Note): Note[] => {
    const children = note.children?.flatMap(prune);
    const left = textForEdition(note.text, edition);
    // Even its title would tell something.
    if (left !== note.text && !parse(note).tree.children.some(prints)) return children ?? [];
    if (isFile(note)) return [{ ...note, children: children?.length ? children : undefined }];
    return children?.length ? [{ ...note, children }] : [];
  };
  return notes.flatMap(prune);
}

/** A brew of a few pages has no contents unless its author typed some. */
const isShortBrew = (notes: readonly Note[], { settings: { data } }: Book): boolean =>
  data.contents === undefined &&
  notes.every(({ text }) => isBrew(text, data.dialect) && !/(\{\{|class=.)[\w, ]*\btoc\b/i.test(text)) &&
  notes.reduce((sum, note) => sum + wordsIn(note), 0) < TEN_PAGES;

export function shaped(book: Book, context: BookContext): Book {
  const { settings } = book;
  const isFront = ({ path }: Note): boolean => book.front.includes(path);
  const notes = pruned(
    withoutEmbedded(book.chapters, (note) => book.isListed || isFront(note), context),
    context,
  );
  const body = notes.filter((note) => !isFront(note));
  const whole = (): Note => ({
    path: './',
    file: book.folder.shown('.'),
    text: '',
    title: book.settings.data.title ?? nameFrom(`${book.folderName}/`),
  });
  const isFlat = book.isListed && body.every(({ nesting }) => !nesting);
  const placed = isFlat ? body.map(alone) : new Shaper(body, context).shape(whole());

  const paths = new Set(notes.map(({ path }) => path));
  const parts: BookPart[] = book.parts.map((part) => ({
    ...part,
    paths: part.paths.filter((path) => paths.has(path)),
  }));
  const chapters = placed.map(({ chapter, part }, index): Note => {
    const opens = part && part !== placed[index - 1]?.part;
    if (opens)
      parts.push({ title: part.title ?? titleOfNote(part), index, place: startOf(part.file), paths: [] });
    if (part) parts.at(-1)?.paths.push(chapter.path);
    return { ...chapter, nesting: undefined, ...(opens && { aliases: [part.path] }) };
  });
  const isNotes =
    body.some(({ nesting }) => nesting && nesting !== 'folder') || chapters.some(({ children }) => children);
  const hasBrew = notes.some(({ text }) => isBrew(text, settings.data.dialect));
  return {
    ...book,
    chapters: [...notes.filter(isFront), ...chapters],
    settings: isShortBrew(notes, book) ? { ...settings, data: { ...settings.data, contents: 0 } } : settings,
    isListed: true,
    importedFrom: book.importedFrom ?? (isNotes ? 'notes' : hasBrew ? 'brew' : undefined),
    parts: parts.filter((part) => part.paths.length > 0),
  };
}
