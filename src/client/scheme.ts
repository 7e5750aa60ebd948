import { withStorage } from './page.js';

const KEY = 'rulepress-scheme';

export const recallScheme = (): void =>
  withStorage('localStorage', (storage) => {
    const chosen = storage.getItem(KEY);
    if (chosen) document.documentElement.dataset.scheme = chosen;
  });

export function startSchemeSwitch(button: HTMLElement): void {
  const [root, systemIsDark] = [document.documentElement, matchMedia('(prefers-color-scheme: dark)')];
  const isDark = (): boolean => (root.dataset.scheme ? root.dataset.scheme === 'dark' : systemIsDark.matches);
  const show = (): void => button.setAttribute('aria-pressed', String(isDark()));
  button.addEventListener('click', () => {
    const dark = !isDark();
    // Going back to the system's scheme means following it again.
    if (dark === systemIsDark.matches) delete root.dataset.scheme;
    else root.dataset.scheme = dark ? 'dark' : 'light';
    const { scheme } = root.dataset;
    withStorage('localStorage', (storage) =>
      scheme ? storage.setItem(KEY, scheme) : storage.removeItem(KEY),
    );
    show();
  });
  systemIsDark.addEventListener('change', show);
  show();
  button.hidden = false;
}
