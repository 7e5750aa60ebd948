// Adds, renames, reorders and removes a book's files, while book.yaml and rules.yaml follow.
import { existsSync, readFileSync } from 'node:fs';
import { applyPatch, createPatch } from 'diff';
import mime from 'mime';
import { dirname, extname } from 'pathe';
import { type Document, isPair, parseDocument } from 'yaml';
import { assetType } from '../../book/assets/file-type.js';
import { findFile, RULES, SETTINGS } from '../../book/conventions.js';
import { nameKey } from '../../book/files.js';
import type { Book } from '../../book/load.js';
import { MARKDOWN } from '../../book/paths.js';
import { UsageError } from '../../diagnostics/problem.js';
import { kindOf } from '../kinds.js';
import type { NewFile } from '../protocol.js';
import { type Disk, moveFile, writeWhole } from './disk.js';
import { withLinksMoved } from './links.js';
import { appendTo, has, keysFor, listingsOf, moveBeside, placeInOrder, unlist } from './listings.js';
import { nameFor, RECIPES } from './new-files.js';
import type { Edit, Removed } from './removed.js';
import { editYaml } from './yaml-edits.js';

/** Each change is worked out whole before any file is touched. */
export class Organiser {
  constructor(
    private readonly disk: Disk,
    private readonly removed: Removed,
    private readonly book: Book,
  ) {}

  add(kind: NewFile, title: string, text?: string): { path: string; name: string } {
    const recipe = RECIPES[kind];
    // A collection's name is also used in expressions, where a dash would be a minus.
    const name = kind === 'data' ? nameFor(title).replaceAll('-', '_') : nameFor(title);
    if (name === '') throw new UsageError('the name needs a letter or a digit');
    const named = { path: recipe.path(name), name, title: title.trim(), edition: this.book.edition?.name };
    this.disk.vacant(named.path);
    const [file, list] = recipe.listed ?? [];
    const edits = file && list ? this.edit(file, (document) => list(document, named)) : [];
    this.disk.write(named.path, text ?? recipe.text(named.title));
    this.apply(edits);
    return named;
  }

