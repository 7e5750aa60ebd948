// The character maker, for a book with a sheet.
import { offerDialog } from '../dialog.js';
import { feature, find } from '../page.js';
import { Maker } from './maker.js';

feature<HTMLDialogElement>('#rp-characters', (dialog) => {
  const opener = find('#rp-open-characters');
  // A book's own web.hbs may have neither.
  const [bar, last] = ['#rp-bar', '#rp-bar > #rp-scheme'].map((selector) => document.querySelector(selector));
  (bar ?? document.body).insertBefore(opener, bar ? (last ?? null) : document.body.firstChild);
  let maker: Maker | undefined;
  offerDialog(dialog, opener, () => {
    maker ??= new Maker(dialog);
    maker.resume();
  });
});
