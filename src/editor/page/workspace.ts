// The list of files, the text and the pages, side by side.
import { button, el, iconButton } from '../../preview/page/dom.js';
import { Preview } from '../../preview/page/preview.js';
import type { ProblemActions } from '../../preview/page/problem-list.js';
import type { EditorState } from '../protocol.js';
import { Banner, type News } from './banner.js';
import { BuildPanel } from './build-panel.js';
import { Desk } from './desk.js';
import { attempt, openMenu } from './dialogs.js';
import { divider } from './divider.js';
import { FileActions } from './file-actions.js';
import { FileList } from './file-list.js';
import { keepInStep } from './in-step.js';
import { insertItems, takeFiles, takesBlocks } from './inserting.js';
import { currentHelp, forgetHelp } from './server.js';

/** In pixels. A narrower window starts with the list of files closed. */
const ROOM_FOR_FILES = 900;

export class Workspace {
  readonly element: HTMLElement;
  private readonly desk: Desk;
  private readonly files: FileList;
  private readonly fileActions: FileActions;
  private readonly preview: Preview;
  private readonly builds: BuildPanel;
  private readonly banner = new Banner(() => this.files.refresh());
  private readonly title = el('h1');
  private readonly path = el('span', { id: 'path' });
  private readonly saved = el('span', { id: 'saved' });
  private readonly insert: HTMLButtonElement;
  private readonly followCursor: () => void;
  private started?: Promise<void>;
  private lost?: string;

  constructor(private state: EditorState) {
    const desk = new Desk(state.folder);
    const fileActions = new FileActions(desk);
    const actions: ProblemActions = {
      open: (place) => attempt(() => desk.openAt(place)),
      fix: (finding) => attempt(() => desk.fix(finding)),
    };
    [this.desk, this.fileActions] = [desk, fileActions];
    this.files = new FileList(desk, fileActions);
    this.builds = new BuildPanel(desk, actions);
    this.preview = new Preview({
      hasKeys: () => !desk.element.contains(document.activeElement),
      actions,
      behind: () => this.behind(),
    });
    this.followCursor = keepInStep(desk, this.preview);
    const openInsert = async (): Promise<void> => {
      const help = await currentHelp();
      if (takesBlocks(desk.file)) openMenu(this.insert, insertItems(desk.file, help, fileActions));
    };
    this.insert = button('Insert', () => attempt(openInsert), { id: 'insert', ariaHasPopup: 'menu' });
    desk.onChange = () => this.draw();
    takeFiles(desk, fileActions);
    addEventListener('keydown', (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key !== 's') return;
      event.preventDefault();
      void desk.saveAll();
    });
    this.element = this.layOut();
  }

  async show(state: EditorState): Promise<void> {
    const [wasLost, before] = [this.lost !== undefined, this.state];
    [this.state, this.lost] = [state, undefined];
    const isChecked = state.checked !== before.checked;
    if (isChecked) forgetHelp();
    const drawn = this.preview.show(state);
    this.started ??= this.files.refresh().then(() => this.desk.start(this.files.outline.entries[0]?.path));
    this.draw();
    await Promise.all([
      this.desk.follow(state, wasLost),
      (isChecked || wasLost) && this.files.refresh(),
      drawn,
    ]);
    this.draw();
    const hasNewPages =
      JSON.stringify(state.views) !== JSON.stringify(before.views) || (before.busy && !state.busy);
    if (hasNewPages && !state.problems.failed) this.followCursor();
  }

  lose(why: string): void {
    this.lost = why;
    this.preview.lose(why);
    this.draw();
  }

  private ifUnused(): News | undefined {
    const { edition, editions } = this.state;
    const entry = this.files.outline.entries.find(({ path, unused }) => unused && path === this.desk.path);
    const book = editions.length > 1 ? `the edition that is shown (${edition})` : 'the book';
    return (
      entry && [
        `This file is not in ${book}, so it is neither printed nor checked.`,
        ['Make it a chapter', () => this.fileActions.move(entry.path)],
      ]
    );
  }

  private behind(): string | undefined {
    const unsaved = this.desk.unsaved();
    if (unsaved.some(({ isStuck }) => isStuck)) return 'Not up to date';
    const isAhead = [...this.desk.files.values()].some(({ revision }) => revision > this.state.revision);
    return unsaved.length > 0 || isAhead ? 'Printing…' : undefined;
  }

  private draw(): void {
    const { desk, state, lost } = this;
    const unsaved = desk.unsaved();
    const isStuck = unsaved.some((file) => lost || file.isStuck) || desk.file?.rival === null;
    this.title.textContent = state.title;
    this.path.textContent = desk.path ?? '';
    this.saved.textContent = isStuck ? 'Not saved' : unsaved.length > 0 ? 'Saving…' : 'Saved';
    this.saved.className = isStuck ? 'fault' : '';
    this.insert.disabled = !takesBlocks(desk.file);
    this.banner.show(desk, lost, this.ifUnused());
    this.files.mark(state.problems.findings);
    this.builds.show(state, lost);
    this.preview.showStatus();
  }

  private layOut(): HTMLElement {
    const list = this.files.element;
    const showFiles = (shows: boolean): void => {
      list.hidden = !shows;
      toggle.ariaPressed = `${shows}`;
    };
    const toggle = iconButton('files', 'List of files', () => showFiles(Boolean(list.hidden)));
    showFiles(innerWidth >= ROOM_FOR_FILES);
    const writing = el(
      'section',
      { className: 'writing', ariaLabel: 'Text' },
      el('div', { className: 'bar' }, this.insert, this.path, this.saved),
      this.banner.element,
      this.desk.element,
    );
    return el(
      'div',
      { className: 'workspace' },
      el('header', { className: 'bar top' }, toggle, this.title, this.preview.status, ...this.builds.buttons),
      el(
        'div',
        { className: 'row' },
        list,
        el('main', { className: 'row' }, writing, divider(writing), this.preview.element),
      ),
      this.builds.element,
    );
  }
}
