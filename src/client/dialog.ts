import { overlayClosed, overlayOpened } from './history.js';
import { find } from './page.js';

/** Shows the button that opens a dialog. Escape, Back, its own button and a click outside it close it. */
export function offerDialog(dialog: HTMLDialogElement, opener: HTMLElement, opened: () => void): void {
  opener.hidden = false;
  opener.addEventListener('click', () => {
    overlayOpened(dialog);
    dialog.showModal();
    opened();
  });
  // The event comes late, and the dialog may be open again by then.
  dialog.addEventListener('close', () => dialog.open || overlayClosed(dialog));
  find('.rp-close', dialog).addEventListener('click', () => dialog.close());
  dialog.addEventListener('mousedown', ({ target }) => target === dialog && dialog.close());
}
