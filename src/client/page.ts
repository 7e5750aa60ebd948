/** Starts a feature once the page has loaded, if `selector` matches: a book's web.hbs may leave a control out. */
export function feature<Found extends HTMLElement>(selector: string, start: (found: Found) => void): void {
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
  const copy = find(`#rp-parts .rp-${name}`).cloneNode(true) as HTMLElement;
  if (content.length > 0) copy.replaceChildren(...content);
  return copy;
}

export const pageLanguage = (): string => document.documentElement.lang;

export const HEADINGS = 'h1[id], h2[id], h3[id], h4[id], h5[id], h6[id]';
