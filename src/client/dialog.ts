import { find } from './page.js';

/** Shows the button that opens a dialog. Escape, its own button and a click outside it close it. */
export function offerDialog(dialog: HTMLDialogElement, opener: HTMLElement, opened: () => void): void {
  opener.hidden = false;
  opener.addEventListener('click', () => {
    dialog.showModal();
    opened();
  });
  find('.rp-close', dialog).addEventListener('click', () => dialog.close());
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && dialog.close());
}
