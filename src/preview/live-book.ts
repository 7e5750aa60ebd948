import { statSync } from 'node:fs';
import path from 'node:path';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { type Book, type LoadOptions, loadBook } from '../book/load.js';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { type Prepared, prepare } from '../formats/prepare.js';
import { anchorsOf, BOOK } from '../formats/print/page-map.js';
import { startJob } from '../formats/print-job.js';
import { Printer } from '../pdf/browser/printer.js';
import { Cache } from '../render/cache.js';
import { printEditedFirst } from './edited-first.js';
import { type Printed, printView, type ViewRequest, viewOf, viewRequests } from './print-views.js';
import { problemsOf, stoppedBy } from './problems.js';
import { type ShownPart, writtenIn } from './source-map.js';
import type { PreviewState } from './view.js';
import { Watcher } from './watch.js';

/** Checking the whole book keeps this process from answering, so the page is first given time to fetch an edited chapter. */
const PAUSE_MS = 300;

/** A book's pages, kept up to date. Each part is shown as soon as it is printed. */
export class LiveBook {
  state: PreviewState;
  /** The pages that are shown, by the name of their view. */
  printed = new Map<string, Printed>();
  /** The book as its files now are. It fails if there is none. */
  loaded!: Promise<Book>;
  /** It also fails if a later change overtakes it. */
  checked!: Promise<Prepared>;
  /** The last book that was checked, and the last whose rules could be read. */
  prepared?: Prepared;
  withRules?: Prepared;
  /** The book's folder, or that of a book that is one file. */
  readonly folder: string;
  readonly printer = new Printer();
  onChange: (state: PreviewState) => void = () => {};
  private readonly cache = new Cache();
  private readonly watcher: Watcher;
  private latest = new AbortController();

  constructor(
    readonly location: string,
    readonly options: LoadOptions,
  ) {
    const isFile = statSync(location, { throwIfNoEntry: false })?.isFile();
    this.folder = path.resolve(isFile ? path.dirname(location) : location);
    this.watcher = new Watcher(location, () => void this.update());
    this.state = {
      title: '',
      views: [],
      editions: [],
      edition: options.edition,
      problems: problemsOf([], this.folder),
      busy: true,
      // A page that outlives this run must find the next run's revisions later.
      revision: Date.now(),
      checked: 0,
    };
  }

  /** Starts on any change to the files at once, and gives their revision. */
  follow(): number {
    this.watcher.check();
    return this.state.revision;
  }

  chooseEdition(edition: string): void {
    if (edition === this.state.edition || !this.state.editions.includes(edition)) return;
    // If this edition cannot be printed, another's pages must not stand under its name.
    this.showPrinted(new Map(), { edition, busy: true });
    void this.update();
  }

  /** Takes over from any update that is still running. */
  async update(): Promise<void> {
    this.latest.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    const revision = this.state.revision + 1;
    // Checking keeps this process busy, so the news goes out first.
    this.loaded = setImmediate().then(() => this.load());
    this.checked = this.loaded.then((book) => this.check(book, signal));
    this.show({ busy: true, revision });
    try {
      await this.showAll(await this.checked, signal);
    } catch (error) {
      if (!signal.aborted) this.show({ problems: stoppedBy(error), checked: revision });
    }
    if (!signal.aborted) this.show({ busy: false });
  }

  async close(): Promise<void> {
    this.watcher.stop();
    this.latest.abort();
    await this.printer.close();
  }

  /** An edition that book.yaml no longer has gives way to the first. */
  private async load(): Promise<Book> {
    const first = await loadBook(this.location, { ...this.options, edition: undefined });
    const edition = first.edition?.all.find(
      (name) => name.toLowerCase() === this.state.edition?.toLowerCase(),
    );
    return edition && edition !== first.edition?.name
      ? loadBook(this.location, { ...this.options, edition })
      : first;
  }

  private async check(book: Book, signal: AbortSignal): Promise<Prepared> {
    signal.throwIfAborted();
    const { printer, cache } = this;
    const earlier = this.printed.get(BOOK);
    const edited = earlier ? await printEditedFirst(book, earlier, { printer, cache, signal }) : [];
    signal.throwIfAborted();
    for (const part of edited) this.showPart({ name: BOOK, paper: book.settings.data.paper }, part);
    if (edited.length > 0) await setTimeout(PAUSE_MS, undefined, { signal });
    this.prepared = prepare(book, { cache });
    if (this.prepared.context.rules) this.withRules = this.prepared;
    this.watcher.include(book.folder);
    return this.prepared;
  }

  private async showAll(prepared: Prepared, signal: AbortSignal): Promise<void> {
    const { book } = prepared;
    const diagnostics = [...prepared.diagnostics];
    const problems = (all: Diagnostic[]) =>
      problemsOf(all, this.folder, prepared.mentions, writtenIn(prepared));
    this.show({ problems: problems(diagnostics), checked: this.state.revision });
    if (hasErrors(diagnostics) && this.printed.size > 0) return;
    // While book.yaml is broken, its editions are unknown, and the choice is kept.
    const { name: edition, all: editions = [] } = book.edition ?? {};
    if (edition || !hasErrors(diagnostics)) this.show({ edition, editions });
    this.show({ title: prepared.manuscript.metadata.title });
    if (hasErrors(diagnostics)) return;

    const job = { ...startJob(prepared, this.printer, this.cache), signal };
    const wanted = viewRequests(prepared);
    const stillWanted = (all: Map<string, Printed>): Map<string, Printed> =>
      new Map(wanted.flatMap(({ name }) => all.get(name) ?? []).map((view) => [view.name, view]));
    this.showPrinted(stillWanted(this.printed));
    let anchors = anchorsOf([]);
    for (const one of wanted) {
      const printed = await printView(
        job,
        one,
        anchors,
        (part) => signal.aborted || this.showPart(one, part),
      );
      signal.throwIfAborted();
      if (one.name === BOOK) anchors = anchorsOf(printed.parts);
      diagnostics.push(...printed.diagnostics);
      if (!hasErrors(printed.diagnostics)) this.printed.set(one.name, printed);
      this.showPrinted(stillWanted(this.printed), { problems: problems(diagnostics) });
    }
    this.cache.save();
  }

  /** Replaces a part that the reader can see already. One that overflows is an error, so the last good pages stay. */
  private showPart({ name, paper }: Pick<ViewRequest, 'name' | 'paper'>, part: ShownPart): void {
    const shown = this.printed.get(name);
    const index = shown?.parts.findIndex((old) => old.name === part.name && old.id !== part.id) ?? -1;
    if (!shown || index < 0 || part.clipped.some(({ mustFit }) => mustFit)) return;
    // Pages of two sizes cannot be shown together.
    if (shown.paper.width !== paper.width || shown.paper.height !== paper.height) return;
    this.showPrinted(this.printed.set(name, { ...shown, parts: shown.parts.with(index, part) }));
  }

  private showPrinted(printed: Map<string, Printed>, changes: Partial<PreviewState> = {}): void {
    this.printed = printed;
    this.show({ ...changes, views: [...printed.values()].map(viewOf) });
  }

  private show(changes: Partial<PreviewState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}
