import { type Overlay, overlayClosed, overlayOpened } from './history.js';
import { find } from './page.js';

/** The phone's menu works by `:target` alone. This keeps the reader's place, and lets Escape and Back close it. */
export function startMenu(menu: HTMLElement): void {
  const [opener, closer] = [find('#rp-open-menu'), find('#rp-close-menu')];
  const overlay: Overlay = {
    close() {
      menu.classList.remove('rp-open');
      opener.focus();
    },
  };
  const close = (): void => {
    overlay.close();
    overlayClosed(overlay);
  };
  opener.addEventListener('click', (event) => {
    event.preventDefault();
    overlayOpened(overlay);
    menu.classList.add('rp-open');
    const current = menu.querySelector<HTMLElement>('[aria-current]') ?? closer;
    current.focus();
  });
  closer.addEventListener('click', (event) => {
    if (menu.matches(':target')) return;
    event.preventDefault();
    close();
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && menu.matches('.rp-open')) close();
  });
}
