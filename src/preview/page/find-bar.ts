import { el, iconButton } from './dom.js';
import { FindState } from './pdfjs.js';
import type { Stage } from './stage.js';

interface Progress {
  state?: number;
  matchesCount: { current: number; total: number };
}

export function findBar(
  { events, scroller }: Stage,
  hasKeys: () => boolean,
): { bar: HTMLElement; opener: HTMLElement } {
  const box = el('input', {
    id: 'find',
    type: 'search',
    ariaLabel: 'Find in the pages',
    placeholder: 'Find in the pages',
  });
  const count = el('span', { id: 'find-count', role: 'status' });
  const find = (type: '' | 'again', findPrevious = false): void =>
    events.dispatch('find', { type, query: box.value, highlightAll: true, findPrevious });
  const open = (): void => {
    bar.hidden = false;
    box.focus();
    box.select();
  };
  const close = (): void => {
    bar.hidden = true;
    events.dispatch('findbarclose', {});
    scroller.focus();
  };
  const bar = el(
    'div',
    { className: 'bar find-bar', role: 'search', hidden: true },
    box,
    iconButton('up', 'Previous match', () => find('again', true)),
    iconButton('down', 'Next match', () => find('again')),
    count,
    iconButton('close', 'Close', close),
  );
  box.oninput = () => find('');
  box.onkeydown = ({ key, shiftKey }) => {
    if (key === 'Enter') find('again', shiftKey);
    if (key === 'Escape') close();
  };
  addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== 'f' || !hasKeys()) return;
    event.preventDefault();
    open();
  });

  const show = ({ state, matchesCount: { current, total } }: Progress): void => {
    if (state === FindState.PENDING) count.textContent = 'Looking…';
    else if (state === FindState.NOT_FOUND) count.textContent = 'Not found';
    else if (state !== undefined || total > 0) count.textContent = total > 0 ? `${current} of ${total}` : '';
  };
  events.on('updatefindcontrolstate', show);
  events.on('updatefindmatchescount', show);
  // Searching new pages by itself would take the reader away from what they have just changed.
  events.on('pagesinit', () => {
    count.textContent = box.value ? 'Press Enter to look again' : '';
  });
  return { bar, opener: iconButton('find', 'Find in the pages', open, 'open-find') };
}
