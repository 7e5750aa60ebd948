/** The page's script also runs in a worker, where there is no document. */
export const isPage = typeof document !== 'undefined';

/** Starts a feature once the page has loaded, if `selector` matches: a book's web.hbs may leave a control out. */
export function feature<Found extends HTMLElement>(selector: string, start: (found: Found) => void): void {
  if (!isPage) return;
  document.addEventListener('DOMContentLoaded', () => {
    const found = document.querySelector<Found>(selector);
    if (found) start(found);
  });
}

export function find<Found extends HTMLElement>(selector: string, within: ParentNode = document): Found {
  const found = within.querySelector<Found>(selector);
  if (found) return found;
  throw new Error(`the page has no ${selector}`);
}

export const findAll = <Found extends HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] => [...within.querySelectorAll<Found>(selector)];

/** A copy of one of the parts in templates/web-tools.hbs. Any `content` replaces its own, and is never markup. */
export function part(name: string, ...content: (Node | string)[]): HTMLElement {
  // A book's own copy of the template may be older than a part.
  const model = document.querySelector(`#rp-parts .rp-${name}`);
  const copy = (model?.cloneNode(true) ?? document.createElement('div')) as HTMLElement;
  if (!model) copy.className = `rp-${name}`;
  if (content.length > 0) copy.replaceChildren(...content);
  return copy;
}

export const pageLanguage = (): string => document.documentElement.lang;

/** The data that the build has put in the page under this id. */
export const dataIn = <Data>(id: string): Data => JSON.parse(find(`#${id}`).textContent ?? '');

/** The element that a link within the page leads to. */
export const targetOf = (link: Element): HTMLElement | null => {
  const id = link.getAttribute('href')?.slice(1) ?? '';
  return document.getElementById(id);
};

export function withStorage(kind: 'localStorage' | 'sessionStorage', use: (storage: Storage) => void): void {
  try {
    use(window[kind]);
  } catch {
    // Private windows and embedded pages may have no storage. What it would keep then lasts until the page closes.
  }
}

export const HEADINGS = 'h1[id], h2[id], h3[id], h4[id], h5[id], h6[id]';
