import { addressOf } from '../../preview/page/connection.js';
import { button, el, iconButton } from '../../preview/page/dom.js';
import { type ProblemActions, problemList } from '../../preview/page/problem-list.js';
import type { BuildKind, BuildState, EditorState } from '../protocol.js';
import type { Desk } from './desk.js';
import { attempt, openMenu } from './dialogs.js';
import { call } from './server.js';

const NAMES: Record<BuildKind, string> = {
  book: 'the book',
  kit: 'the kit',
  release: 'the release',
  booklet: 'the booklet',
  press: 'the files for a printer',
};

const sizeOf = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

/** The buttons that build, and the panel that shows how far a build is and what it made. */
export class BuildPanel {
  readonly element = el('aside', { id: 'build', ariaLabel: 'Build', hidden: true });
  readonly buttons: HTMLButtonElement[];
  private shown = '';

  constructor(
    private readonly desk: Desk,
    private readonly actions: ProblemActions,
  ) {
    const starter = (label: string, kind: BuildKind, title: string, className = '') =>
      button(label, () => attempt(() => this.start(kind)), { id: `build-${kind}`, title, className });
    const more = iconButton('more', 'Other things to build', () =>
      openMenu(more, [
        ['Booklet to fold at home', () => this.start('booklet')],
        ['Files for a printer', () => this.start('press')],
      ]),
    );
    this.buttons = [
      starter('Build the book', 'book', 'The PDF, the web edition and the handouts', 'primary'),
      starter('Kit', 'kit', 'Everything that a group needs to print, in one PDF'),
      starter('Release', 'release', 'A zip and a download page, to publish'),
      more,
    ];
  }

  show({ build, revision }: EditorState, lost: string | undefined): void {
    for (const one of this.buttons) one.disabled = Boolean(build?.step || lost);
    const isOld = build !== undefined && build.revision !== revision;
    const now = JSON.stringify([build, isOld, lost]);
    if (now === this.shown) return;
    this.shown = now;
    if (build?.step) this.element.hidden = false;
    if (!build) this.element.hidden = true;
    else
      this.element.replaceChildren(
        ...this.contentOf(build, isOld, lost).filter((part) => part instanceof HTMLElement),
      );
  }

  private async start(kind: BuildKind): Promise<void> {
    await this.desk.requireSaved();
    await call('build', { kind });
    this.element.hidden = false;
  }

  private contentOf(
    { kind, step, files, folder, problems }: BuildState,
    isOld: boolean,
    lost?: string,
  ): unknown[] {
    const ending = problems?.failed ? (files.length > 0 ? 'Built only part of' : 'Could not build') : 'Built';
    const title = `${step ? (lost ? 'Stopped building' : 'Building') : ending} ${NAMES[kind]}`;
    const close = iconButton('close', 'Close', () => this.element.toggleAttribute('hidden', true));
    // With one edition, every file is in the same folder.
    const isOne = new Set(files.map(({ name }) => name.split('/')[0])).size === 1;
    const links = files.map(({ name, bytes }) =>
      el(
        'li',
        {},
        el(
          'a',
          { href: addressOf(`/built/${encodeURIComponent(name)}`), download: '' },
          isOne ? name.replace(/^[^/]*\//, '') : name,
        ),
        el('span', {}, sizeOf(bytes)),
      ),
    );
    return [
      el('header', {}, el('h2', { role: 'status' }, title), close),
      step && !lost && el('progress', { ariaLabel: 'Progress' }),
      step && !lost && el('p', { id: 'build-step' }, `${step}…`),
      files.length > 0 &&
        isOld &&
        el('p', { className: 'fault' }, 'The book has changed since these were built.'),
      files.length > 0 && el('ul', { className: 'built' }, ...links),
      files.length > 0 && el('p', {}, `They are in ${folder}`),
      problems?.text && problemList(problems, this.actions),
    ];
  }
}
