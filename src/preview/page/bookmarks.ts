import type { Bookmark } from '../../pdf/edit/outline.js';
import type { PreviewCalls } from '../view.js';
import { callerFor } from './connection.js';
import { button, el, iconButton } from './dom.js';

const call = callerFor<PreviewCalls>();

/** The book's headings, as a panel that is read only while it is open. */
export class Bookmarks {
  readonly panel = el('nav', { id: 'bookmarks', ariaLabel: 'Bookmarks', hidden: true });
  readonly opener = iconButton('list', 'Bookmarks', () => this.toggle(), 'open-bookmarks');
  private readonly unfolded = new Set<string>();
  private shown = '';

  constructor(private readonly go: (id: string) => void) {
    this.opener.ariaPressed = 'false';
  }

  async refresh(): Promise<void> {
    const marks = this.panel.hidden ? undefined : await call('bookmarks', {}).catch(() => undefined);
    if (!marks || JSON.stringify(marks) === this.shown) return;
    this.shown = JSON.stringify(marks);
    this.panel.replaceChildren(
      marks.length > 0 ? this.listOf(marks) : el('p', {}, 'The book has no headings yet.'),
    );
  }

  private toggle(): void {
    this.panel.hidden = !this.panel.hidden;
    this.opener.ariaPressed = `${!this.panel.hidden}`;
    void this.refresh();
  }

  private listOf(marks: readonly Bookmark[]): HTMLElement {
    const items = marks.map(({ id, title, children }) => {
      const item = el(
        'li',
        {},
        button(title, () => this.go(id), { className: 'heading' }),
      );
      if (children.length === 0) return item;
      const list = this.listOf(children);
      const fold = (isOpen: boolean): void => {
        list.hidden = !isOpen;
        toggle.ariaExpanded = `${isOpen}`;
        this.unfolded[isOpen ? 'add' : 'delete'](id);
      };
      const toggle = iconButton('down', `Sections of ${title}`, () => fold(!this.unfolded.has(id)));
      fold(this.unfolded.has(id));
      item.prepend(toggle);
      item.append(list);
      return item;
    });
    return el('ul', {}, ...items);
  }
}
