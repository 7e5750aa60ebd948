import type { Sheet } from './sheet.js';
import type { Story } from './story.js';

/** `auto` is the foot of this page or the top of the next. */
const PLACES = ['top', 'bottom', 'auto', 'full-page', 'spread', 'note'] as const;

export type Place = (typeof PLACES)[number];

/** Something that leaves the text, and is put on a page when the text reaches its mark. */
export interface Float {
  place: Place;
  node: HTMLElement;
  /** The titles that go with it. */
  titles: Element[];
  chapter: HTMLElement;
  /** Stands where it stood, and keeps its place in the reading order. */
  anchor: HTMLElement;
  mark: Element;
  bleeds: boolean;
  /** Set once it is on a page. */
  holder?: HTMLElement;
}

export const PAGE_FLOATS = `:is(${PLACES.map((place) => `[data-place="${place}"]`).join()})`;

export const pictureOf = ({ node }: Pick<Float, 'node'>): HTMLElement | null =>
  node.querySelector(':scope.picture img');

export const isOpener = ({ node }: Pick<Float, 'node'>): boolean => node.matches('.picture.opener');

function titlesOf(node: Element): Element[] {
  const title = node.previousElementSibling;
  const isTitle = node.matches('table, .rp-fold') && title?.matches('.bold-title, .list-title');
  return title && isTitle ? [title] : [];
}

function liftOut(node: HTMLElement, index: number): Float {
  const place = node.dataset.place as Place;
  const chapter = node.closest('.chapter') as HTMLElement;
  const titles = titlesOf(node);
  const anchor = Object.assign(document.createElement('span'), {
    className: 'rp-float-anchor',
    role: 'group',
  });
  anchor.setAttribute('aria-owns', `rp-float-${index}`);
  node.replaceWith(anchor);
  for (const title of titles) title.remove();
  // Between two blocks it would spoil a style such as `h1 + p`.
  const [before, after] = [anchor.previousElementSibling, anchor.nextElementSibling];
  if (before?.matches(isOpener({ node }) ? 'h1' : 'p')) before.append(anchor);
  else if (after?.matches('p')) after.prepend(anchor);
  return { place, node, titles, chapter, anchor, mark: anchor, bleeds: node.dataset.bleed !== undefined };
}

/** Takes every float and note out of the text, and gives them in the order that it calls for them. */
export function liftFloats(main: HTMLElement): Float[] {
  const nodes = [...main.querySelectorAll<HTMLElement>(PAGE_FLOATS)].filter((node) => node.checkVisibility());
  const marks = new Map<string, Element>();
  for (const mark of [...main.querySelectorAll('[data-footnote-ref]')].reverse())
    marks.set(mark.getAttribute('href')?.slice(1) ?? '', mark);
  const order = new Map(
    [...main.querySelectorAll(`${PAGE_FLOATS}, [data-footnote-ref]`)].map((one, at) => [one, at]),
  );
  const callOf = (node: HTMLElement): Element =>
    (node.dataset.place === 'note' && marks.get(node.id)) || node;
  return nodes
    .toReversed()
    .map(liftOut)
    .map((float) => (callOf(float.node) === float.node ? float : { ...float, mark: callOf(float.node) }))
    .sort((a, b) => Number(order.get(callOf(a.node))) - Number(order.get(callOf(b.node))));
}

/** Puts a float in `parent`, within a copy of its chapter, whose styles it keeps. */
export function hold(float: Float, parent: HTMLElement, story: Story): HTMLElement {
  const { main, show } = story.holder();
  const copy = show(float.chapter);
  copy.toggleAttribute('data-continued', true);
  copy.toggleAttribute('data-continues', true);
  copy.append(...float.titles, float.node);
  const holder = document.createElement('div');
  holder.className = `rp-float rp-float-${float.place}${float.bleeds ? ' rp-float-bleeds' : ''}`;
  Object.assign(holder, { id: float.anchor.getAttribute('aria-owns'), role: 'group' });
  holder.append(main);
  float.holder = parent.appendChild(holder);
  return holder;
}

/** The edge of `sheet` that a float may take, if any. No float stands above an earlier one, or above a chapter's title. */
export function edgeFor(
  float: Float,
  sheet: Sheet,
  isLate: boolean,
  hasNoText: boolean,
): 'top' | 'bottom' | undefined {
  const { top, bottom } = sheet.floats;
  if (isOpener(float)) return 'top';
  const opens = sheet.text.element.querySelector('.chapter:not([data-continued]):has(> h1)') !== null;
  const topIsFree = !bottom.hasChildNodes() && !(float.bleeds && top.hasChildNodes()) && (isLate || !opens);
  const footIsFree = !sheet.bleedsAt('bottom');
  if (topIsFree && (float.place === 'top' || hasNoText || (float.place === 'auto' && isLate))) return 'top';
  // With no more text to come, the top of the next page would be all that was on it.
  return footIsFree && (float.place !== 'top' || sheet.text.isLast) ? 'bottom' : undefined;
}
