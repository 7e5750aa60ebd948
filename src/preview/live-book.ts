import { setTimeout as pause } from 'node:timers/promises';
import { type LoadOptions, loadBook } from '../book/load.js';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { formatDiagnostics, summarize } from '../diagnostics/format.js';
import { messageOf } from '../diagnostics/problem.js';
import { Report } from '../diagnostics/report.js';
import { type Prepared, prepare } from '../formats/prepare.js';
import { BOOK } from '../formats/print/page-map.js';
import { startJob } from '../formats/print-job.js';
import { cachingParser } from '../markdown/parse/parse-file.js';
import { Printer } from '../pdf/browser/printer.js';
import { Cache } from '../render/cache.js';
import { type PrintedView, printView, viewRequests } from './print-views.js';
import { reprintChapter } from './reprint-chapter.js';
import { fingerprint, type PreviewState, type View } from './view.js';

/** After reprinting one chapter, waits this long for more edits before reprinting the whole book. */
const QUIET_MS = 700;

/** A book's pages, kept up to date. An edited chapter is printed alone at once, and the whole book after it. */
export class LiveBook {
  state: PreviewState = {
    title: '',
    views: [],
    problems: { failed: false, summary: '', text: '' },
    busy: true,
  };
  readonly pdfs = new Map<string, Uint8Array>();
  /** The whole book has its own browser, so that closing it can cancel that print. */
  private readonly printers = { chapter: new Printer(), whole: new Printer() };
  private readonly cache = new Cache();
  /** By name, with the fingerprint of the HTML that it was printed from. */
  private readonly printed = new Map<string, PrintedView & { source: string }>();
  private readonly parse = cachingParser();
  private last?: Prepared;
  private turn = 0;
  private printing = false;

  constructor(
    private readonly location: string,
    private readonly options: LoadOptions,
    private readonly onChange: (state: PreviewState) => void,
  ) {}

  /** Throws if there is no book or no browser. */
  async start(): Promise<void> {
    await loadBook(this.location, this.options);
    await this.printers.chapter.warmUp();
  }

  /** `changed` are paths within the book. */
  async update(changed: readonly string[] = []): Promise<void> {
    const turn = ++this.turn;
    const isCurrent = (): boolean => turn === this.turn;
    try {
      if (this.printing) await this.printers.whole.close();
      this.show({ busy: true });
      if (changed.length === 1 && (await this.showChapter(changed[0] as string, isCurrent)))
        await pause(QUIET_MS);
      if (isCurrent()) await this.showAll(isCurrent);
    } catch (error) {
      if (isCurrent()) this.show({ problems: { failed: true, summary: 'stopped', text: messageOf(error) } });
    }
    if (isCurrent()) this.show({ busy: false });
  }

  async close(): Promise<void> {
    this.turn++;
    await Promise.all(Object.values(this.printers).map((printer) => printer.close()));
  }

  private async showChapter(path: string, isCurrent: () => boolean): Promise<boolean> {
    const [book, view] = [this.printed.get(BOOK), this.state.views.find(({ name }) => name === BOOK)];
    const index = view?.runs.findIndex(({ key }) => key === path) ?? -1;
    if (!this.last?.book.folder.has(path) || !book || !view || index < 0) return false;
    const from = view.runs.slice(0, index).reduce((page, { count }) => page + count, 1);
    const change = { path, from, pagination: book.pagination };
    // Errors are ignored here, since the check of the whole book reports them.
    const reprint = await reprintChapter(this.last, change, this.printers.chapter, new Report()).catch(
      () => {},
    );
    if (!reprint || !isCurrent()) return false;
    const { bytes, ...pages } = reprint;
    const run = { key: path, pdf: fingerprint(bytes), ...pages };
    this.pdfs.set(run.pdf, bytes);
    this.showView({ ...view, runs: view.runs.with(index, run) });
    return true;
  }

  private async showAll(isCurrent: () => boolean): Promise<void> {
    const book = await loadBook(this.location, this.options);
    if (!isCurrent()) return;
    const prepared = prepare(book, { parse: this.parse });
    const diagnostics = [...prepared.diagnostics];
    this.show({ title: prepared.manuscript.metadata.title, problems: problemsOf(diagnostics) });
    if (hasErrors(diagnostics)) return;

    const job = startJob(prepared, this.printers.whole, this.cache);
    const wanted = viewRequests(prepared);
    const order = wanted.map(({ name }) => name);
    for (const one of wanted) {
      const source = fingerprint(one.pages.html);
      let printed = this.printed.get(one.name);
      if (printed?.source !== source) {
        this.printing = true;
        printed = { ...(await printView(job, one)), source };
        if (!isCurrent()) return;
        this.printing = false;
        this.printed.set(one.name, printed);
      }
      diagnostics.push(...printed.diagnostics);
      this.state.problems = problemsOf(diagnostics);
      if (hasErrors(printed.diagnostics)) continue;
      if (one.name === BOOK) this.last = prepared;
      this.pdfs.set(fingerprint(printed.bytes), printed.bytes);
      this.showView(printed.view, order);
    }
  }

  private showView(view: View, order = this.state.views.map(({ name }) => name)): void {
    const views = order.flatMap(
      (name) => [view, ...this.state.views].find((other) => other.name === name) ?? [],
    );
    const shown = new Set(views.flatMap(({ runs }) => runs.map(({ pdf }) => pdf)));
    for (const pdf of this.pdfs.keys()) if (!shown.has(pdf)) this.pdfs.delete(pdf);
    this.show({ views });
  }

  private show(changes: Partial<PreviewState>): void {
    this.state = { ...this.state, ...changes };
    this.onChange(this.state);
  }
}

const problemsOf = (diagnostics: readonly Diagnostic[]): PreviewState['problems'] => ({
  failed: hasErrors(diagnostics),
  summary: summarize(diagnostics),
  text: formatDiagnostics(diagnostics),
});
