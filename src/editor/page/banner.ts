import { STOPPED } from '../../preview/page/connection.js';
import { button, el } from '../../preview/page/dom.js';
import type { Desk } from './desk.js';
import { attempt } from './dialogs.js';

type Action = [label: string, act: () => unknown];

export type News = [words: string, ...actions: Action[]];

function newsOf(desk: Desk, lost: string | undefined): News | undefined {
  const { file } = desk;
  const unsaved = desk.unsaved();
  const safety = unsaved.every(({ isKept }) => isKept)
    ? 'What you type is kept in this browser until it can be saved.'
    : 'This browser has no room for your text, so keep this tab open.';
  if (lost) return [`${lost}. ${lost === STOPPED ? 'Run “rulepress edit” again. ' : ''}${safety}`];
  if (file?.rival)
    return [
      `${file.path} was changed elsewhere while you typed. The lines on disk are red, and yours are green.`,
      ['Keep my version', () => file.keepMine()],
      ['Use the version on disk', () => file.useTheirs()],
    ];
  if (file?.rival === null)
    return [
      `${file.path} is not in the folder. It may have been removed or renamed elsewhere.`,
      ['Save this text under that name', () => file.keepMine()],
      ['Close it', () => file.setAside().then(() => desk.close(file.path))],
    ];
  if (file?.failure)
    return [
      `${file.isDirty ? 'This is not saved: ' : ''}${file.failure}. ${safety}`,
      ['Try again', () => file.refresh()],
    ];
  const stuck = unsaved.find(({ isStuck }) => isStuck);
  if (stuck) return [`${stuck.path} is not saved.`, ['Open it', () => desk.open(stuck.path)]];
  return file?.locked ? [`You can only read this here: ${file.locked}.`] : undefined;
}

/** Says, above the text, whatever keeps it from being saved or printed. */
export class Banner {
  readonly element = el('div', { id: 'banner', role: 'alert', hidden: true });
  private shown = '';

  constructor(private readonly onActed: () => void) {}

  show(desk: Desk, lost: string | undefined, otherwise?: News): void {
    const news = newsOf(desk, lost) ?? otherwise;
    const now = JSON.stringify([desk.path, news]);
    if (now === this.shown) return;
    this.shown = now;
    const [words = '', ...actions] = news ?? [];
    this.element.hidden = !news;
    this.element.replaceChildren(
      el('span', {}, words),
      ...actions.map(([label, act]) => button(label, () => attempt(act).then(this.onActed))),
    );
  }
}
