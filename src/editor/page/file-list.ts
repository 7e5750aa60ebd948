import { button, el, iconButton } from '../../preview/page/dom.js';
import type { Finding } from '../../preview/view.js';
import { kindOf } from '../kinds.js';
import { type Entry, GROUPS, type Group, type Outline } from '../protocol.js';
import type { Desk } from './desk.js';
import { attempt, type MenuItem, openMenu } from './dialogs.js';
import { chooseFiles, type FileActions, NEW } from './file-actions.js';
import { call } from './server.js';

/** The type of a drag that holds one of the book's files. */
export const OWN_FILE = 'application/x-rulepress-path';
const MAX_REMOVED = 50;

const HEADINGS: Record<Group, [title: string, adds: (keyof typeof NEW)[], accepts: string]> = {
  chapters: ['Chapters', ['chapter'], '.md,.markdown,.txt'],
  rules: ['Rules and settings', ['styles'], '.css,.ttf,.otf,.woff,.woff2'],
  data: ['Data', ['data'], '.csv,.tsv'],
  handouts: ['Handouts', ['page', 'sheet', 'cards'], '.md,.csv,.hbs'],
  pictures: ['Pictures', [], 'image/*'],
  other: ['Other files', [], ''],
};

export class FileList {
  readonly element = el('nav', { id: 'files', ariaLabel: 'Files' });
  outline: Outline = { entries: [], removed: [] };
  private readonly rows = new Map<string, HTMLElement>();
  private readonly removed = el('details');
  private marked = '';
  private asked = 0;
  private answered = 0;

  constructor(
    private readonly desk: Desk,
    private readonly actions: FileActions,
  ) {}

  /** If the book cannot be read just now, the last list stays. */
  async refresh(): Promise<void> {
    const turn = ++this.asked;
    const outline = await call('outline', {}).catch(() => undefined);
    if (!outline || turn < this.answered) return;
    this.answered = turn;
    if (JSON.stringify(outline) === JSON.stringify(this.outline)) return;
    this.outline = outline;
    const focused = document.activeElement?.closest<HTMLElement>('[data-path]')?.dataset.path;
    this.rows.clear();
    this.marked = '';
    const restorers = outline.removed.slice(0, MAX_REMOVED).map(({ id, path, time }) =>
      el(
        'li',
        {},
        el(
          'span',
          { className: 'name', title: path },
          path,
          el('small', {}, new Date(time).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })),
        ),
        button('Put back', () => attempt(() => this.actions.restore(id)), { className: 'link' }),
      ),
    );
    this.removed.hidden = restorers.length === 0;
    this.removed.replaceChildren(el('summary', {}, 'Removed files'), el('ul', {}, ...restorers));
    this.element.replaceChildren(...GROUPS.flatMap((group) => this.sectionOf(group) ?? []), this.removed);
    this.rows
      .get(focused ?? '')
      ?.querySelector<HTMLElement>('.icon')
      ?.focus();
  }

  /** Shows which file is open, and which have problems. */
  mark(findings: readonly Finding[]): void {
    // Errors come first, and so are set last.
    const worst = new Map(findings.toReversed().map(({ file, severity }) => [file, severity]));
    const now = JSON.stringify([this.desk.path, [...worst]]);
    if (now === this.marked) return;
    this.marked = now;
    for (const [path, row] of this.rows) {
      row.dataset.problem = worst.get(path) ?? '';
      (row.firstElementChild as HTMLElement).ariaCurrent = `${path === this.desk.path}`;
    }
  }

  private sectionOf(group: Group): HTMLElement | undefined {
    const [title, adds, accepts] = HEADINGS[group];
    const entries = this.outline.entries.filter((entry) => entry.group === group);
    if (entries.length === 0 && !accepts) return undefined;
    const lacks = (name: RegExp): boolean =>
      group === 'rules' && !entries.some(({ path }) => name.test(path));
    const items: MenuItem[] = [
      ...(lacks(/^rules\.ya?ml$/i)
        ? [['New rules.yaml', () => this.actions.addUsual('rules')] as MenuItem]
        : []),
      ...(lacks(/^book\.ya?ml$/i)
        ? [['New book.yaml', () => this.actions.addUsual('settings')] as MenuItem]
        : []),
      ...adds.map((kind): MenuItem => [`New ${NEW[kind][0]}…`, () => this.actions.add(kind)]),
      ['Copy in a file…', async () => this.actions.bringIn(await chooseFiles(accepts), group)],
    ];
    const add = iconButton('plus', `Add to ${title}`, () => openMenu(add, items));
    const rows = entries.flatMap((entry, index) => [
      ...(entry.part && entry.part !== entries[index - 1]?.part
        ? [el('li', { className: 'part' }, entry.part)]
        : []),
      this.rowOf(entry, entries),
    ]);
    const section = el(
      'section',
      {},
      el('header', {}, el('h2', {}, title), accepts !== '' && add),
      el('ul', {}, ...rows),
    );
    section.dataset.group = group;
    return section;
  }

  private rowOf(entry: Entry, neighbours: readonly Entry[]): HTMLElement {
    const { path, group, movable, unused, part } = entry;
    const inPart = neighbours.filter((one) => part && one.part === part);
    const isChapter = group === 'chapters' && movable;
    const { actions } = this;
    const order = neighbours.filter((one) => one.movable);
    const step = (label: string, by: number): MenuItem[] => {
      const other = movable ? order[order.indexOf(entry) + by] : undefined;
      // A step into another part lands at its near end.
      return other
        ? [[label, () => actions.move(path, other.path, other.part === part ? by > 0 : by < 0)]]
        : [];
    };
    const items: MenuItem[] = [
      ...(unused ? [['Make it a chapter', () => actions.move(path)] as MenuItem] : []),
      ...step('Move up', -1),
      ...step('Move down', 1),
      ...(inPart.length > 1
        ? [['Move out of this part', () => actions.move(path, path, inPart[0] !== entry)] as MenuItem]
        : []),
      ...(isChapter && inPart[0] !== entry
        ? [['Start a part here…', () => actions.startPart(path)] as MenuItem]
        : []),
      ...(/^(book|rules)\.ya?ml$/i.test(path) ? [] : [['Rename…', () => actions.rename(path)] as MenuItem]),
      ['Remove', () => actions.remove(path)],
    ];
    const more = iconButton('more', `More for ${path}`, () => openMenu(more, items));
    const label = group === 'chapters' ? path : path.replace(new RegExp(`^(${group}|art)/`), '');
    const name = button(label, () => attempt(() => this.desk.open(path).then(this.desk.onCursor)), {
      className: 'name',
      title: path,
      draggable: true,
    });
    const row = el('li', {}, name, kindOf(path) !== 'code' && more);
    row.dataset.path = path;
    name.ondragstart = ({ dataTransfer }) => dataTransfer?.setData(OWN_FILE, path);
    if (movable) this.takeDrops(row, path);
    this.rows.set(path, row);
    return row;
  }

  private takeDrops(row: HTMLElement, path: string): void {
    row.ondragover = (event) => {
      if (!event.dataTransfer?.types.includes(OWN_FILE)) return;
      event.preventDefault();
      const { top, height } = row.getBoundingClientRect();
      row.dataset.drop = event.clientY > top + height / 2 ? 'after' : 'before';
    };
    row.ondragleave = () => delete row.dataset.drop;
    row.ondrop = ({ dataTransfer }) => {
      const [moved, after] = [dataTransfer?.getData(OWN_FILE), row.dataset.drop === 'after'];
      delete row.dataset.drop;
      if (moved && moved !== path) void attempt(() => this.actions.move(moved, path, after));
    };
  }
}
