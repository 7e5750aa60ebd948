// The pages with all their controls, following what the server shows.
import type { PreviewCalls, PreviewState } from '../view.js';
import { Bookmarks } from './bookmarks.js';
import { callerFor } from './connection.js';
import { backButton, pageBox, zoomControls } from './controls.js';
import { el, iconButton, setOptions } from './dom.js';
import { findBar } from './find-bar.js';
import { type ProblemActions, ProblemPanel } from './problem-list.js';
import { Reader } from './reader.js';

const call = callerFor<PreviewCalls>();

export interface PreviewOptions {
  /** Whether keys such as Ctrl-F are meant for the pages now. */
  hasKeys(): boolean;
  actions?: ProblemActions;
  /** Why the pages are behind what the user sees elsewhere, if they are. */
  behind?(): string | undefined;
}

export class Preview {
  readonly reader = new Reader();
  readonly element: HTMLElement;
  private readonly views = el('select', { id: 'views', ariaLabel: 'What to show', hidden: true });
  private readonly editions = el('select', { id: 'editions', ariaLabel: 'Edition', hidden: true });
  private readonly facing = iconButton('facing', 'Facing pages', () => this.turn(), 'facing');
  readonly status = el('span', { id: 'status', role: 'status' }, 'Starting…');
  private readonly bookmarks = new Bookmarks((id) => void this.goTo(id));
  private readonly problems: ProblemPanel;
  private state?: PreviewState;
  private lost?: string;

  constructor(private readonly options: PreviewOptions) {
    const { reader, views, editions, bookmarks } = this;
    const find = findBar(reader.stage, options.hasKeys);
    this.problems = new ProblemPanel(options.actions);
    reader.stage.element.append(this.problems.element);
    const controls = [
      pageBox(reader),
      backButton(reader),
      zoomControls(reader, options.hasKeys),
      this.facing,
      find.opener,
    ];
    this.element = el(
      'section',
      { className: 'preview', ariaLabel: 'Preview' },
      el('div', { className: 'bar' }, bookmarks.opener, views, editions, ...controls, this.status),
      find.bar,
      el('div', { className: 'row' }, bookmarks.panel, reader.stage.element),
    );
    views.onchange = () => this.showView(views.value);
    editions.onchange = () => call('chooseEdition', { edition: editions.value }).catch(() => this.draw());
    addEventListener('hashchange', () => this.draw());
    reader.onChange = () => this.showStatus();
  }

  /** Resolves once the pages are drawn. */
  show(state: PreviewState): Promise<void> {
    [this.state, this.lost] = [state, undefined];
    document.title = state.title ? `${state.title} · Rulepress` : 'Rulepress';
    if (!state.busy) void this.bookmarks.refresh();
    return this.draw();
  }

  lose(why: string): void {
    this.lost = why;
    this.showStatus();
  }

  showView(name: string): Promise<void> {
    history.replaceState(
      null,
      '',
      name === this.state?.views[0]?.name ? '/' : `#${encodeURIComponent(name)}`,
    );
    return this.draw();
  }

  showStatus(): void {
    const { state, reader, status } = this;
    const isWorking = state?.busy || reader.isDrawing;
    const fault = reader.fault && `A page could not be drawn: ${reader.fault}`;
    const isEmpty = state?.views.length === 0;
    const failure = isEmpty ? 'Nothing to show yet' : state?.problems.failed ? 'Not up to date' : fault;
    const behind = this.lost ?? this.options.behind?.() ?? (isWorking ? 'Printing…' : failure);
    const words = behind ?? (state ? 'Up to date' : 'Starting…');
    if (status.textContent !== words) status.textContent = words;
    status.className = this.lost || (failure && behind === failure) ? 'bad' : behind ? 'busy' : 'good';
    this.facing.disabled = !reader.view?.bound;
    this.facing.ariaPressed = `${reader.facing && !this.facing.disabled}`;
  }

  private async draw(): Promise<void> {
    if (!this.state) return;
    const { views, editions, edition, problems, busy } = this.state;
    const named = views.find(({ name }) => `#${encodeURIComponent(name)}` === location.hash);
    const view = named ?? views[0];
    setOptions(
      this.views,
      views.map(({ name, title, bound }) => [name, bound ? 'Book' : title]),
      view?.name,
    );
    setOptions(
      this.editions,
      editions.map((name) => [name, name]),
      edition,
    );
    [this.views.hidden, this.editions.hidden] = [views.length < 2, editions.length < 2];
    this.problems.show(problems, views.length > 0, busy);
    const drawn = this.reader.show(view);
    this.showStatus();
    await drawn;
  }

  private turn(): void {
    this.reader.facing = !this.reader.facing;
  }

  private async goTo(id: string): Promise<void> {
    const book = this.state?.views.find(({ bound }) => bound);
    if (book) await this.showView(book.name);
    await this.reader.stage.links.goToDestination(id);
  }
}
