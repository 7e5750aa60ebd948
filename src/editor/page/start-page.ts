import { el } from '../../preview/page/dom.js';
import { formFor } from './dialogs.js';
import { call } from './server.js';

const PAPERS: Record<string, [name: string, note: string]> = {
  a5: ['A5', 'a small book, or A4 folded'],
  'half-letter': ['Half letter', 'the same in North America'],
  '6x9': ['6 × 9 inches', 'a trade paperback'],
  a4: ['A4', 'a large book, in two columns'],
  letter: ['Letter', 'the same in North America'],
};

const choice = (
  name: string,
  value: string,
  checked: boolean,
  ...label: (HTMLElement | string)[]
): HTMLElement => el('label', {}, el('input', { type: 'radio', name, value, checked }), ...label);

/** Offers the starter game, for a folder with no book in it. */
export function startPage(folder: string, themes: readonly string[]): HTMLElement {
  const submit = (): Promise<void> => {
    const chosen = new FormData(form);
    const typed = (name: string): string => String(chosen.get(name));
    return call('start', {
      title: typed('title'),
      theme: typed('theme'),
      paper: typed('paper'),
      empty: chosen.has('empty'),
    });
  };
  const looks = themes.map((theme, index) =>
    choice(
      'theme',
      theme,
      index === 0,
      el('b', {}, theme),
      el('img', { src: `/themes/${theme}.webp`, alt: '' }),
    ),
  );
  const papers = Object.entries(PAPERS).map(([paper, [name, note]], index) =>
    choice('paper', paper, index === 0, el('b', {}, name), el('span', {}, note)),
  );
  const form = formFor(
    submit,
    el('h1', {}, 'Start a book'),
    el(
      'p',
      {},
      'You begin with Night Post, a small game with a sheet and cards, to play with or to write over. Its files go in ',
      el('code', {}, folder),
      '. You can change all of this later.',
    ),
    el(
      'label',
      { className: 'title' },
      'Title',
      el('input', { name: 'title', placeholder: 'Night Post', autocomplete: 'off', autofocus: true }),
    ),
    el('fieldset', { className: 'themes' }, el('legend', {}, 'Theme'), ...looks),
    el('fieldset', {}, el('legend', {}, 'Paper'), ...papers),
    el(
      'p',
      {},
      el(
        'label',
        {},
        el('input', { type: 'checkbox', name: 'empty' }),
        'Leave the game out, and start with an empty chapter',
      ),
    ),
    el('button', { className: 'primary' }, 'Start writing'),
  );
  return el('main', { id: 'start' }, form);
}
