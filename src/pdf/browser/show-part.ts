// Each function here runs in the browser, in a tab that shows one part after another.

/** Where a part stands in its book. */
export interface Position {
  /** Blank pages before it, which put it on the right side. */
  blanks: number;
  blanksAfter: number;
  /** The page of each id that it cites. */
  pages: Record<string, number | undefined>;
  /** The CSS counters that earlier parts have advanced. */
  counters: Record<string, number>;
}

/** What a part does to a counter that runs through the book: it may set it, and then adds to it. */
export type CounterChanges = Record<string, { set?: number; add: number }>;

/** Waits for `pictures`, which a style sheet would otherwise load too late. */
export async function showPart(
  html: string,
  css: string,
  pictures: string[],
  fitted: boolean,
): Promise<void> {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [sheet];
  document.documentElement.classList.remove('unseen');
  document.documentElement.classList.toggle('printing', fitted);
  document.body.innerHTML = html;
  // The head has every part's styles, in the book's order.
  for (const style of document.body.querySelectorAll('style')) style.textContent = '';
  const loaded = (image: HTMLImageElement): unknown =>
    image.complete || new Promise((done) => Object.assign(image, { onload: done, onerror: done }));
  // Those of the theme are in every part, so they are held from one to the next.
  const tab = window as { held?: HTMLImageElement[] };
  const earlier = new Map(tab.held?.map((image) => [image.getAttribute('src'), image]));
  tab.held = pictures.map((src) => earlier.get(src) ?? Object.assign(new Image(), { src }));
  await Promise.all([...tab.held, ...document.images].map(loaded));
}

/** Gives the part as it has been fitted. A print after this only finds the pages, and draws nothing. */
export function finishDraft(): string {
  document.documentElement.classList.add('printing', 'unseen');
  return document.body.innerHTML;
}

export function placeInBook(position: Position): void {
  for (const number of document.querySelectorAll<HTMLElement>('[data-page-of]'))
    number.textContent = `${position.pages[number.dataset.pageOf ?? ''] ?? '?'}`;
  // An index names a page once, however often the term is marked on it.
  for (const link of document.querySelectorAll<HTMLElement>('.index-place')) {
    const number = (node: Element | null): string | null | undefined =>
      node?.querySelector('[data-page-of]')?.textContent;
    link.hidden = number(link) === number(link.previousElementSibling);
  }
  const counters = Object.entries(position.counters).flat().join(' ');
  if (counters) (document.body.firstElementChild as HTMLElement).style.counterIncrement = counters;
  const blank = '<div class="blank-page"></div>';
  document.body.insertAdjacentHTML('afterbegin', blank.repeat(position.blanks));
  document.body.insertAdjacentHTML('beforeend', blank.repeat(position.blanksAfter));
}

/** A counter runs through the book if it starts outside the chapters, or on one of them. */
export function counterChanges(): CounterChanges {
  const listed = (value: string): [string, number][] =>
    [...value.matchAll(/(\S+) (-?\d+)/g)].map(([, name, number]) => [name as string, Number(number)]);
  const changes: CounterChanges = {};
  const visit = (node: Element, hidden: Set<string>, pseudo?: string): void => {
    const style = getComputedStyle(node, pseudo);
    if (style.display === 'none' || (pseudo && style.content === 'none')) return;
    const isOutside = !pseudo && node.matches('html, body, main');
    const isChapter = !pseudo && node.matches('.chapter');
    for (const [name, set] of listed(style.counterReset)) {
      if (isOutside) changes[name] = { add: 0 };
      else if (isChapter) changes[name] = { set, add: 0 };
      else hidden.add(name);
    }
    const own = ([name]: [string, number]): boolean =>
      !isOutside && !hidden.has(name) && (isChapter || name in changes);
    for (const [name, add] of listed(style.counterIncrement).filter(own))
      changes[name] = { ...changes[name], add: (changes[name]?.add ?? 0) + add };
    for (const [name, set] of listed(style.counterSet).filter(own)) changes[name] = { set, add: 0 };
    if (pseudo) return;
    const within = new Set(hidden);
    visit(node, within, '::before');
    for (const child of node.children) visit(child, within);
    visit(node, within, '::after');
  };
  visit(document.documentElement, new Set());
  return changes;
}
