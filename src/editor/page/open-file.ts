// One file in the editor: it saves itself, follows the disk, and never takes a side when both have changed.
import { isolateHistory } from '@codemirror/commands';
import { diff, unifiedMergeView } from '@codemirror/merge';
import { Compartment, EditorState, type Extension, Text } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { messageOf } from '../../diagnostics/problem.js';
import { button, debounced, el } from '../../preview/page/dom.js';
import type { Stored } from '../protocol.js';
import { checksum, type Draft, type Drafts } from './drafts.js';
import { call } from './server.js';

const SAVE_AFTER_MS = 400;
const KEEP_AFTER_MS = 100;

const theirButton = (kind: 'accept' | 'reject', action: (event: MouseEvent) => void): HTMLElement =>
  kind === 'reject' ? button('Take this from the disk', () => {}, { onmousedown: action }) : el('span');

export class OpenFile {
  readonly view: EditorView;
  locked?: string;
  /** The file on disk, when it is not what the text was typed over. It is null if it has gone. */
  rival?: Stored | null;
  /** Why the last save failed. */
  failure?: string;
  /** False if the browser had no room for the unsaved text. */
  isKept = true;
  /** The book's revision when this was last saved. */
  revision = 0;
  private base: string | null;
  private saved: Text;
  private sent?: number;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly mode = new Compartment();
  private readonly saveSoon = debounced(() => this.save(), SAVE_AFTER_MS);
  private readonly keepSoon = debounced(() => this.keep(), KEEP_AFTER_MS);

  constructor(
    readonly path: string,
    stored: Stored | null,
    extensions: Extension,
    private readonly drafts: Drafts,
    private readonly onChange: () => void,
  ) {
    const follow = EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      this.keepSoon();
      this.saveSoon();
      onChange();
    });
    this.view = new EditorView({ doc: stored?.text, extensions: [extensions, this.mode.of([]), follow] });
    [this.base, this.saved, this.locked] = [stored?.version ?? null, this.view.state.doc, stored?.locked];
    this.setRival(stored ? undefined : null);
  }

  get isDirty(): boolean {
    return !this.view.state.doc.eq(this.saved);
  }

  /** Saving waits for the author's choice, or has failed. */
  get isStuck(): boolean {
    return this.rival !== undefined || Boolean(this.failure);
  }

  /** Puts the unsaved text in the browser's own store. */
  keep(): void {
    const { path, base, sent } = this;
    if (!this.isDirty) this.drafts.drop(path);
    this.isKept =
      !this.isDirty || this.drafts.keep({ path, base, sent, text: this.view.state.doc.toString() });
  }

  /** Takes over text that an earlier page left unsaved. */
  resume({ text, base, sent }: Draft): Promise<void> {
    return this.inTurn(async () => {
      this.replaceText(text);
      if (this.isDirty) [this.base, this.sent] = [base, sent];
      this.setRival(undefined);
      this.keep();
    });
  }

  save(): Promise<void> {
    return this.inTurn(async () => {
      if (this.isDirty && this.rival === undefined) await this.write(this.base);
    });
  }

  /** Looks at the disk again. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      this.meet(await call('read', { path: this.path }));
      if (this.isDirty) this.saveSoon();
    });
  }

  /** The other version goes among the removed files. */
  keepMine(): Promise<void> {
    return this.inTurn(async () => {
      const { path, rival } = this;
      if (rival) await call('setAside', { path, text: rival.text });
      await this.write(rival?.version ?? null);
    });
  }

  /** So does the typed one. */
  useTheirs(): Promise<void> {
    return this.inTurn(async () => {
      await this.setAside();
      if (this.rival) this.load(this.rival);
    });
  }

  async setAside(): Promise<void> {
    if (this.isDirty) await call('setAside', { path: this.path, text: this.view.state.doc.toString() });
  }

  /** For a file that is closed with nothing to save, or whose text is given up. */
  close(): void {
    this.saved = this.view.state.doc;
    this.keep();
    this.view.destroy();
  }

  private async write(base: string | null): Promise<void> {
    const { doc } = this.view.state;
    const [text, unanswered] = [doc.toString(), this.sent];
    this.sent = checksum(text);
    this.keep();
    const answer = await call('save', { path: this.path, text, base });
    if ('changed' in answer) {
      this.sent = unanswered;
      this.meet(answer.changed);
      return this.saveSoon();
    }
    [this.base, this.saved, this.sent, this.revision] = [answer.version, doc, undefined, answer.revision];
    this.setRival(undefined);
    this.keep();
  }

  private meet(stored: Stored | null): void {
    const isOwn =
      stored &&
      (stored.version === this.base ||
        checksum(stored.text) === this.sent ||
        stored.text === this.view.state.doc.toString());
    if (isOwn) this.rebase(stored);
    else if (stored && !this.isDirty) this.load(stored);
    else this.setRival(stored);
  }

  private load(stored: Stored): void {
    this.setRival(undefined);
    this.replaceText(stored.text);
    this.rebase(stored);
  }

  private rebase({ text, version, locked }: Stored): void {
    if (version !== this.base)
      [this.base, this.saved, this.sent] = [version, Text.of(text.split('\n')), undefined];
    const isChanged = locked !== this.locked || this.rival !== undefined;
    this.locked = locked;
    if (isChanged) this.setRival(undefined);
    this.keep();
  }

  /** Only what differs is replaced, so that the cursor stays with its words. */
  private replaceText(text: string): void {
    const changes = diff(this.view.state.doc.toString(), text, { scanLimit: 5_000, timeout: 100 }).map(
      ({ fromA, toA, fromB, toB }) => ({ from: fromA, to: toA, insert: text.slice(fromB, toB) }),
    );
    this.view.dispatch({ changes, annotations: isolateHistory.of('full') });
  }

  private setRival(rival: Stored | null | undefined): void {
    if (rival && rival.version === this.rival?.version) return;
    this.rival = rival;
    const readOnly = EditorState.readOnly.of(this.locked !== undefined);
    // The comparison starts afresh only if it is taken away first.
    this.view.dispatch({ effects: this.mode.reconfigure(readOnly) });
    if (rival)
      this.view.dispatch({
        effects: this.mode.reconfigure([
          readOnly,
          unifiedMergeView({ original: rival.text, mergeControls: theirButton }),
        ]),
      });
  }

  /** Saves and reads never overlap. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.queue.then(work).then(
      () => undefined,
      (error) => messageOf(error),
    );
    this.queue = done;
    return done.then((failure) => {
      this.failure = failure;
      this.onChange();
    });
  }
}
