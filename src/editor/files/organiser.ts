// Adds, renames, reorders and removes a book's files, while book.yaml and rules.yaml follow.
import { extname } from 'pathe';
import { type Document, parseDocument } from 'yaml';
import { findFile, RULES, SETTINGS } from '../../book/conventions.js';
import { nameKey } from '../../book/files.js';
import type { Book } from '../../book/load.js';
import { UsageError } from '../../diagnostics/problem.js';
import { KIT } from '../../formats/handouts/fill.js';
import { kindOf } from '../kinds.js';
import type { NewFile } from '../protocol.js';
import { type Disk, moveFile } from './disk.js';
import { withLinksMoved } from './links.js';
import { listingsOf } from './listings.js';
import { nameFor, RECIPES } from './new-files.js';
import { move, placeInOrder, startPart } from './order.js';
import type { Edit, Removed } from './removed.js';
import { relist, unlist } from './unlisting.js';
import { editYaml } from './yaml-edits.js';

/** Each change is worked out whole before any file is touched. */
export class Organiser {
  constructor(
    private readonly disk: Disk,
    private readonly removed: Removed,
    private readonly book: Book,
  ) {}

  add(kind: NewFile, title: string, text?: string): { path: string; name: string; note?: string } {
    const recipe = RECIPES[kind];
    // A collection's name is also used in expressions, where a dash would be a minus.
    const name = kind === 'data' ? nameFor(title).replaceAll('-', '_') : nameFor(title);
    if (name === '') throw new UsageError('the name needs a letter or a digit');
    const [path, edition] = [recipe.path(name), this.book.edition?.name];
    if (name === KIT && path.startsWith('handouts/'))
      throw new UsageError('the kit is the name of all the handouts together', 'choose another name');
    this.disk.vacant(path);
    const [file, list] = recipe.listed ?? [];
    const edits =
      file && list
        ? this.edit(file, (document) => list(document, { path, name, title: title.trim(), edition }))
        : [];
    this.disk.write(path, text ?? recipe.text(title.trim()));
    this.apply(edits);
    const isOwn = listingsOf(parseDocument(edits[0]?.after ?? ''), path)[0]?.keys[0] === 'editions';
    return {
      path,
      name,
      note: isOwn ? `${path} is only in the edition ${edition}, which has a list of its own.` : undefined,
    };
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
    const rules = parseDocument(this.textOf(RULES).before);
    const isData = [path, beside ?? ''].every((name) => placeInOrder(rules, name));
    this.apply(
      this.edit(isData ? RULES : SETTINGS, (document) => move(document, this.book, path, beside, after)),
    );
  }

  startPart(path: string, title: string): void {
    this.apply(this.edit(SETTINGS, (document) => startPart(document, this.book, path, title.trim())));
  }

  /** A picture or font stays named, so that the book says where it is missed. */
  remove(path: string): { id: string; note: string } {
    const gone = new Set<string>();
    const edits = [SETTINGS, RULES]
      .filter((file) => kindOf(path) === 'text' && this.textOf(file).path !== path)
      .flatMap((file) =>
        this.edit(file, (document) => {
          for (const name of unlist(document, path)) gone.add(name);
        }),
      );
    const id = this.removed.keep({ path, edits });
    this.apply(edits);
    return {
      id,
      note: `${path} is removed${gone.size > 0 ? `, and with it ${[...gone].join(' and ')}` : ''}.`,
    };
  }

  /** If its name has been taken since, it comes back under another. */
  restore(id: string): { path: string; note: string } {
    const removal = this.removed.noteOf(id);
    const path = this.disk.freePath(removal.path);
    let isWhole = true;
    const edits = (path === removal.path ? removal.edits : []).flatMap(({ path: file, before, after }) => {
      if (this.textOf(file).before === after) return { path: file, before: after, after: before };
      return this.edit(file, (document) => {
        isWhole &&= relist(document, path, before, this.removed.earlierTextsOf(file));
      });
    });
    this.removed.putBack(id, path);
    this.apply(edits);
    if (path !== removal.path) return { path, note: `${removal.path} is in use, so this is now ${path}.` };
    return {
      path,
      note: `${path} is back${isWhole ? '' : ', but the place that it had in the book has gone'}.`,
    };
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