  /** The same picture is saved only once, and another of the same name gets a number. */
  addPicture(typed: string, bytes: Buffer): string {
    const type = assetType(typed, bytes, mime.getType(typed) ?? '');
    const ending = type === 'image/jpeg' ? '.jpg' : `.${mime.getExtension(type)}`;
    if (kindOf(ending) !== 'picture')
      throw new UsageError(
        `${typed} is not a kind of picture that a book can hold`,
        'save it as PNG or JPEG',
      );
    const others = this.disk
      .files()
      .files()
      .filter((name) => kindOf(name) === 'picture');
    const folder =
      others.map((name) => /^(art|images?|img|pictures|assets)\//i.exec(name)?.[0]).find(Boolean) ?? 'art/';
    const isSame = (path: string): boolean => readFileSync(this.disk.locate(path)).equals(bytes);
    const path = this.freePath(
      `${folder}${nameFor(typed.replace(/\.\w+$/, '')) || 'picture'}${ending}`,
      isSame,
    );
    if (!existsSync(this.disk.locate(path))) writeWhole(this.disk.vacant(path), bytes);
    return path;
  }

  rename(from: string, typed: string): string {
    const tidy = typed.trim().replaceAll('\\', '/');
    // A file keeps its kind.
    const to = nameKey(extname(tidy)) === nameKey(extname(from)) ? tidy : tidy + extname(from);
    if (to === from) return to;
    if ([SETTINGS, RULES].some((usual) => findFile(this.disk.files(), usual) === from))
      throw new UsageError(`${from} is found by its name, so it cannot have another`);
    const [source, target] = [this.disk.changeable(from), this.disk.vacant(to, from)];
    const listed = [SETTINGS, RULES].flatMap((file) =>
      this.edit(file, (document) => {
        for (const { scalar } of listingsOf(document, from)) scalar.value = to;
      }),
    );
    const linked = this.linksTo(from, to);
    moveFile(source, target);
    this.apply([...listed, ...linked]);
    return to;
  }

  move(path: string, beside: string | undefined, after: boolean): void {
    if (path === beside) return;
    const edition = this.book.edition?.name;
    const reorder = (document: Document): void => {
      const find = (name: string) => placeInOrder(document, name, edition);
      const keys = keysFor(document, edition, 'chapters');
      const isChapter = MARKDOWN.test(path) && !isPair(find(path)?.item);
      if (isChapter && !has(document, keys)) appendTo(document, keys, this.chaptersInOrder());
      if (isChapter && !find(path)) appendTo(document, keys, [path]);
      if (beside === undefined) return;
      const [moved, target] = [find(path), find(beside)];
      if (
        !moved ||
        !target ||
        (moved.holder !== target.holder && [moved, target].some(({ item }) => isPair(item)))
      )
        throw new UsageError(`${path} cannot stand beside ${beside}`);
      if (moved.item === target.item) return;
      if (moved.holder.items.length === 1)
        throw new UsageError(
          `${path} is all that its list in ${SETTINGS} holds`,
          'move another chapter there first',
        );
      moveBeside(moved, target, after);
    };
    const rules = parseDocument(this.textOf(RULES).before);
    const isData = [path, beside ?? ''].every((name) => placeInOrder(rules, name));
    this.apply(this.edit(isData ? RULES : SETTINGS, reorder));
  }

  remove(path: string): string {
    const edits = [SETTINGS, RULES].flatMap((file) =>
      this.textOf(file).path === path
        ? []
        : this.edit(file, (document) => {
            // The rest of rules.yaml is the game's own data.
            for (const listing of listingsOf(document, path))
              if (file === SETTINGS || listing.keys.at(-1) === 'from') unlist(listing);
          }),
    );
    const id = this.removed.keep({ path, edits }, 'move');
    this.apply(edits);
    return id;
  }

  /** If its name has been taken since, it comes back under another. */
  restore(id: string): { path: string; note?: string } {
    const removal = this.removed.noteOf(id);
    const path = this.freePath(removal.path);
    this.removed.putBack(id, path);
    if (path !== removal.path) return { path, note: `${removal.path} is in use, so this is now ${path}.` };
    const lost = removal.edits.filter(({ path: file, before, after }) => {
      const now = this.disk.read(file)?.text ?? '';
      const undone = [3, 1]
        .map((context) =>
          applyPatch(now, createPatch(file, after, before, '', '', { context }), { fuzzFactor: 1 }),
        )
        .find(Boolean);
      if (!undone || parseDocument(undone).errors.length > 0) return true;
      this.disk.write(file, undone);
      return false;
    });
    const names = lost.map((edit) => edit.path).join(' and ');
    return {
      path,
      note: names
        ? `${path} is back, but ${names} has changed too much to list it again by itself.`
        : undefined,
    };
  }

  private freePath(wanted: string, willDo = (_: string): boolean => false): string {
    const files = this.disk.files();
    for (let number = 1; ; number++) {
      const path = number === 1 ? wanted : wanted.replace(/(\.\w+)?$/, `-${number}$&`);
      const [taken] = files.spellings(path);
      if (!taken || willDo(taken)) return taken ?? path;
    }
  }

  /** A list would print each file whole where it stands, and so would undo the sections of a book that has them. */
  private chaptersInOrder(): string[] {
    const { chapters, front, isListed } = this.book;
    if (
      isListed ||
      chapters.some(
        ({ children, path }) => children?.length || dirname(path) !== dirname(chapters.at(-1)?.path ?? ''),
      )
    )
      throw new UsageError(
        `this book takes its order from ${isListed ? 'SUMMARY.md' : 'its folders and the names of its files'}`,
        isListed ? 'change the order there' : 'rename a file to move it, or list the chapters in book.yaml',
      );
    return chapters.map(({ path }) => path).filter((path) => !front.includes(path));
  }

  private linksTo(from: string, to: string): Edit[] {
    const names = this.disk.files().files();
    const paths = new Set(names.map(nameKey));
    return names
      .filter((name) => /\.(md|markdown|hbs|css)$/i.test(name))
      .flatMap((name) => {
        try {
          const { text: before = '', locked } = this.disk.read(name) ?? {};
          const after = withLinksMoved(before, name, from, to, paths);
          return after === before || locked ? [] : { path: name === from ? to : name, before, after };
        } catch {
          // The book reports a file that cannot be read.
          return [];
        }
      });
  }

  private textOf(usual: string): { path: string; before: string } {
    const path = findFile(this.disk.files(), usual) ?? usual;
    return { path, before: this.disk.read(path)?.text ?? '' };
  }

  private edit(usual: string, change: (document: Document) => void): Edit[] {
    const { path, before } = this.textOf(usual);
    const after = editYaml(path, before, change);
    if (after === before) return [];
    this.disk.changeable(path);
    return [{ path, before, after }];
  }

  private apply(edits: readonly Edit[]): void {
    for (const { path, after } of edits) this.disk.write(path, after);
  }
}
