import { find } from './page.js';

/** The phone's menu works by `:target` alone. This keeps it out of the history, and lets Escape close it. */
export function startMenu(menu: HTMLElement): void {
  const [opener, closer] = [find('#rp-open-menu'), find('#rp-close-menu')];
  const show = (open: boolean): boolean => menu.classList.toggle('rp-open', open);
  const close = (): void => {
    show(false);
    opener.focus();
  };
  opener.addEventListener('click', (event) => {
    event.preventDefault();
    show(true);
    const current = menu.querySelector<HTMLElement>('[aria-current]') ?? closer;
    current.focus();
  });
  closer.addEventListener('click', (event) => {
    if (menu.matches(':target')) return;
    event.preventDefault();
    close();
  });
  document.addEventListener('click', ({ target }) => {
    const link = (target as Element).closest('a');
    if (link && link !== opener) show(false);
  });
  document.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape' && menu.matches('.rp-open')) close();
  });
}
