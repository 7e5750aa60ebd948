import { type LoadOptions, loadBook } from '../book/load.js';
import { type Diagnostic, hasErrors } from '../diagnostics/diagnostic.js';
import { formatDiagnostics, summarize } from '../diagnostics/format.js';
import { messageOf } from '../diagnostics/problem.js';
import { prepare } from '../formats/prepare.js';
import { anchorsOf, BOOK } from '../formats/print/page-map.js';
import type { PlacedPart } from '../formats/print/print-parts.js';
import { startJob } from '../formats/print-job.js';
import { Printer } from '../pdf/browser/printer.js';
import { Cache } from '../render/cache.js';
import { printView, runOf, type ViewRequest, viewRequests } from './print-views.js';
import type { PreviewState, View } from './view.js';

/** A book's pages, kept up to date. Each part is shown as soon as it is printed. */
export class LiveBook {
  state: PreviewState = {
    title: '',
    views: [],
    problems: { failed: false, summary: '', text: '' },
    busy: true,
  };
  readonly pdfs = new Map<string, Uint8Array>();
  private readonly printer = new Printer();
  private readonly cache = new Cache();
  private latest = new AbortController();

  constructor(
    private readonly location: string,
    private readonly options: LoadOptions,
    private readonly onChange: (state: PreviewState) => void,
  ) {}

  /** Throws if there is no book or no browser. */
  async start(): Promise<void> {
    await loadBook(this.location, this.options);
    await this.printer.warmUp();
  }

  /** Takes over from any update that is still running. */
  async update(): Promise<void> {
    this.latest.abort();
    this.latest = new AbortController();
    const { signal } = this.latest;
    try {
      this.show({ busy: true });
      await this.showAll(signal);
    } catch (error) {
      if (!signal.aborted)
        this.show({ problems: { failed: true, summary: 'stopped', text: messageOf(error) } });
    }
    if (!signal.aborted) this.show({ busy: false });
  }

  async close(): Promise<void> {
    this.latest.abort();
    await this.printer.close();
  }

  private async showAll(signal: AbortSignal): Promise<void> {
    const book = await loadBook(this.location, this.options);
    signal.throwIfAborted();
    const prepared = prepare(book, { cache: this.cache });
    const diagnostics = [...prepared.diagnostics];
    this.show({ title: prepared.manuscript.metadata.title, problems: problemsOf(diagnostics) });
    if (hasErrors(diagnostics)) return;

    const job = { ...startJob(prepared, this.printer, this.cache), signal };
    const wanted = viewRequests(prepared);
    const order = wanted.map(({ name }) => name);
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
      this.state.problems = problemsOf(diagnostics);
      if (hasErrors(printed.diagnostics)) continue;
      for (const { id, bytes } of printed.parts) this.pdfs.set(id, bytes);
      this.showView(printed.view, order);
    }
    this.cache.save();
  }

  /** Replaces a part that the reader can see already. One that overflows is an error, so the last good pages stay. */
  private showPart({ name, paper }: ViewRequest, part: PlacedPart): void {
    const view = this.state.views.find((shown) => shown.name === name);
    const index = view?.runs.findIndex(({ key, pdf }) => key === part.name && pdf !== part.id) ?? -1;
    if (!view || index < 0 || part.clipped.some(({ mustFit }) => mustFit)) return;
    this.pdfs.set(part.id, part.bytes);
    this.showView({ ...view, ...paper, runs: view.runs.with(index, runOf(part)) });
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
