// The files that are open, of which one is shown.
import { EditorView } from '@codemirror/view';
import type { Place } from '../../diagnostics/diagnostic.js';
import { messageOf } from '../../diagnostics/problem.js';
import { addressOf } from '../../preview/page/connection.js';
import { el, remembered } from '../../preview/page/dom.js';
import type { Finding } from '../../preview/view.js';
import { kindOf } from '../kinds.js';
import type { EditorState } from '../protocol.js';
import { tell } from './dialogs.js';
import { type Draft, Drafts } from './drafts.js';
import { OpenFile } from './open-file.js';
import { call } from './server.js';
import { offsetIn } from './writing/places.js';
import { setupFor } from './writing/setup.js';
import { applyFix, underline } from './writing/underlines.js';

export class Desk {
  readonly element = el('div', { id: 'text' });
  readonly files = new Map<string, OpenFile>();
  /** What is shown, which may be a picture. */
  path?: string;
  onChange = (): void => {};
  /** The author has moved the cursor, or typed. */
  onCursor = (): void => {};
  private readonly drafts: Drafts;
  private readonly last: ReturnType<typeof remembered<{ path: string; at: number }>>;
  private readonly scrolls = new WeakMap<OpenFile, ReturnType<EditorView['scrollSnapshot']>>();
  private state?: EditorState;
  private isCurrent = false;

  constructor(folder: string) {
    this.drafts = new Drafts(folder);
    this.last = remembered(`open in ${folder}`);
    const leave = (): void => {
      for (const file of this.files.values()) file.keep();
    };
    addEventListener('pagehide', leave);
    addEventListener('beforeunload', (event) => {
      leave();
      if (this.unsaved().some((file) => !file.isKept || file.failure)) event.preventDefault();
    });
    // Another program may be about to read the files.
    addEventListener('blur', () => this.saveAll());
    document.addEventListener('visibilitychange', () => this.saveAll());
  }

  get file(): OpenFile | undefined {
    return this.files.get(this.path ?? '');
  }

  unsaved(): OpenFile[] {
    return [...this.files.values()].filter(({ isDirty }) => isDirty);
  }

  /** Opens what was open before a reload, or else `usual`, and takes up any text that was left unsaved. */
  async start(usual: string | undefined): Promise<void> {
    const { path = usual, at = 0 } = this.last.get() ?? {};
    if (path && !this.path) await this.open(path);
    this.select(at);
    this.drafts.adopt((draft) =>
      this.resume(draft).then(
        () => true,
        (error) => {
          tell(`This browser still has unsaved text for ${draft.path}, but ${messageOf(error)}.`);
          return false;
        },
      ),
    );
  }

  async open(path: string): Promise<void> {
    const kind = kindOf(path);
    const shown = this.file;
    if (shown) this.scrolls.set(shown, shown.view.scrollSnapshot());
    this.path = path;
    const file = kind === 'text' || kind === 'code' ? await this.fileAt(path).catch(messageOf) : undefined;
    if (path !== this.path) return;
    const address = addressOf(`/picture/${encodeURIComponent(path)}`);
    if (file instanceof OpenFile) {
      if (!file.view.dom.isConnected) this.element.replaceChildren(file.view.dom);
      file.view.dispatch({ effects: this.scrolls.get(file) });
      file.view.focus();
    } else if (kind === 'picture') this.element.replaceChildren(el('img', { src: address, alt: path }));
    else this.element.replaceChildren(el('p', {}, file ?? 'This kind of file cannot be shown here.'));
    this.last.set({ path, at: this.file?.view.state.selection.main.head ?? 0 });
    this.changed();
  }

  async openAt({ file, line, column }: Place): Promise<void> {
    await this.open(file);
    if (this.file?.path === file) this.select(offsetIn(this.file.view.state.doc, line, column));
  }

  async fix(finding: Finding): Promise<void> {
    await this.openAt(finding);
    if (!this.file || !applyFix(this.file.view, finding))
      tell('Those words are not there as they were checked, so change them by hand.');
  }

  /** Gives up any unsaved text. */
  close(path: string): void {
    this.files.get(path)?.close();
    this.files.delete(path);
    if (path === this.path) {
      this.path = undefined;
      this.element.replaceChildren(el('p', {}, 'Choose a file from the list.'));
    }
    this.changed();
  }

  async saveAll(): Promise<void> {
    await Promise.all(this.unsaved().map((file) => file.save()));
  }

  /** For work that reads or changes the files on disk. */
  async requireSaved(): Promise<void> {
    await this.saveAll();
    const [file] = this.unsaved();
    if (!file) return;
    await this.open(file.path);
    throw new Error(`${file.path} is not saved yet, so see to that first`);
  }

  async follow(state: EditorState, wasLost: boolean): Promise<void> {
    const isNew = wasLost || state.revision !== this.state?.revision;
    this.state = state;
    if (isNew) {
      this.isCurrent = false;
      await Promise.all([...new Set([this.file, ...this.unsaved()])].map((file) => file?.refresh()));
      this.isCurrent = state.revision === this.state.revision;
    }
    this.changed();
  }

  private async fileAt(path: string): Promise<OpenFile> {
    const known = this.files.get(path);
    if (known) return known.refresh().then(() => known);
    const stored = await call('read', { path });
    const save = async (): Promise<boolean> => file.save().then(() => !file.isDirty);
    const cursor = EditorView.updateListener.of(({ state, transactions }) => {
      if (
        !transactions.some((one) =>
          ['select', 'input', 'delete', 'undo', 'redo', 'move'].some((kind) => one.isUserEvent(kind)),
        )
      )
        return;
      this.last.set({ path, at: state.selection.main.head });
      this.onCursor();
    });
    const file =
      this.files.get(path) ??
      new OpenFile(path, stored, [setupFor(path, save), cursor], this.drafts, () => this.changed());
    this.files.set(path, file);
    return file;
  }

  private async resume(draft: Draft): Promise<void> {
    const file = await this.fileAt(draft.path);
    // Two pages may each have left text for one file. The second is then compared with the first.
    while (file.isDirty) await new Promise((resolve) => setTimeout(resolve, 500));
    await file.resume(draft);
    if (!file.isDirty) return;
    tell(`Your unsaved text in ${draft.path} has been brought back.`);
    await this.open(draft.path);
    await file.save();
    if (file.isDirty && !file.isKept) throw new Error('it has no room for any more');
  }

  private select(offset: number): void {
    const view = this.file?.view;
    const anchor = Math.min(offset, view?.state.doc.length ?? 0);
    view?.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  }

  /** Until the saved text has been checked, the old underlines move with the words. */
  private changed(): void {
    const { file, state } = this;
    if (
      file &&
      state &&
      this.isCurrent &&
      !file.isDirty &&
      state.checked >= Math.max(state.revision, file.revision)
    )
      underline(
        file.view,
        state.problems.findings.filter((finding) => finding.file === file.path),
      );
    this.onChange();
  }
}
